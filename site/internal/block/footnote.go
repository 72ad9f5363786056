package block

import (
	"fmt"

	"github.com/yuin/goldmark/ast"
)

// The kinds of the nodes that make up footnotes.
var (
	KindFootnotes    = newKind("Footnotes")
	KindFootnote     = newKind("Footnote")
	KindFootnoteMark = newKind("FootnoteMark")
)

// Footnotes is a list of [Footnote] nodes. It ends the page, or else the hint,
// solution or other hidden part that holds their marks, and is hidden with it.
type Footnotes struct{ baseBlock }

// Kind implements ast.Node.
func (*Footnotes) Kind() ast.NodeKind { return KindFootnotes }

// A Footnote holds the blocks of one note.
type Footnote struct {
	baseBlock
	Name   string          // as typed, in lower case
	Number int             // from 1, in the order of the page's marks
	Back   []*FootnoteMark // the marks that are shown whenever the note is
}

// Kind implements ast.Node.
func (*Footnote) Kind() ast.NodeKind { return KindFootnote }

// Anchor returns the id of the note's element.
func (n *Footnote) Anchor() string { return fmt.Sprintf("bb-note-%d", n.Number) }

// A FootnoteMark stands where [^name] was. It has no children.
type FootnoteMark struct {
	baseInline
	Name string
	Note *Footnote
	Nth  int // among the marks of its note, from 1
}

// Kind implements ast.Node.
func (*FootnoteMark) Kind() ast.NodeKind { return KindFootnoteMark }

// Anchor returns the id of the mark's element.
func (n *FootnoteMark) Anchor() string { return fmt.Sprintf("bb-mark-%d-%d", n.Note.Number, n.Nth) }
