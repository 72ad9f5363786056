package runner

import (
	"cmp"
	"context"
	"go/build"
	"go/version"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/run/toolchain"
)

// Library returns what cells with these imports, as a run gave them, need to
// compile with no network: a go.mod, the solver, and the other packages.
func (r *Runner) Library(ctx context.Context, imports []string) (*layout.Library, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.workspace == nil {
		if _, err := r.open(ctx); err != nil {
			return nil, err
		}
	}
	if w := r.workspace; w.library == nil || !slices.Equal(imports, w.libraryImports) {
		library, err := w.collect(ctx, imports)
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

// collect reads the solver and the imported packages, with their licences.
func (w *workspace) collect(ctx context.Context, imports []string) (*layout.Library, error) {
	err := w.list(ctx, imports)
	if err != nil {
		return nil, err
	}
	packages := map[string]layout.Files{}
	add := func(importPath, dir string, names []string) {
		if packages[importPath] == nil {
			packages[importPath] = layout.Files{}
		}
		for _, name := range names {
			if err == nil {
				packages[importPath][name], err = os.ReadFile(filepath.Join(dir, name))
			}
		}
	}
	addPackage := func(importPath, dir string, embedded []string) {
		w.depend(dir, time.Now())
		sources := filesIn(dir, func(name string) bool { return isSource(name) && !strings.HasSuffix(name, "_test.go") })
		add(importPath, dir, append(sources, embedded...))
	}
	for importPath, dir := range w.solverFolders() {
		addPackage(importPath, dir, nil)
	}
	add(toolchain.ModulePath+"/solver", w.Embedded, []string{"LICENSE"})

	var dependencies []layout.Dependency
	goVersion := toolchain.GoVersion // Go wants a module to be as new as all that it requires
	for _, importPath := range w.closure(imports) {
		p := w.packages[importPath]
		if p == nil || p.Module == nil || ours(importPath, "site") {
			continue
		}
		addPackage(importPath, p.Dir, p.EmbedFiles)
		_, major, _ := module.SplitPathVersion(p.Module.Path)
		d := layout.Dependency{
			Path: p.Module.Path, Version: cmp.Or(module.PathMajorPrefix(major), "v0") + ".0.0", GoVersion: cmp.Or(p.Module.GoVersion, "1.16"),
		}
		if d.Path != toolchain.ModulePath && !slices.Contains(dependencies, d) {
			dependencies = append(dependencies, d)
			if version.Compare("go"+d.GoVersion, "go"+goVersion) > 0 {
				goVersion = d.GoVersion
			}
			add(d.Path, p.Module.Dir, filesIn(p.Module.Dir, isLicence))
		}
	}
	goMod := strings.Replace(toolchain.GoMod, toolchain.GoVersion, goVersion, 1)
	return layout.NewLibrary(goMod, packages, dependencies), err
}

// filesIn returns the names of the wanted files in a folder.
func filesIn(dir string, wanted func(name string) bool) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.IsDir() && wanted(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func isLicence(name string) bool {
	name = strings.ToUpper(name)
	return strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "COPYING")
}
