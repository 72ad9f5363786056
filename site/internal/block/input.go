package block

import "github.com/yuin/goldmark/ast"

// KindInput is the kind of an Input.
var KindInput = newKind("Input")

// An Input stands where a fence with input= was, if that is apart from its
// cell. Any other input is shown as part of the cell. It has no children, as
// the cell holds the text.
type Input struct {
	baseBlock
	Cell string // the id of the cell that reads it
}

// Kind implements ast.Node.
func (*Input) Kind() ast.NodeKind { return KindInput }
