package block

import "github.com/yuin/goldmark/ast"

// IsOptional reports whether n is the heading of a section that the reader may
// skip, or of a subsection of one.
func IsOptional(n ast.Node) bool {
	value, _ := n.AttributeString("optional")
	return value == true
}

// SetOptional decides what [IsOptional] reports.
func SetOptional(n *ast.Heading, optional bool) { n.SetAttributeString("optional", optional) }
