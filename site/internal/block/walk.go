package block

import (
	"slices"

	"github.com/yuin/goldmark/ast"
)

// Inspect calls visit for n and, wherever that returns true, for each child in turn.
func Inspect(n ast.Node, visit func(ast.Node) bool) {
	if visit(n) {
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			Inspect(child, visit)
		}
	}
}

// Inside reports whether n is in a node of one of these kinds.
func Inside(n ast.Node, kinds ...ast.NodeKind) bool {
	above := n.Parent()
	return above != nil && (slices.Contains(kinds, above.Kind()) || Inside(above, kinds...))
}
