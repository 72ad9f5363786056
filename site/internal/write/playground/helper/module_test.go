package helper

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"testing"

	"example.com/boardbook/site/internal/write/archive"
)

func TestPackModule(t *testing.T) {
	lesson, err := new(archive.Packer).Zip("lesson", map[string][]byte{
		"go.mod": nil, "main.go": []byte("package main"), "cells.go": nil, "README.md": nil,
		"cell/main.go": []byte("package main"), "cell/README.md": nil,
		"broken/main.go":                       []byte("x :="),
		"own/main.go":                          []byte("package own"),
		"solver/show/show.go":                  nil,
		"modules/kitchen/inner/stove/a.go":     nil,
		"modules/kitchen/inner_/stove/heat.go": nil,
	})
	if err != nil {
		t.Fatal(err)
	}
	pack := func(source string) packed {
		return ask[packed](t, opened(t), "pack", object{"name": "mine", "source": source, "lesson": lesson})
	}
	if got := pack("package main\n\nimport \"fmt\"\n"); got.Zip != nil || got.Error != "" {
		t.Errorf("a program on the standard library gave %+v, want nothing", got)
	}

	data := pack("package main\n\nimport \"kitchen/internal/stove\"\n").Zip
	module, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range module.File {
		names = append(names, file.Name)
	}
	want := []string{
		"mine/main.go", "mine/go.mod", "mine/modules/kitchen/inner/stove/a.go", "mine/modules/kitchen/inner_/stove/heat.go",
		"mine/own/main.go", "mine/solver/show/show.go",
	}
	if !slices.Equal(names, want) {
		t.Errorf("the module holds %q, want %q", names, want)
	}
	for name, want := range map[string]string{
		"mine/main.go":     "package main\n\nimport \"kitchen/inner_/stove\"\n",
		"mine/own/main.go": "package own",
	} {
		if got, err := fs.ReadFile(module, name); string(got) != want {
			t.Errorf("%s is %q (%v), want %q", name, got, err, want)
		}
	}
}
