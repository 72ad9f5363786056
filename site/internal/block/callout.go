package block

import "github.com/yuin/goldmark/ast"

// KindCallout is the kind of a Callout.
var KindCallout = newKind("Callout")

// A Callout is a quotation that starts with a marker such as [!NOTE]. Its
// children are the blocks after the marker, and first its title, if it has one.
type Callout struct {
	baseBlock
	Marker      Marker
	Titled      bool // its first child is a TextBlock that holds the title
	Folds, Open bool // the reader can fold it; it starts unfolded
}

// A Marker is the word in a callout's marker, in lower case. Its title is the
// label "callout." + Marker.
type Marker string

// These markers occur only among an Exercise's children.
const (
	Hint     Marker = "hint"
	Solution Marker = "solution"
)

// Kind implements ast.Node.
func (*Callout) Kind() ast.NodeKind { return KindCallout }

// Spoils implements Spoiler.
func (n *Callout) Spoils() bool { return n.Marker == Hint || n.Marker == Solution }

// IsCallout reports whether n is a callout with that marker.
func IsCallout(n ast.Node, marker Marker) bool {
	callout, ok := n.(*Callout)
	return ok && callout.Marker == marker
}
