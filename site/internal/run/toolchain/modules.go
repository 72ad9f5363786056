package toolchain

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/boardbook"
	"example.com/boardbook/site/internal/run/cache"
)

const (
	// ModulePath is the path of the module that holds the solver.
	ModulePath = "example.com/boardbook"
	// GoVersion is the oldest Go that compiles the solver.
	GoVersion = "1.26.0"
	// GoMod is the go.mod of a module that holds only the solver.
	GoMod = "module " + ModulePath + "\n\ngo " + GoVersion + "\n"
)

// A Module is a tree of packages.
type Module struct {
	Path string // the import path of Dir
	Dir  string
}

// join decides in which module the go command runs.
func (w *Workspace) join(book, cache string) error {
	w.dir = w.Embedded
	w.Modules = []Module{{ModulePath + "/solver", filepath.Join(w.Embedded, "solver")}}
	if book == "" {
		return nil
	}
	book, err := filepath.Abs(book)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(filepath.Join(book, "go.mod"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	mod, err := modfile.ParseLax("go.mod", data, nil)
	if err != nil {
		return err
	} else if mod.Module == nil {
		return errors.New(`go.mod: no module is named; add a line such as "module example.com/mybook"`)
	}
	w.dir = book
	own := Module{mod.Module.Mod.Path, book}
	if own.Path == ModulePath {
		w.Modules = []Module{own}
		return w.overlay(book, cache)
	}

	w.Modules = append(w.Modules, own)
	goVersion := GoVersion
	if mod.Go != nil && version.Compare("go"+mod.Go.Version, "go"+goVersion) > 0 {
		goVersion = mod.Go.Version
	}
	work := fmt.Appendf(nil, "go %s\n\nuse %q\nuse %q\n", goVersion, book, w.Embedded)
	path, err := keep(cache, "go.work", work)
	w.env = append(w.env, "GOWORK="+path)
	return err
}

// overlay lays this binary's runtime packages over a book that has its own
// solver. Assembled cells call them, so they must match the assembler,
// whichever release made the book.
func (w *Workspace) overlay(book, cache string) error {
	replace := map[string]string{}
	for _, name := range sources() {
		if strings.HasPrefix(name, "site/") {
			replace[filepath.Join(book, name)] = filepath.Join(w.Embedded, name)
		}
	}
	data, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return err
	}
	path, err := keep(cache, "overlay.json", data)
	w.flags = []string{"-overlay=" + path}
	return err
}

// keep stores a small file in the cache, in a folder named after its content.
func keep(cache, name string, data []byte) (string, error) {
	sum := sha256.Sum256(data)
	path := filepath.Join(cache, "workspaces", fmt.Sprintf("%x", sum[:8]), name)
	return path, ensure(path, data)
}

// sources returns the names of the embedded files that Go compiles.
func sources() (names []string) {
	// Reading an embedded file cannot fail.
	_ = fs.WalkDir(boardbook.Files, ".", func(name string, entry fs.DirEntry, _ error) error {
		if name == "lessons" || entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if !entry.IsDir() && !strings.HasSuffix(name, "_test.go") {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// unpack writes the embedded module into the cache, or checks and fixes the
// copy that is there, and returns its folder.
func unpack(cache string) (string, error) {
	files := map[string][]byte{"go.mod": []byte(GoMod)}
	hash := sha256.New()
	for _, name := range sources() {
		data, _ := boardbook.Files.ReadFile(name)
		files[name] = data
		fmt.Fprintf(hash, "%s %d\n%s", name, len(data), data)
	}
	dir := filepath.Join(cache, "modules", fmt.Sprintf("%x", hash.Sum(nil)[:8]))
	for name, data := range files {
		if err := ensure(filepath.Join(dir, name), data); err != nil {
			return "", err
		}
	}
	return dir, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if _, known := files[name]; !known && strings.HasSuffix(name, ".go") {
			return os.RemoveAll(filepath.Join(dir, name))
		}
		return err
	})
}

// ensure makes the file at path hold data.
func ensure(path string, data []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return cache.Write(path, data)
}
