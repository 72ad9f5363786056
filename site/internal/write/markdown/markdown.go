// Package markdown writes a lesson's blocks as Markdown that other programs read
// the same way: with inline values filled in, and none of our own syntax. It is
// the text of a notebook, and of a module's READMEs.
package markdown

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/edition"
)

// A Writer writes the nodes of one page. Cells and images have no place in the
// text, so it sets them aside for its caller to take.
type Writer struct {
	Page   *edition.Page
	Cells  []*block.Cell
	Images []string // by their path in the site; the text calls each attachment:NAME, by [AttachmentName]

	// Omit, if set, chooses images that are not attached. They are shown from
	// the site if its address is known, and otherwise only described.
	Omit func(image string) bool
}

// cases holds what writes each of [block.Kinds].
var cases map[ast.NodeKind]func(*Writer, ast.Node) string

func init() { // a case leads back to the table, so an initialiser cannot hold it
	cases = map[ast.NodeKind]func(*Writer, ast.Node) string{
		ast.KindDocument:        (*Writer).blocks,
		ast.KindHeading:         on((*Writer).heading),
		ast.KindParagraph:       on((*Writer).paragraph),
		ast.KindTextBlock:       (*Writer).inlines,
		ast.KindThematicBreak:   func(*Writer, ast.Node) string { return "---" },
		ast.KindCodeBlock:       (*Writer).listing,
		ast.KindFencedCodeBlock: (*Writer).listing,
		ast.KindBlockquote:      func(w *Writer, n ast.Node) string { return quote(w.blocks(n)) },
		ast.KindList:            on((*Writer).list),
		ast.KindListItem:        (*Writer).blocks,
		gfm.KindTable:           on((*Writer).table),
		gfm.KindTableHeader:     (*Writer).tableRow,
		gfm.KindTableRow:        (*Writer).tableRow,
		gfm.KindTableCell:       (*Writer).tableCell,

		ast.KindText:          on((*Writer).text),
		ast.KindString:        on((*Writer).literal),
		ast.KindCodeSpan:      (*Writer).codeSpan,
		ast.KindEmphasis:      on(func(w *Writer, n *ast.Emphasis) string { return Emphasise(w.inlines(n), n.Level) }),
		ast.KindLink:          on((*Writer).link),
		ast.KindAutoLink:      on(func(w *Writer, n *ast.AutoLink) string { return "<" + string(n.URL(w.Page.Source)) + ">" }),
		ast.KindImage:         on((*Writer).image),
		gfm.KindStrikethrough: func(w *Writer, n ast.Node) string { return "<del>" + w.inlines(n) + "</del>" },
		gfm.KindTaskCheckBox:  on((*Writer).checkBox),

		block.KindCallout:      on((*Writer).callout),
		block.KindCell:         on((*Writer).cell),
		block.KindExercise:     on((*Writer).exercise),
		block.KindInput:        on(func(w *Writer, n *block.Input) string { return w.Input(w.Page.CellByID(n.Cell)) }),
		block.KindQuestion:     on((*Writer).question),
		block.KindChoice:       on((*Writer).choice),
		block.KindExplanation:  on((*Writer).explanation),
		block.KindPrediction:   on((*Writer).prediction),
		block.KindFootnotes:    on((*Writer).footnotes),
		block.KindFootnote:     on((*Writer).footnote),
		block.KindFootnoteMark: on((*Writer).footnoteMark),
		block.KindFormula:      on((*Writer).formula),
		block.KindValue:        on(func(w *Writer, n *block.Value) string { return Escape(w.Page.Value(n)) }),
	}
}

func on[N ast.Node](write func(*Writer, N) string) func(*Writer, ast.Node) string {
	return func(w *Writer, n ast.Node) string { return write(w, n.(N)) }
}

// Node returns a block or an inline.
func (w *Writer) Node(n ast.Node) string {
	write := cases[n.Kind()]
	if write == nil {
		panic(fmt.Sprintf("no Markdown for a %s", n.Kind()))
	}
	return write(w, n)
}

func (w *Writer) blocks(n ast.Node) string  { return w.join(n, "\n\n") }
func (w *Writer) inlines(n ast.Node) string { return w.join(n, "") }

func (w *Writer) join(n ast.Node, separator string) string {
	var parts []string
	for child := range w.Page.Children(n) {
		if text := w.Node(child); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, separator)
}

func (w *Writer) cell(n *block.Cell) string {
	w.Cells = append(w.Cells, n)
	return ""
}
