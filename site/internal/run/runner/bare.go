package runner

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/output"
)

// A bare program declares nothing but main. Starting the compiler is most of
// what it costs, and with main renamed it can be one file of a package among
// others like it, since each file has its own imports.

// mostBare is how many share a package. More would leave cores idle.
const mostBare = 16

// bareMain returns the offset of the name of main, if the program is bare.
func bareMain(source string) (offset int, bare bool) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil || file.Name.Name != "main" {
		return 0, false
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.GenDecl:
			if decl.Tok != token.IMPORT {
				return 0, false
			}
		case *ast.FuncDecl:
			at := int(decl.Name.Pos() - file.FileStart)
			if offset == 0 && strings.HasPrefix(source[at:], "main() {") {
				offset = at
			} else if decl.Name.Name != "_" {
				return 0, false
			}
		}
	}
	for node := range ast.Preorder(file) {
		if _, ok := node.(*ast.TypeSpec); ok {
			return 0, false // local types are numbered through a package, and %T can show that
		}
	}
	return offset, offset > 0
}

// sharePackages sorts the jobs of one binary into those that can share a package.
func sharePackages(jobs []*job) [][]*job {
	var bare []*job
	var alone [][]*job
	for _, j := range jobs {
		if _, ok := bareMain(j.program.Source); ok && j.cell.Expect != output.CompileError {
			bare = append(bare, j)
		} else {
			alone = append(alone, []*job{j})
		}
	}
	return append(slices.Collect(slices.Chunk(bare, mostBare)), alone...)
}

// compileBare compiles bare programs as one package, and reports whether it could.
func (b *batch) compileBare(ctx context.Context, jobs []*job) bool {
	var imports, sources []string
	for _, j := range jobs {
		source := j.program.Source
		offset, _ := bareMain(source)
		sources = append(sources, source[:offset]+j.alias()+source[offset+len("main"):])
		imports = append(imports, j.program.Imports...)
	}
	pkg, archive := jobs[0].pkg, jobs[0].archive
	if _, err := b.compilePackage(ctx, pkg, archive, b.importConfig(imports), sources...); err != nil {
		return false
	}
	for _, j := range jobs {
		j.pkg, j.archive, j.main = pkg, archive, j.alias()
		b.step()
	}
	return true
}
