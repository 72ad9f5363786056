package trace

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/trace/wire"
)

// traceDecl adds probes to a function and to the func literals in it.
func (p *prober) traceDecl(decl *ast.FuncDecl) {
	name, statements := funcName(decl), decl.Body.List
	if name == "main" {
		statements = p.ownStatements(decl)
		p.enter(wire.Func{Name: name}, "Enter(", decl.Type, decl.Body, nil)
		p.statements(statements, place{})
		end := statements[len(statements)-1].End()
		p.insert(end, "; %s;", p.step(wire.Site{Kind: wire.Return}, end))
	} else {
		p.traceFunc(name, "Enter(", decl.Recv, decl.Type, decl.Body)
	}
	for _, s := range statements {
		ast.PreorderStack(s, nil, func(n ast.Node, stack []ast.Node) bool {
			if lit, ok := n.(*ast.FuncLit); ok {
				p.traceFunc(cmp.Or(literalName(lit, stack), "func"), "Resume("+p.prefix+"f, ", nil, lit.Type, lit.Body)
			}
			return true
		})
	}
}

func (p *prober) traceFunc(name, method string, recv *ast.FieldList, typ *ast.FuncType, body *ast.BlockStmt) {
	p.enter(wire.Func{Name: name}, method, typ, body, fieldNames(recv, typ.Params))
	p.insert(body.Lbrace+1, "%s;", p.step(p.site(wire.Call, typ.Func), body.Lbrace))
	void := typ.Results.NumFields() == 0
	p.statements(body.List, place{void: void, last: void})
	if void {
		p.insert(body.Rbrace, "; %s", p.step(p.site(wire.Return, body.Rbrace), body.Rbrace))
	}
}

// enter opens a frame at the start of body, and defers its closing.
func (p *prober) enter(f wire.Func, method string, typ *ast.FuncType, body *ast.BlockStmt, params []*ast.Ident) {
	for _, id := range params {
		f.Params = append(f.Params, id.Name)
	}
	p.insert(body.Lbrace+1, "%sf := %[1]st.%s%d, %s); defer %[1]sf.Leave(%[5]s);",
		p.prefix, method, len(p.plan.Funcs), strings.Join(f.Params, ", "), strings.Join(p.nameResults(typ), ", "))
	p.plan.Funcs = append(p.plan.Funcs, f)
}

// nameResults gives every result a name, and returns their addresses.
func (p *prober) nameResults(typ *ast.FuncType) (addresses []string) {
	if typ.Results == nil {
		return nil
	}
	for _, field := range typ.Results.List {
		fresh := func() string {
			name := fmt.Sprintf("%sr%d", p.prefix, len(addresses))
			addresses = append(addresses, "&"+name)
			return name
		}
		switch {
		case !typ.Results.Opening.IsValid():
			p.insert(field.Pos(), "(%s ", fresh())
			p.insert(field.End(), ")")
		case field.Names == nil:
			p.insert(field.Pos(), "%s ", fresh())
		}
		for _, id := range field.Names {
			if id.Name == "_" {
				p.insert(id.End(), "%s", strings.TrimPrefix(fresh(), "_"))
			} else {
				addresses = append(addresses, "&"+id.Name)
			}
		}
	}
	return addresses
}

func (p *prober) site(kind wire.Kind, pos token.Pos) wire.Site {
	return wire.Site{Kind: kind, Line: p.listed[p.fileLine(pos)]}
}

// step returns a call that records site, with the expressions in scope at pos.
func (p *prober) step(site wire.Site, pos token.Pos) string {
	var call strings.Builder
	// A mistake in an expression is the fence's, not that of every line it is evaluated on.
	var away, back string
	if here := p.file.Position(pos); p.fence != "" && here != p.file.PositionFor(pos, false) {
		away, back = "/*line "+p.fence+":1*/", fmt.Sprintf("/*line %s:%d*/", here.Filename, here.Line)
	}
	fmt.Fprintf(&call, "%sf.Step(%d, %[1]sp.Expressions{", p.prefix, len(p.plan.Sites))
	p.plan.Sites = append(p.plan.Sites, site)
	for _, e := range p.expressions {
		if p.covers(e, pos) {
			p.evaluated[e.slot] = true
			fmt.Fprintf(&call, "%d: func() %sp.Any { return %s%s%s },", e.slot, p.prefix, away, e.source, back)
		}
	}
	return call.String() + "})"
}

// A place is what a statement needs to know of its surroundings.
type place struct {
	void  bool   // the function has no results
	last  bool   // the function ends after this statement
	loops []loop // those around it, innermost last
}

type loop struct {
	label string
	pos   token.Pos
}

func (p *prober) statements(list []ast.Stmt, at place) {
	last := at.last
	for i, s := range list {
		if i == len(list)-1 {
			at.last = last
		} else {
			_, returns := list[i+1].(*ast.ReturnStmt)
			at.last = returns && at.void
		}
		p.statement(s, at)
	}
}

// statement adds a step before s, and steps to the statements in it.
func (p *prober) statement(s ast.Stmt, at place) {
	start, label := s.Pos(), ""
	for {
		labeled, ok := s.(*ast.LabeledStmt)
		if !ok {
			break
		}
		s, start, label = labeled.Stmt, labeled.Pos(), labeled.Label.Name
	}
	site := p.site(wire.Statement, s.Pos())
	switch s := s.(type) {
	case *ast.EmptyStmt:
		return
	case *ast.BlockStmt:
		p.statements(s.List, at)
		return
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		// These must stay next to their label, for break and continue.
	case *ast.ReturnStmt:
		start, site.Tail = s.Pos(), len(s.Results) == 1 && isCall(s.Results[0])
		if at.void {
			site.Kind = wire.Return
		}
	case *ast.ExprStmt:
		start, site.Tail = s.Pos(), at.last && isCall(s.X)
	default:
		start = s.Pos()
	}
	p.insert(start, "%s;", p.step(site, s.Pos()))

	switch s := s.(type) {
	case *ast.IfStmt:
		p.ifStatement(s, at)
	case *ast.ForStmt:
		p.loopBody(s.Body, loop{label, s.Pos()}, at)
	case *ast.RangeStmt:
		p.loopBody(s.Body, loop{label, s.Pos()}, at)
	case *ast.SwitchStmt:
		p.clauses(s.Body, s.Tag == nil, at)
	case *ast.TypeSwitchStmt:
		p.clauses(s.Body, false, at)
	case *ast.SelectStmt:
		p.clauses(s.Body, false, at)
	case *ast.BranchStmt:
		for _, l := range slices.Backward(at.loops) {
			if s.Tok == token.CONTINUE && (s.Label == nil || s.Label.Name == l.label) {
				p.insert(s.Pos(), "%s;", p.step(p.site(wire.Statement, l.pos), s.Pos()))
				break
			}
		}
	}
}

func (p *prober) ifStatement(s *ast.IfStmt, at place) {
	p.branch(s.Body.List, at)
	switch other := s.Else.(type) {
	case *ast.BlockStmt:
		p.statements(other.List, at)
	case *ast.IfStmt:
		p.insert(other.Pos(), "{")
		p.statement(other, at)
		p.insert(other.End(), "}")
	}
}

// branch adds steps to the statements that run if the condition at the latest
// site is true.
func (p *prober) branch(list []ast.Stmt, at place) {
	condition := len(p.plan.Sites) - 1
	p.statements(list, at)
	if len(p.plan.Sites) > condition+1 {
		p.plan.Sites[condition].Then = condition + 1
	}
}

// loopBody ends each round with a step back at the loop's first line, which
// shows what the round's last statement did.
func (p *prober) loopBody(body *ast.BlockStmt, l loop, at place) {
	at.last, at.loops = false, append(slices.Clip(at.loops), l)
	p.statements(body.List, at)
	p.insert(body.Rbrace, "; %s", p.step(p.site(wire.Statement, l.pos), body.Rbrace))
}

// clauses adds steps to the clauses of a switch or select. A chain of
// conditions gets a step at each, as one more condition that is always false.
func (p *prober) clauses(body *ast.BlockStmt, conditions bool, at place) {
	for _, clause := range body.List {
		switch c := clause.(type) {
		case *ast.CaseClause:
			if conditions && c.List != nil {
				p.insert(c.List[0].Pos(), " %s, ", p.step(p.site(wire.Statement, c.Pos()), c.Pos()))
				p.branch(c.Body, at)
			} else {
				p.statements(c.Body, at)
			}
		case *ast.CommClause:
			p.statements(c.Body, at)
		}
	}
}

func isCall(e ast.Expr) bool {
	_, ok := ast.Unparen(e).(*ast.CallExpr)
	return ok
}
