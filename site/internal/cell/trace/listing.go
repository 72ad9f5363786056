package trace

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/trace/wire"
)

// inCell reports whether pos is in code that the author wrote.
func (p *prober) inCell(pos token.Pos) bool {
	return strings.HasSuffix(p.file.Position(pos).Filename, ".cell")
}

// fileLine returns the line of pos, whatever //line directives say.
func (p *prober) fileLine(pos token.Pos) int {
	return p.file.PositionFor(pos, false).Line
}

// ownStatements returns the statements of main that the author wrote.
func (p *prober) ownStatements(main *ast.FuncDecl) []ast.Stmt {
	return slices.DeleteFunc(slices.Clone(main.Body.List), func(s ast.Stmt) bool { return !p.inCell(s.Pos()) })
}

// list adds the source of decl to the listings. For main that is just its
// statements, which is how a cell shows them.
func (p *prober) list(decl *ast.FuncDecl) {
	listing := wire.Listing{Name: funcName(decl)}
	from, to := decl.Pos(), decl.End()
	if listing.Name == "main" {
		own := p.ownStatements(decl)
		from, to = own[0].Pos(), own[len(own)-1].End()
	}
	indent := strings.Repeat("\t", strings.Count(p.text(p.file.LineStart(p.fileLine(from)), from), "\t"))
	before := 0
	for _, l := range p.plan.Listings {
		before += len(l.Numbers)
	}
	var lines []string
	for i, text := range strings.Split(p.text(from, to), "\n") {
		line := p.fileLine(from) + i
		start := max(from, p.file.LineStart(line))
		if strings.HasPrefix(text, "//line ") || p.inCell(from) && !p.inCell(start) {
			continue
		}
		number := 0
		if p.inCell(start) {
			number = p.file.Position(start).Line
		}
		lines = append(lines, strings.TrimPrefix(text, indent))
		listing.Numbers = append(listing.Numbers, number)
		p.listed[line] = before + len(lines)
	}
	listing.Code = strings.Join(lines, "\n") + "\n"
	p.plan.Listings = append(p.plan.Listings, listing)
}
