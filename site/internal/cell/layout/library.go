// Package layout says where everything lies in an exported Go module. It is
// pure, and also runs in the browser.
//
//	go.mod, solver/, modules/   the library: all that the cells import
//	ID/                         the folder of one cell or exercise
//	main.go, cells.go           the program that runs every cell
//	layout.json                 which folders are cells', and what was renamed
//
// The prose, in README.md files, and the twins are for the caller to add.
package layout

import (
	"fmt"
	"path"
	"strings"
	"sync"

	"example.com/boardbook/site/internal/cell/notebook"
)

// TwinsFolder is where a whole lesson's module keeps the files of its twins.
const TwinsFolder = "twins"

// Files holds the content of files by slash-separated path.
type Files = map[string][]byte

// A Dependency is a module other than the solver's.
type Dependency struct{ Path, Version, GoVersion string }

// A Library is the part of a module that all of a book's lessons share. It is
// safe for concurrent use.
type Library struct {
	Files Files // not to be changed

	literals func() map[string]bool // the strings in its source, which is parsed once
}

func libraryFrom(files Files) *Library {
	return &Library{files, sync.OnceValue(func() map[string]bool { return stringLiterals(files) })}
}

// NewLibrary lays out packages, given by import path, so that they compile with
// no network. Those that are not in goMod's own module are in the dependencies.
func NewLibrary(goMod string, packages map[string]Files, dependencies []Dependency) *Library {
	library := Files{}
	for importPath, files := range packages {
		addFolder(library, folderOf(importPath), files)
	}
	for _, d := range dependencies {
		library[folderOf(d.Path)+"/go.mod"] = fmt.Appendf(nil, "module %s\n\ngo %s\n", d.Path, d.GoVersion)
		goMod += fmt.Sprintf("\nrequire %s %s\n\nreplace %[1]s => ./%[3]s\n", d.Path, d.Version, folderOf(d.Path))
	}
	library["go.mod"] = []byte(goMod)
	return libraryFrom(library)
}

// folderOf returns where a library keeps the package with this path.
func folderOf(importPath string) string {
	if rest, ours := strings.CutPrefix(importPath, notebook.ModulePath+"/"); ours {
		return rest
	}
	return "modules/" + importPath
}

func addFolder(to Files, folder string, files Files) {
	for name, data := range files {
		to[path.Join(folder, name)] = data
	}
}

// holds reports whether the library has a package at or below this path.
func holds(library Files, importPath string) bool {
	folder := folderOf(importPath) + "/"
	for name := range library {
		if strings.HasPrefix(name, folder) {
			return true
		}
	}
	return false
}

// A rename gives the packages at and below one import path another.
type rename struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// exposing returns the next rename that the cells need, if any. Their programs
// live outside the book's module, so Go would not let them import from its
// internal folders.
func exposing(cells []notebook.Cell, library Files) (r rename, needed bool) {
	for _, cell := range cells {
		for _, importPath := range notebook.Imports(cell.Support + "\n" + cell.Code) {
			if parent, _, ok := strings.Cut(importPath+"/", "/internal/"); ok && holds(library, parent+"/internal") {
				r = rename{parent + "/internal", parent + "/inner"}
				for holds(library, r.To) {
					r.To += "_"
				}
				return r, true
			}
		}
	}
	return r, false
}

func (r rename) path(name string) string {
	if rest, ok := strings.CutPrefix(name, r.From); ok && (rest == "" || rest[0] == '/') {
		return r.To + rest
	}
	return name
}

func (r rename) cell(c notebook.Cell) notebook.Cell {
	packages := map[string]notebook.Package{}
	for importPath, p := range c.Packages {
		packages[r.path(importPath)] = p
	}
	c.Code, c.Support, c.Packages = notebook.RewriteImports(c.Code, r.path), notebook.RewriteImports(c.Support, r.path), packages
	return c
}

func (r rename) files(library Files) Files {
	folders, moved := rename{folderOf(r.From), folderOf(r.To)}, Files{}
	for name, data := range library {
		if path.Ext(name) == ".go" {
			data = []byte(notebook.RewriteImports(string(data), r.path))
		}
		moved[folders.path(name)] = data
	}
	return moved
}
