package helper

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest/typescript"
	"example.com/boardbook/site/internal/cell/notebook"
)

//go:generate go test -run TestTypeScript -update-ts

func TestTypeScript(t *testing.T) {
	operations := new(Helper).operations()
	var fields []reflect.StructField
	for _, name := range slices.Sorted(maps.Keys(operations)) {
		fields = append(fields, reflect.StructField{
			Name: strings.ToUpper(name), Type: reflect.TypeOf(operations[name]), Tag: reflect.StructTag(`json:"` + name + `"`),
		})
	}
	typescript.Check(t, "helper", typescript.Names{
		"Operations":   reflect.Zero(reflect.StructOf(fields)).Interface(),
		"NotebookData": notebook.Data{},
		"CellData":     notebook.Cell{},
		"Edits":        edits{},
		"Recorded":     recording{},
	})
}
