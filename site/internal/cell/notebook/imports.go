package notebook

import (
	"go/ast"
	"go/token"
	"iter"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/cell/syntax"
)

// importSpecs yields the well-formed imports in a cell's code or a whole file,
// each with the offset of its path.
func importSpecs(code string) iter.Seq2[int, *ast.ImportSpec] {
	return func(yield func(int, *ast.ImportSpec) bool) {
		for _, c := range split(code) {
			if c.kind != token.IMPORT {
				continue
			}
			file, err := parseFile(c.text)
			for _, spec := range file.Imports {
				if err == nil && !yield(c.offset+offset(spec.Path.Pos()), spec) {
					return
				}
			}
		}
	}
}

// Imports returns the paths that a cell's code, or a whole file, imports.
func Imports(code string) []string {
	var paths []string
	for _, spec := range importSpecs(code) {
		_, path := syntax.Import(spec)
		paths = append(paths, path)
	}
	return paths
}

// RewriteImports returns a cell's code, or a whole file, with the paths of its
// imports passed through rewrite. Every other byte stays.
func RewriteImports(code string, rewrite func(path string) string) string {
	var out strings.Builder
	done := 0
	for at, spec := range importSpecs(code) {
		if _, path := syntax.Import(spec); rewrite(path) != path {
			out.WriteString(code[done:at] + strconv.Quote(rewrite(path)))
			done = at + len(spec.Path.Value)
		}
	}
	return out.String() + code[done:]
}

// OpaqueImports returns the paths of the imports for which the cell needs an
// entry in Packages, each with whether it is a dot import. The others are
// those whose package may not be named after its path.
func (c Cell) OpaqueImports() map[string]bool {
	code := c.Support + "\n" + c.Code
	if c.Mode == NoRun || !strings.Contains(code, "import") { // spares most cells a scan
		return nil
	}
	imports := map[string]bool{}
	for _, spec := range importSpecs(code) {
		if name, path := syntax.Import(spec); name == "." || isForeign(path) {
			imports[path] = imports[path] || name == "."
		}
	}
	return imports
}

// isForeign reports whether a package is outside the standard library and the solver's module.
func isForeign(path string) bool {
	return path != "" && !syntax.IsStandard(path) && !strings.HasPrefix(path, ModulePath+"/")
}

// ImportsOf returns the packages that the programs of these pages import, sorted and each once.
func ImportsOf(pages ...Executed) []string {
	var paths []string
	for _, page := range pages {
		paths = append(paths, page.Imports...)
	}
	return sortedSet(paths)
}
