// Package block is the vocabulary that the reader and the formats share: the
// nodes that a lesson adds to goldmark's tree. The nodes are plain data. Package
// lesson makes them, and each format has a case for each of [Kinds].
package block

import (
	"iter"
	"slices"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
)

// kinds starts with those of goldmark's nodes that the reader leaves in a page.
// There is no raw HTML: the few tags that a lesson may use are ast.String nodes
// marked as code.
var kinds = []ast.NodeKind{
	ast.KindDocument, ast.KindHeading, ast.KindParagraph, ast.KindTextBlock, ast.KindThematicBreak,
	ast.KindCodeBlock, ast.KindFencedCodeBlock, ast.KindBlockquote, ast.KindList, ast.KindListItem,
	ast.KindText, ast.KindString, ast.KindCodeSpan, ast.KindEmphasis, ast.KindLink, ast.KindAutoLink, ast.KindImage,
	gfm.KindTable, gfm.KindTableHeader, gfm.KindTableRow, gfm.KindTableCell, gfm.KindStrikethrough, gfm.KindTaskCheckBox,
}

// newKind declares a kind of node. From then on the tests of every format
// demand a case for it.
func newKind(name string) ast.NodeKind {
	kind := ast.NewNodeKind(name)
	kinds = append(kinds, kind)
	return kind
}

// Kinds yields every kind of node that a page can hold. The reader's tests hold
// it to that.
func Kinds() iter.Seq[ast.NodeKind] { return slices.Values(kinds) }

// A node embeds one of these, and adds a Kind method.
type (
	baseBlock  struct{ ast.BaseBlock }
	baseInline struct{ ast.BaseInline }
)

func (*baseBlock) Dump([]byte, int)  {}
func (*baseInline) Dump([]byte, int) {}

// A Worded node keeps words in a field, and not in its children, as an exercise
// does its title. They count as its text: in [Text], in the search index and in
// the translation record.
type Worded interface {
	ast.Node
	Words() string
}

// A Spoiler may give an answer away. If it does, search leaves it out.
type Spoiler interface {
	ast.Node
	Spoils() bool
}

// HeadingID returns a heading's anchor. Every heading of a page has one.
func HeadingID(n *ast.Heading) string { return Attribute(n, "id") }

// OpenDetails is the one tag of a lesson's that keeps an attribute.
const OpenDetails = `<details open="open">`
