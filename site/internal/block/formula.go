package block

import (
	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/tex"
)

// KindFormula is the kind of a Formula.
var KindFormula = newKind("Formula")

// A Formula stands where TeX was. It is always an inline: a math fence becomes
// a paragraph that holds one. It has a child only in an image's description: its
// words, which is all that goldmark writes there.
type Formula struct {
	baseInline
	TeX     string
	Typed   string // with its dollars
	Display bool
	Math    *tex.Formula // nil if the TeX is faulty; formats then show what was typed
}

// Kind implements ast.Node.
func (*Formula) Kind() ast.NodeKind { return KindFormula }

// Fenced reports whether the formula was a math fence, which has no dollars.
func (n *Formula) Fenced() bool { return n.Typed == n.TeX }

// Words returns the formula as plain text.
func (n *Formula) Words() string {
	if n.Math == nil {
		return n.Typed
	}
	return n.Math.Text()
}
