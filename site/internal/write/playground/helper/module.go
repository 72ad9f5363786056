package helper

import (
	"archive/zip"
	"bytes"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
)

// A packing asks for a program to be packed with the packages that it imports.
type packing struct {
	Name   string `json:"name"` // of the folder in the archive
	Source string `json:"source"`
	Lesson []byte `json:"lesson"` // the lesson's Go module, zipped as package export lays it out
}

type packed struct {
	Zip   []byte `json:"zip,omitempty"` // empty if the standard library is all that the program needs
	Error string `json:"error,omitempty"`
}

// packModule makes a Go module of one program: the lesson's module, with that
// program in place of all the lesson's own.
func packModule(p packing) packed {
	lesson, err := zip.NewReader(bytes.NewReader(p.Lesson), int64(len(p.Lesson)))
	if err != nil {
		return packed{Error: err.Error()}
	}
	files := library(lesson)
	source, needed := resolveImports(p.Source, files)
	if !needed {
		return packed{}
	}
	data, err := zipModule(p.Name, source, files)
	if err != nil {
		return packed{Error: err.Error()}
	}
	return packed{Zip: data}
}

// library returns go.mod and the packages of a lesson's module, by their paths
// in the module.
func library(lesson *zip.Reader) []zip.File {
	var files []zip.File
	programs := map[string]bool{}
	for _, entry := range lesson.File {
		file := *entry
		_, file.Name, _ = strings.Cut(entry.Name, "/")
		top, rest, nested := strings.Cut(file.Name, "/")
		if rest == "main.go" {
			source, _ := fs.ReadFile(lesson, entry.Name)
			// A cell that must not compile may lack even a package clause.
			parsed, err := parser.ParseFile(token.NewFileSet(), "", source, parser.PackageClauseOnly)
			programs[top] = err != nil || parsed.Name.Name == "main"
		}
		if nested || top == "go.mod" {
			files = append(files, file)
		}
	}
	return slices.DeleteFunc(files, func(file zip.File) bool { return programs[path.Dir(file.Name)] })
}

// resolveImports gives each import of an internal package the path that it has
// among the files, and reports whether the program imports any of them.
func resolveImports(source string, files []zip.File) (resolved string, needed bool) {
	parsed, _ := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly)
	for _, spec := range parsed.Imports {
		written, _ := strconv.Unquote(spec.Path.Value)
		found := ""
		for _, file := range files {
			// Where "inner" was taken, the export added underscores: the last match is the one.
			if exported := importPathOf(file.Name); standsFor(exported, written) {
				found = max(found, exported)
			}
		}
		if found != "" {
			source, needed = strings.Replace(source, spec.Path.Value, strconv.Quote(found), 1), true
		}
	}
	return source, needed
}

// importPathOf returns the path of the package that holds a file of an exported module.
func importPathOf(file string) string {
	if foreign, ok := strings.CutPrefix(path.Dir(file), notebook.ForeignDir+"/"); ok {
		return foreign
	}
	return path.Join(notebook.ModulePath, path.Dir(file))
}

// standsFor reports whether an exported path is the written one, perhaps with
// its internal folders renamed.
func standsFor(exported, written string) bool {
	return slices.EqualFunc(strings.Split(exported, "/"), strings.Split(written, "/"), func(now, was string) bool {
		return now == was || was == "internal" && strings.TrimRight(now, "_") == notebook.ExposedDir
	})
}

func zipModule(folder, source string, files []zip.File) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	header := &zip.FileHeader{Name: folder + "/main.go", Modified: time.Now()}
	header.SetMode(0o644)
	program, err := w.CreateHeader(header)
	if err != nil {
		return nil, err
	}
	if _, err := program.Write([]byte(source)); err != nil {
		return nil, err
	}
	for _, file := range files {
		file.Name = folder + "/" + file.Name
		if err := w.Copy(&file); err != nil {
			return nil, err
		}
	}
	err = w.Close()
	return archive.Bytes(), err
}
