package helper

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/write/archive"
)

func TestPack(t *testing.T) {
	cells := []notebook.Cell{
		{ID: "heat", Code: "import \"kitchen/internal/stove\"\n\nprintln(stove.Rings)\n"},
		{ID: "broken", Code: "package other\n"},
		{ID: "mine", Mode: notebook.Exercise},
		{ID: "check", CheckOf: "mine"},
	}
	whole, err := layout.New(cells, layout.NewLibrary("", map[string]layout.Files{
		notebook.ModulePath + "/own":                  {"main.go": []byte("package own")},
		notebook.ModulePath + "/solver/internal/deep": {"a.go": nil},
		"kitchen/inner/stove":                         {"a.go": nil},
		"kitchen/internal/stove":                      {"heat.go": nil},
	}, nil)).Whole()
	if err != nil {
		t.Fatal(err)
	}
	lesson, err := new(archive.Packer).Zip("lesson", whole.Files)
	if err != nil {
		t.Fatal(err)
	}
	h := new(Helper)
	ask[any](t, h, "open", object{"cells": cells})
	pack := func(code string) packed {
		return ask[packed](t, h, "pack", object{"cell": "mine", "folder": "mine", "edits": object{"mine": code}, "lesson": lesson})
	}
	if got := pack(`println("kitchen/internal/stove")`); got.Zip != nil || got.Error != "" {
		t.Errorf("a program on the standard library gave %+v, want nothing", got)
	}

	// The lesson itself imports nothing from the solver's internal folder.
	files, err := unzip(pack(`import "example.com/boardbook/solver/internal/deep"
println(stove.Rings, deep.Down, "kitchen/internal/stove")`).Zip)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"go.mod", "main.go", "modules/kitchen/inner/stove/a.go", "modules/kitchen/inner_/stove/heat.go", "own/main.go", "solver/inner/deep/a.go",
	}
	if names := slices.Sorted(maps.Keys(files)); !slices.Equal(names, want) {
		t.Errorf("the module holds %q, want %q", names, want)
	}
	for _, want := range []string{`"kitchen/inner_/stove"`, `/solver/inner/deep"`, `deep.Down, "kitchen/internal/stove")`} {
		if !strings.Contains(string(files["main.go"]), want) {
			t.Errorf("main.go lacks %s:\n%s", want, files["main.go"])
		}
	}
	if got := string(files["own/main.go"]); got != "package own" {
		t.Errorf("own/main.go is %q", got)
	}
}
