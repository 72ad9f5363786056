package block

import "github.com/yuin/goldmark/ast"

// The kinds of a Cell and a Value.
var (
	KindCell  = newKind("Cell")
	KindValue = newKind("Value")
)

// A Cell stands where a go fence was. It has no children.
type Cell struct {
	baseBlock
	ID    string
	Index int // into the page's cells

	InputApart bool // an [Input] elsewhere on the page shows its input
}

// Kind implements ast.Node.
func (*Cell) Kind() ast.NodeKind { return KindCell }

// A Value stands where `{go} EXPR` was. It has no children.
type Value struct {
	baseInline
	Expr string
	Cell string // the id of the cell whose result holds the value of Expr
}

// Kind implements ast.Node.
func (*Value) Kind() ast.NodeKind { return KindValue }

// Unknown stands for a value that has not been computed.
const Unknown = "…"
