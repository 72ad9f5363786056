package link

import (
	"go/ast"
	"go/token"
)

// isOuter reports whether the identifier belongs to the package's scope or beyond.
//
// The parser's resolution is deprecated because it cannot settle keys and
// selectors, but go/types would need every import's type information.
//
//nolint:staticcheck // see above
func (r reader) isOuter(ident *ast.Ident) bool {
	return r.unresolved[ident] || (ident.Obj != nil && ident.Obj == r.tree.Scope.Lookup(ident.Name))
}

// roles finds the identifiers under node that are not local.
func (r reader) roles(node ast.Node) map[*ast.Ident]role {
	roles := map[*ast.Ident]role{}
	elided := map[ast.Expr]ast.Expr{} // the types that literals take from those around them
	for node := range ast.Preorder(node) {
		switch node := node.(type) {
		case *ast.Ident:
			if _, known := roles[node]; !known && r.isOuter(node) {
				roles[node] = reference
			}
		case *ast.SelectorExpr:
			roles[node.Sel], r.selected[node.Sel.Name] = member, true
		case *ast.CompositeLit:
			r.literal(node, roles, elided)
		case *ast.StructType:
			r.list(node.Fields, roles)
		case *ast.InterfaceType:
			r.list(node.Methods, roles)
		case *ast.TypeAssertExpr:
			r.assert(node.Type)
		case *ast.TypeSwitchStmt:
			for _, clause := range node.Body.List {
				r.assert(clause.(*ast.CaseClause).List...)
			}
		case *ast.AssignStmt:
			r.change(node.Lhs...)
		case *ast.IncDecStmt:
			r.change(node.X)
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				r.change(node.X)
			}
		case *ast.CallExpr:
			if method, ok := node.Fun.(*ast.SelectorExpr); ok {
				r.change(method.X)
			}
		}
	}
	return roles
}

// list notes the members of a struct or an interface.
func (r reader) list(members *ast.FieldList, roles map[*ast.Ident]role) {
	for _, field := range members.List {
		for _, name := range field.Names {
			roles[name], r.selected[name.Name], r.fields[name.Name] = member, true, true
		}
		if ident := root(field.Type); ident != nil && field.Names == nil && !isImported(field.Type) {
			r.embedded[ident.Name], r.doubtful[ident.Name] = true, true
		}
	}
}

func (r reader) assert(types ...ast.Expr) {
	for _, typ := range types {
		if typ != nil {
			for node := range ast.Preorder(typ) {
				if ident, ok := node.(*ast.Ident); ok {
					r.asserted[ident.Name] = true
				}
			}
		}
	}
}

// literal gives the bare keys of a composite literal their roles.
//
//nolint:staticcheck // see isOuter
func (r reader) literal(literal *ast.CompositeLit, roles map[*ast.Ident]role, elided map[ast.Expr]ast.Expr) {
	typ := literal.Type
	if typ == nil {
		typ = elided[literal]
	}
	var keyType, valueType ast.Expr
	typ = underlying(typ)
	switch typ := typ.(type) {
	case *ast.MapType:
		keyType, valueType = typ.Key, typ.Value
	case *ast.ArrayType:
		valueType = typ.Elt
	}
	for _, element := range literal.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			elided[element] = valueType
			continue
		}
		elided[pair.Key], elided[pair.Value] = keyType, valueType
		ident, bare := pair.Key.(*ast.Ident)
		switch _, isStruct := typ.(*ast.StructType); {
		case !bare:
		case isStruct:
			roles[ident] = key
		case valueType == nil && (ident.IsExported() || !isImported(typ)): // another package's fields are exported
			roles[ident], r.doubtful[ident.Name] = key, true
		case ident.Obj == nil:
			roles[ident] = reference
		}
	}
}

// isImported reports whether the type is written as one of another package's.
func isImported(typ ast.Expr) bool {
	switch typ := typ.(type) {
	case *ast.StarExpr:
		return isImported(typ.X)
	case *ast.IndexExpr:
		return isImported(typ.X)
	case *ast.IndexListExpr:
		return isImported(typ.X)
	}
	_, selects := typ.(*ast.SelectorExpr)
	return selects
}

// receiver returns the name of a method's type, past any aliases.
//
//nolint:staticcheck // see isOuter
func receiver(method *ast.FuncDecl) (name *ast.Ident) {
	for _, field := range method.Recv.List {
		name = root(field.Type)
	}
	for seen := map[*ast.Ident]bool{}; name != nil && name.Obj != nil && !seen[name]; {
		seen[name] = true
		if spec, ok := name.Obj.Decl.(*ast.TypeSpec); ok && spec.Assign.IsValid() {
			name = root(spec.Type)
		}
	}
	return name
}

// underlying follows the name of a type to its definition, within one file.
//
//nolint:staticcheck // see isOuter
func underlying(typ ast.Expr) ast.Expr {
	for seen := map[ast.Expr]bool{}; !seen[typ]; {
		seen[typ] = true
		if ident := root(typ); ident != nil && ident.Obj != nil {
			if spec, ok := ident.Obj.Decl.(*ast.TypeSpec); ok {
				typ = spec.Type
			}
		}
	}
	return typ
}

func (r reader) change(targets ...ast.Expr) {
	for _, target := range targets {
		if ident := root(target); ident != nil && r.isOuter(ident) {
			r.changed[ident.Name] = true
		}
	}
}

// root returns the x of an expression such as *x.f[i], or nil.
func root(expr ast.Expr) *ast.Ident {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return expr
	case *ast.StarExpr:
		return root(expr.X)
	case *ast.SelectorExpr:
		return root(expr.X)
	case *ast.IndexExpr:
		return root(expr.X)
	case *ast.IndexListExpr:
		return root(expr.X)
	}
	return nil
}
