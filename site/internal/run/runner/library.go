package runner

import (
	"cmp"
	"context"
	"fmt"
	"go/build"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/run/toolchain"
)

// Library returns the files, by slash-separated path, of a Go module in which
// the cells of the last run compile with no network: a go.mod, the solver, and
// every other package that they import. The caller must not change the map.
func (r *Runner) Library(ctx context.Context) (map[string][]byte, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.workspace == nil {
		workspace, err := openWorkspace(ctx, r.config)
		if err != nil {
			return nil, err
		}
		r.workspace = workspace
	}
	imports := slices.Sorted(maps.Keys(r.imports))
	if w := r.workspace; w.library == nil || !slices.Equal(imports, w.libraryImports) {
		library, err := w.collect(imports)
		if err != nil {
			return nil, err
		}
		w.library, w.libraryImports = library, imports
	}
	return r.workspace.library, nil
}

// ours reports whether an import path is in the solver's module, and below dir.
func ours(importPath, dir string) bool {
	return strings.HasPrefix(importPath, path.Join(toolchain.ModulePath, dir)+"/")
}

// solverFolders returns, by path, the folders of the solver's public packages
// and of the internal ones that they need. The others are there for from=.
func (w *workspace) solverFolders() map[string]string {
	all, needed := w.findFolders(), map[string]string{}
	var need func(importPath string)
	need = func(importPath string) {
		if !ours(importPath, "solver") || all[importPath] == "" || needed[importPath] != "" {
			return
		}
		needed[importPath] = all[importPath]
		p, _ := build.ImportDir(all[importPath], 0) // of a broken package, what could be read
		for _, imported := range p.Imports {
			need(imported)
		}
	}
	for importPath := range all {
		if !strings.Contains(importPath+"/", "/internal/") {
			need(importPath)
		}
	}
	return needed
}

func (w *workspace) collect(imports []string) (map[string][]byte, error) {
	files := map[string][]byte{}
	var err error
	add := func(to, from string) {
		if err == nil {
			files[to], err = os.ReadFile(from)
		}
	}
	addPackage := func(to, dir string, embedded []string) {
		w.depend(dir, time.Now())
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if name := entry.Name(); isSource(name) && !strings.HasSuffix(name, "_test.go") {
				add(path.Join(to, name), filepath.Join(dir, name))
			}
		}
		for _, name := range embedded {
			add(path.Join(to, name), filepath.Join(dir, name))
		}
	}
	for importPath, dir := range w.solverFolders() {
		addPackage(strings.TrimPrefix(importPath, toolchain.ModulePath+"/"), dir, nil)
	}
	add("solver/LICENSE", filepath.Join(w.Embedded, "LICENSE"))

	goMod := toolchain.GoMod
	for _, importPath := range w.closure(imports) {
		p := w.packages[importPath]
		switch {
		case p == nil || p.Module == nil || ours(importPath, "site"):
		case p.Module.Path == toolchain.ModulePath:
			addPackage(strings.TrimPrefix(importPath, toolchain.ModulePath+"/"), p.Dir, p.EmbedFiles)
		default:
			addPackage(path.Join(notebook.ForeignDir, importPath), p.Dir, p.EmbedFiles)
			root := path.Join(notebook.ForeignDir, p.Module.Path)
			if files[root+"/go.mod"] != nil {
				continue
			}
			files[root+"/go.mod"] = fmt.Appendf(nil, "module %s\n\ngo %s\n", p.Module.Path, cmp.Or(p.Module.GoVersion, "1.16"))
			_, major, _ := module.SplitPathVersion(p.Module.Path)
			goMod += fmt.Sprintf("\nrequire %s %s.0.0\n\nreplace %[1]s => ./%[3]s\n", p.Module.Path, cmp.Or(module.PathMajorPrefix(major), "v0"), root)
			entries, _ := os.ReadDir(p.Module.Dir)
			for _, entry := range entries {
				if name := strings.ToUpper(entry.Name()); !entry.IsDir() && (strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "COPYING")) {
					add(path.Join(root, entry.Name()), filepath.Join(p.Module.Dir, entry.Name()))
				}
			}
		}
	}
	files["go.mod"] = []byte(goMod)
	return files, err
}
