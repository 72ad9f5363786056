package playground

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/run/toolchain"
)

const module = toolchain.ModulePath

// standard lists the standard packages that every book ships. With what they
// import, they make a file that changes only with the Go version. Each one is
// paid for by every reader: regexp alone would add 0.3 MB.
var standard = strings.Fields(`
	bufio bytes cmp container/heap container/list container/ring context
	encoding/json errors fmt io iter log maps math math/big math/bits math/cmplx
	math/rand math/rand/v2 os reflect runtime runtime/debug slices sort strconv
	strings sync sync/atomic text/tabwriter time unicode unicode/utf8`)

// linkedIn lists the packages that the assembler adds to a cell's imports.
var linkedIn = []string{module + "/site/internal/cell/cellrt", module + "/site/internal/cell/trace/probe"}

// A pkg is what "go list" says about a package.
type pkg struct {
	ImportPath string
	Name       string
	Export     string // the compiled archive, in Go's build cache
	BuildID    string
	Deps       []string
	Module     *struct{ Path, Dir string }
	Error      *struct{ Err string }
	DepsErrors []struct{ Err string }
}

// compilePackages compiles all that cells may import, and returns it by import
// path. A package that cannot be compiled for the browser gets a warning.
func (b *builder) compilePackages(ctx context.Context, imports []string) (pkgs []pkg, warnings []string, err error) {
	args := []string{
		"-e", "-trimpath", "-export", "-deps",
		"-json=ImportPath,Name,Export,BuildID,Deps,Module,Error,DepsErrors",
		"-gcflags=all=-dwarf=false " + b.hook.Flag, "-gcflags=std=", "--",
	}
	roots := slices.Concat(standard, linkedIn, []string{module + "/solver/..."}, imports)
	listing, err := runForBrowser(ctx, b.ws.Command(ctx, "list", slices.Concat(args, roots)...))
	if err != nil {
		return nil, nil, err
	}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p pkg
		if err := decoder.Decode(&p); err != nil {
			return nil, nil, fmt.Errorf("reading the list of packages: %w", err)
		}
		switch {
		case p.Export != "" && p.Name != "main":
			pkgs = append(pkgs, p)
		case p.fault() == "":
			// Package unsafe has no archive, and a command cannot be imported.
		case slices.Contains(standard, p.ImportPath):
			return nil, nil, fmt.Errorf("compiling %s: %s", p.ImportPath, p.fault())
		case slices.Contains(imports, p.ImportPath):
			warnings = append(warnings, fmt.Sprintf(
				"cells that import %s cannot run in the browser, because it does not compile for GOOS=js: %s",
				p.ImportPath, p.fault()))
		}
	}
	slices.SortFunc(pkgs, func(a, b pkg) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	return pkgs, warnings, nil
}

// fault says on one line why the package has no archive.
func (p pkg) fault() string {
	text := ""
	if p.Error != nil {
		text = p.Error.Err
	} else if len(p.DepsErrors) > 0 {
		text = p.DepsErrors[0].Err
	}
	return strings.Join(strings.Fields(text), " ")
}

// group splits packages by how often they change, so that a reader fetches
// again only the file that did. The solver's internal packages are left out
// unless something that is shipped imports them.
func group(pkgs []pkg, imports []string) (std, solver, book []pkg) {
	// take removes from pkgs the wanted packages and all that they import.
	pkgs = slices.Clone(pkgs)
	take := func(wanted func(path string) bool) (taken []pkg) {
		needed := map[string]bool{}
		for _, p := range pkgs {
			if wanted(p.ImportPath) {
				for _, path := range append([]string{p.ImportPath}, p.Deps...) {
					needed[path] = true
				}
			}
		}
		pkgs = slices.DeleteFunc(pkgs, func(p pkg) bool {
			if needed[p.ImportPath] {
				taken = append(taken, p)
			}
			return needed[p.ImportPath]
		})
		return taken
	}
	std = take(func(path string) bool { return slices.Contains(standard, path) })
	solver = take(func(path string) bool {
		public := strings.HasPrefix(path, module+"/solver/") && !strings.Contains(path+"/", "/internal/")
		return public || slices.Contains(linkedIn, path)
	})
	book = take(func(path string) bool { return slices.Contains(imports, path) })
	return std, solver, book
}

// archives is the part that holds the packages' archives: one line of JSON
// that lists them, and then their bytes in that order.
func archives(name string, pkgs []pkg) part {
	var inputs []string
	for _, p := range pkgs {
		inputs = append(inputs, p.ImportPath, p.BuildID)
	}
	return part{name: name, ext: ".pack.gz", inputs: inputs, write: func(_ context.Context, w io.Writer) error {
		var index []packEntry
		for _, p := range pkgs {
			info, err := os.Stat(p.Export)
			if err != nil {
				return err
			}
			index = append(index, packEntry{p.ImportPath, info.Size()})
		}
		if err := json.NewEncoder(w).Encode(index); err != nil {
			return err
		}
		for _, p := range pkgs {
			if err := copyFile(w, p.Export); err != nil {
				return err
			}
		}
		return nil
	}}
}

// A packEntry lists one archive in the line of JSON that begins a pack.
type packEntry struct {
	Path string `json:"path"`
	Size int64  `json:"size"`
}
