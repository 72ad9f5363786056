package trace

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/trace/wire"
)

// wrapLiterals passes each func literal in decl through a probe, together with
// the variables that it captures. Go cannot look inside a closure, so this is
// how a watched func value is known.
func (p *prober) wrapLiterals(decl ast.Decl, traced bool) {
	if len(p.plan.Watches) == 0 {
		return
	}
	declared := localsOf(decl)
	ast.PreorderStack(decl, nil, func(n ast.Node, stack []ast.Node) bool {
		lit, ok := n.(*ast.FuncLit)
		if !ok || !evaluated(stack) {
			return true
		}
		if call, ok := stack[len(stack)-1].(*ast.CallExpr); ok && call.Fun == n {
			return true
		}
		captured := captures(lit, declared)
		maker := p.prefix + "t"
		if traced {
			maker = p.prefix + "f"
		}
		p.insert(lit.Pos(), " %sp.Made(%s, %d, ", p.prefix, maker, len(p.plan.Literals))
		// This must come before what statements insert at the same place.
		p.insertions = slices.Insert(p.insertions, 0, insertion{p.file.Offset(lit.End()), ", " + strings.Join(captured, ", ") + ")"})
		p.plan.Literals = append(p.plan.Literals, wire.Literal{
			Name:     literalName(lit, stack),
			Line:     p.listed[p.fileLine(lit.Pos())],
			Code:     oneLine(p.text(lit.Body.Lbrace+1, lit.Body.Rbrace)),
			Captured: captured,
		})
		return true
	})
}

// literalName returns the name of the variable that lit is assigned to, or "".
func literalName(lit *ast.FuncLit, stack []ast.Node) string {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, ast.Expr(lit)); 0 <= i && i < len(parent.Lhs) {
			if id, ok := parent.Lhs[i].(*ast.Ident); ok {
				return id.Name
			}
		}
	case *ast.ValueSpec:
		if i := slices.Index(parent.Values, ast.Expr(lit)); 0 <= i && i < len(parent.Names) {
			return parent.Names[i].Name
		}
	}
	return ""
}

// evaluated reports whether an expression under stack is computed at run time.
// In a constant or a type, as in unsafe.Sizeof(func() {}), it is not.
func evaluated(stack []ast.Node) bool {
	return !slices.ContainsFunc(stack, func(n ast.Node) bool {
		_, array := n.(*ast.ArrayType)
		decl, ok := n.(*ast.GenDecl)
		return array || ok && decl.Tok != token.VAR
	})
}

// captures lists the variables of enclosing functions that lit uses.
func captures(lit *ast.FuncLit, declared locals) []string {
	var names []string
	for _, ref := range references(lit.Body) {
		d := declared.at(ref.Name, ref.Pos())
		if d != nil && d.variable && d.declared < lit.Pos() && !slices.Contains(names, ref.Name) {
			names = append(names, ref.Name)
		}
	}
	return names
}

// oneLine squeezes code onto one short line.
func oneLine(code string) string {
	var lines []string
	for line := range strings.Lines(code) {
		if !strings.HasPrefix(strings.TrimSpace(line), "//") {
			lines = append(lines, line)
		}
	}
	return squeeze(strings.Join(lines, ""), 100)
}

// squeeze puts text on one line, and cuts it after so many characters.
func squeeze(text string, most int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}
