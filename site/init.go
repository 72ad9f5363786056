package site

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/boardbook"
	"example.com/boardbook/site/internal/lesson"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/toolchain"
)

// Init writes an editable copy of the embedded book into dir: its lessons, and
// a module that holds the solver. It overwrites nothing.
func Init(dir string) error {
	if dir == "" {
		return CallError("name the folder to make the book in")
	}
	if _, err := os.Lstat(filepath.Join(dir, lesson.Dir)); err == nil {
		return fmt.Errorf("%s already holds a book, so nothing was written; choose another folder", dir)
	}
	files := publish.Files{"go.mod": []byte(toolchain.GoMod)}
	for _, root := range []string{lesson.Dir, "solver"} {
		err := fs.WalkDir(boardbook.Files, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			files[name], err = boardbook.Files.ReadFile(name)
			return err
		})
		if err != nil {
			return err
		}
	}
	dropForeignTests(files)

	// A new repository often has these already, and its own will do.
	licence, err := boardbook.Files.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	for name, data := range (publish.Files{"LICENSE": licence, ".gitignore": []byte("/public/\n")}) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err != nil {
			files[name] = data
		}
	}
	return publish.Create(dir, files)
}

// dropForeignTests leaves out the tests of each package whose tests need
// another module, so that the copy needs nothing but Go. Examples stay.
func dropForeignTests(files publish.Files) {
	foreign := map[string]bool{}
	for name, source := range files {
		if strings.HasSuffix(name, "_test.go") && importsAnotherModule(source) {
			foreign[path.Dir(name)] = true
		}
	}
	for name := range files {
		if foreign[path.Dir(name)] && strings.HasSuffix(name, "_test.go") && path.Base(name) != "example_test.go" {
			delete(files, name)
		}
	}
}

func importsAnotherModule(source []byte) bool {
	file, _ := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly)
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		host, _, _ := strings.Cut(imported, "/")
		if strings.Contains(host, ".") && !strings.HasPrefix(imported, toolchain.ModulePath+"/solver/") {
			return true
		}
	}
	return false
}
