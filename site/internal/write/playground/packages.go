package playground

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/run/toolchain"
)

const module = toolchain.ModulePath

// standard lists the standard packages that every book ships. A reader fetches
// one when a cell imports it, or to save the book: regexp would add 0.3 MB.
var standard = strings.Fields(`
	bufio bytes cmp container/heap container/list container/ring context
	encoding/json errors fmt io iter log maps math math/big math/bits math/cmplx
	math/rand math/rand/v2 os reflect runtime runtime/debug slices sort strconv
	strings sync sync/atomic text/tabwriter time unicode unicode/utf8`)

// linkedIn lists the packages that the assembler adds to a cell's imports.
var linkedIn = []string{everyCell, module + "/site/internal/cell/trace/probe"}

// everyCell is the one of those that every program imports.
const everyCell = module + "/site/internal/cell/cellrt"

// rehearsal is the program that the linker warms up on. It needs only the runtime.
const rehearsal = module + "/site/internal/write/playground/rehearsal"

type pkg struct {
	toolchain.Package
	hidden bool // no cell can import it
}

// closure lists the package and all that it imports, directly or not.
func (p pkg) closure() []string { return append([]string{p.ImportPath}, p.Deps...) }

// compilePackages compiles all that cells may import, and returns it by import
// path. A package that cannot be compiled for the browser gets a warning.
func (b *builder) compilePackages(ctx context.Context, imports []string) (pkgs []pkg, warnings []string, err error) {
	args := []string{"-trimpath", "-gcflags=all=-dwarf=false " + b.hook.Flag, "-gcflags=std=", "--"}
	roots := slices.Concat(standard, linkedIn, []string{rehearsal, module + "/solver/..."}, imports)
	listed, err := b.ws.List(ctx, forBrowser(""), slices.Concat(args, roots)...)
	if err != nil {
		return nil, nil, err
	}
	for _, found := range listed {
		switch p := (pkg{Package: *found}); {
		case p.Export != "" && p.ImportPath == rehearsal:
			p.ImportPath, p.hidden = "main", true // it lies where the compiler will put a cell's program
			pkgs = append(pkgs, p)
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

// shipped returns the packages that cells may import, and all that those need.
func shipped(pkgs []pkg, imports []string) (chosen []pkg) {
	named := slices.Concat(standard, linkedIn, imports)
	needed := map[string]bool{}
	for _, p := range pkgs {
		solver := strings.HasPrefix(p.ImportPath, module+"/solver/") && !isInternal(p.ImportPath)
		if solver || slices.Contains(named, p.ImportPath) {
			for _, path := range p.closure() {
				needed[path] = true
			}
		}
	}
	for _, p := range pkgs {
		if needed[p.ImportPath] || p.Name == "main" {
			p.hidden = p.hidden || isInternal(p.ImportPath) && !slices.Contains(named, p.ImportPath)
			chosen = append(chosen, p)
		}
	}
	return chosen
}

func isInternal(path string) bool {
	return strings.Contains("/"+path+"/", "/internal/") || strings.HasPrefix(path, "vendor/")
}
