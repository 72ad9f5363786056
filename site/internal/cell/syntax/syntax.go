// Package syntax answers questions about the names in Go source, from its
// syntax alone. It is pure, and also runs in the browser.
package syntax

import (
	"go/ast"
	"go/doc"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// Refs are the names that some code takes from outside its own blocks.
type Refs struct {
	Names []string
	// Keys are the bare keys of composite literals. Without types there is no
	// telling whether one names a field, or a constant or variable.
	Keys []string
}

// A File knows which of its identifiers refer to the package's scope.
type File struct {
	outer map[*ast.Ident]bool
	top   map[any]bool
}

// Resolve prepares a file that was parsed with object resolution.
//
// That resolution is deprecated because it cannot settle keys and selectors.
// Neither matters here, and go/types would need every import's type
// information, and a megabyte more in the browser.
//
//nolint:staticcheck // see above
func Resolve(file *ast.File) File {
	f := File{outer: map[*ast.Ident]bool{}, top: map[any]bool{}}
	for _, ident := range file.Unresolved {
		f.outer[ident] = true
	}
	for _, object := range file.Scope.Objects {
		f.top[object] = true
	}
	return f
}

// Refs returns the names that a node of the file takes from the package's
// scope, the imports or the universe. A name may be listed more than once.
//
//nolint:staticcheck // see Resolve
func (f File) Refs(node ast.Node) Refs {
	var refs Refs
	ast.Inspect(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.KeyValueExpr:
			if key, ok := node.Key.(*ast.Ident); ok && key.Obj == nil {
				refs.Keys = append(refs.Keys, key.Name)
			}
		case *ast.Ident:
			if f.outer[node] || f.top[node.Obj] {
				refs.Names = append(refs.Names, node.Name)
			}
		}
		return true
	})
	return refs
}

// Declared returns the names that a var, const or type specification declares.
func Declared(spec ast.Spec) []*ast.Ident {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		return spec.Names
	case *ast.TypeSpec:
		return []*ast.Ident{spec.Name}
	}
	return nil
}

// AliasOf returns B for the specification "type A = B", and otherwise "".
func AliasOf(spec ast.Spec) string {
	if spec, ok := spec.(*ast.TypeSpec); ok && spec.Assign.IsValid() {
		if ident, ok := spec.Type.(*ast.Ident); ok {
			return ident.Name
		}
	}
	return ""
}

// Receiver returns the name of the type whose method fn is, or "".
func Receiver(fn *ast.FuncDecl) string {
	if fn.Recv != nil && len(fn.Recv.List) > 0 {
		for node := range ast.Preorder(fn.Recv.List[0].Type) {
			if ident, ok := node.(*ast.Ident); ok {
				return ident.Name
			}
		}
	}
	return ""
}

var versionSuffix = regexp.MustCompile(`[/.]v[0-9]+$`)

// Import returns an import's path and the name that it is used by. Where the
// import gives no name, that is the one its path suggests.
func Import(spec *ast.ImportSpec) (name, importPath string) {
	importPath, _ = strconv.Unquote(spec.Path.Value)
	if spec.Name != nil {
		return spec.Name.Name, importPath
	}
	name = path.Base(versionSuffix.ReplaceAllString(importPath, ""))
	return strings.TrimPrefix(name, "go-"), importPath
}

// IsStandard reports whether an import path starts as one of the standard
// library's does. The lack of a dot is no sign: "go mod init sorting" is common.
func IsStandard(importPath string) bool {
	const roots = " archive bufio bytes cmp compress container context crypto database debug embed encoding errors" +
		" expvar flag fmt go hash html image index io iter log maps math mime net os path plugin reflect regexp" +
		" runtime slices sort strconv strings structs sync syscall testing text time unicode unique unsafe weak "
	first, _, _ := strings.Cut(importPath, "/")
	return strings.Contains(roots, " "+first+" ")
}

// IsPredeclared reports whether Go itself declares the name.
func IsPredeclared(name string) bool { return name == "_" || doc.IsPredeclared(name) }
