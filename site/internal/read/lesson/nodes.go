package lesson

import (
	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/read/markup"
)

// The kinds of this package's nodes, for registering renderers.
var (
	KindCell     = ast.NewNodeKind("Cell")
	KindValue    = ast.NewNodeKind("Value")
	KindCallout  = ast.NewNodeKind("Callout")
	KindExercise = ast.NewNodeKind("Exercise")
)

// A Cell stands where a go fence was. It has no children.
type Cell struct {
	ast.BaseBlock
	ID    string
	Index int // into Page.Cells

	automatic bool // the fence has no id of its own
}

// Kind implements ast.Node.
func (n *Cell) Kind() ast.NodeKind { return KindCell }

// Dump implements ast.Node.
func (n *Cell) Dump(source []byte, level int) {
	ast.DumpHelper(n, source, level, map[string]string{"ID": n.ID}, nil)
}

// A Value stands where `{go} EXPR` was. It has no children.
type Value struct {
	ast.BaseInline
	Expr string
	Cell string // the id of the cell whose result holds the value of Expr

	refused bool // it stands where no value can be shown
}

// Kind implements ast.Node.
func (n *Value) Kind() ast.NodeKind { return KindValue }

// Dump implements ast.Node.
func (n *Value) Dump(source []byte, level int) {
	ast.DumpHelper(n, source, level, map[string]string{"Expr": n.Expr, "Cell": n.Cell}, nil)
}

// A Marker is the word in a callout's marker, in lower case.
type Marker string

// The markers. Hint and Solution occur only as an Exercise's children.
const (
	Note     Marker = "note"
	Tip      Marker = "tip"
	Warning  Marker = "warning"
	Erratum  Marker = "erratum"
	Hint     Marker = "hint"
	Solution Marker = "solution"
)

// A Callout is a quotation that starts with a marker such as [!NOTE]. Its
// children are the blocks after the marker.
type Callout struct {
	ast.BaseBlock
	Marker Marker
}

// Kind implements ast.Node.
func (n *Callout) Kind() ast.NodeKind { return KindCallout }

// Dump implements ast.Node.
func (n *Callout) Dump(source []byte, level int) {
	ast.DumpHelper(n, source, level, map[string]string{"Marker": string(n.Marker)}, nil)
}

// An Exercise groups the blocks of one exercise. Its children are the blocks
// of the task, the starter Cell, a Callout for each hint, and a Callout marked
// Solution that holds the solution's Cell and then its explanation. The check
// is among the page's Cells, but has no node.
type Exercise struct {
	ast.BaseBlock
	ID    string // the starter cell's
	Title string // plain text
}

// Anchor returns the id of the exercise's element on the page.
func (n *Exercise) Anchor() string { return "exercise-" + n.ID }

// Kind implements ast.Node.
func (n *Exercise) Kind() ast.NodeKind { return KindExercise }

// Dump implements ast.Node.
func (n *Exercise) Dump(source []byte, level int) {
	ast.DumpHelper(n, source, level, map[string]string{"ID": n.ID, "Title": n.Title}, nil)
}

// Text returns the inline content of a node of the page as plain text, on one
// line. It calls value for each inline value; if value is nil they read "…".
func (p *Page) Text(n ast.Node, value func(*Value) string) string {
	if exercise, ok := n.(*Exercise); ok {
		return exercise.Title
	}
	return markup.Text(n, p.Source, func(n ast.Node) string {
		v, ok := n.(*Value)
		switch {
		case !ok:
			return ""
		case value == nil:
			return "…"
		}
		return value(v)
	})
}
