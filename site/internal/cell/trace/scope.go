package trace

import (
	"go/ast"
	"go/token"
	"slices"

	"example.com/boardbook/site/internal/cell/syntax"
)

// A local is a name declared inside a function, with the stretch of source in
// which it can be used.
type local struct {
	declared, from, to token.Pos
	variable           bool // not a type or a constant
}

// locals holds the declarations of each local name.
type locals map[string][]local

// at returns the declaration that name refers to at pos, or nil.
func (l locals) at(name string, pos token.Pos) *local {
	var inner *local
	for i, d := range l[name] {
		if d.from <= pos && pos <= d.to && (inner == nil || d.from > inner.from) {
			inner = &l[name][i]
		}
	}
	return inner
}

// localsOf finds the local names declared under root.
func localsOf(root ast.Node) locals {
	found := locals{}
	add := func(e ast.Expr, from, to token.Pos, variable bool) {
		if id, ok := e.(*ast.Ident); ok && id.Name != "_" {
			found[id.Name] = append(found[id.Name], local{id.Pos(), from, to, variable})
		}
	}
	addFields := func(body *ast.BlockStmt, variable bool, lists ...*ast.FieldList) {
		for _, id := range fieldNames(lists...) {
			add(id, body.Lbrace, body.Rbrace, variable)
		}
	}
	ast.PreorderStack(root, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Body != nil {
				addFields(n.Body, true, n.Recv, n.Type.Params, n.Type.Results)
				addFields(n.Body, false, n.Type.TypeParams)
			}
		case *ast.FuncLit:
			addFields(n.Body, true, n.Type.Params, n.Type.Results)
		case *ast.AssignStmt:
			if n.Tok == token.DEFINE {
				for _, e := range n.Lhs {
					add(e, n.End(), blockEnd(stack), true)
				}
			}
		case *ast.RangeStmt:
			if n.Tok == token.DEFINE {
				add(n.Key, n.Body.Lbrace, n.Body.Rbrace, true)
				add(n.Value, n.Body.Lbrace, n.Body.Rbrace, true)
			}
		case *ast.ValueSpec:
			if end := blockEnd(stack); end.IsValid() {
				for _, id := range n.Names {
					add(id, n.End(), end, stack[len(stack)-1].(*ast.GenDecl).Tok == token.VAR)
				}
			}
		case *ast.TypeSpec:
			if end := blockEnd(stack); end.IsValid() {
				add(n.Name, n.Pos(), end, false)
			}
		}
		return true
	})
	return found
}

// blockEnd returns the last position in the innermost block of stack, be the
// block explicit or implicit.
func blockEnd(stack []ast.Node) token.Pos {
	for _, n := range slices.Backward(stack) {
		switch n.(type) {
		case *ast.BlockStmt, *ast.CaseClause, *ast.CommClause,
			*ast.IfStmt, *ast.ForStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt:
			return n.End() - 1
		}
	}
	return token.NoPos
}

// fieldNames returns the names in lists, other than blanks.
func fieldNames(lists ...*ast.FieldList) []*ast.Ident {
	var names []*ast.Ident
	for _, list := range lists {
		if list == nil {
			continue
		}
		for _, field := range list.List {
			for _, id := range field.Names {
				if id.Name != "_" {
					names = append(names, id)
				}
			}
		}
	}
	return names
}

// A reference is a use of a name.
type reference struct {
	*ast.Ident
	qualifies bool // it is the x of x.Exported
	alone     bool // it is used as a value: not called, and not the type of a literal
}

// references lists the uses of names under root, leaving out declarations,
// labels and the names of fields.
func references(root ast.Node) []reference {
	var refs []reference
	ast.PreorderStack(root, nil, func(n ast.Node, stack []ast.Node) bool {
		id, ok := n.(*ast.Ident)
		if !ok || id.Name == "_" {
			return true
		}
		ref, used := reference{Ident: id, alone: true}, true
		if len(stack) > 0 {
			switch p := stack[len(stack)-1].(type) {
			case *ast.SelectorExpr:
				used, ref.qualifies = p.X == n, p.Sel.IsExported()
			case *ast.CallExpr:
				ref.alone = p.Fun != n
			case *ast.CompositeLit:
				ref.alone = p.Type != n
			case *ast.KeyValueExpr:
				used = p.Value == n || hasIndexKeys(stack[len(stack)-2])
			case *ast.AssignStmt:
				used = p.Tok != token.DEFINE || id.Pos() > p.TokPos
			case *ast.RangeStmt:
				used = p.Tok != token.DEFINE || id.Pos() > p.TokPos
			case *ast.ValueSpec:
				used = !slices.Contains(p.Names, id)
			case *ast.Field:
				used = p.Type == n
			case *ast.TypeSpec:
				used = p.Type == n
			case *ast.LabeledStmt, *ast.BranchStmt:
				used = false
			}
		}
		if used {
			refs = append(refs, ref)
		}
		return true
	})
	return refs
}

// hasIndexKeys reports whether n is plainly a map, array or slice literal.
func hasIndexKeys(n ast.Node) bool {
	if lit, ok := n.(*ast.CompositeLit); ok {
		switch lit.Type.(type) {
		case *ast.MapType, *ast.ArrayType:
			return true
		}
	}
	return false
}

// globalsOf gives the keyword that declares each name outside the file's functions.
func globalsOf(file *ast.File) map[string]token.Token {
	globals := map[string]token.Token{}
	for _, spec := range file.Imports {
		name, _ := syntax.Import(spec)
		globals[name] = token.IMPORT
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			globals[funcName(decl)] = token.FUNC
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				for _, id := range syntax.Declared(spec) {
					globals[id.Name] = decl.Tok
				}
			}
		}
	}
	return globals
}

// scopes tells which names can be used where in the traced functions.
type scopes struct {
	globals map[string]token.Token
	locals  locals
}

// global returns the keyword that declares a name outside any function.
// Predeclared names count as functions.
func (s scopes) global(name string) (token.Token, bool) {
	if keyword, ok := s.globals[name]; ok || !syntax.IsPredeclared(name) {
		return keyword, ok
	}
	return token.FUNC, true
}

// resolves reports whether ref, written at pos, means what its author meant.
// Without types that is a judgement: board.Queens means the package even if
// some local is called board, and a bare max means a local even where only the
// built-in function is in scope.
func (s scopes) resolves(ref reference, pos token.Pos) bool {
	keyword, global := s.global(ref.Name)
	isLocal := s.locals.at(ref.Name, pos) != nil
	switch {
	case keyword == token.IMPORT && ref.qualifies:
		return !isLocal
	case isLocal:
		return true
	case keyword == token.IMPORT:
		return false
	case keyword == token.FUNC || keyword == token.TYPE:
		return !ref.alone || len(s.locals[ref.Name]) == 0
	}
	return global
}

// covers reports whether e can be evaluated at pos.
func (s scopes) covers(e expression, pos token.Pos) bool {
	return !slices.ContainsFunc(e.needs, func(ref reference) bool { return !s.resolves(ref, pos) })
}
