// Package html writes the blocks of a lesson as HTML, for any format that is
// made of it. What surrounds them, and the files they go into, are the format's.
package html

import (
	"fmt"
	"html/template"
	"slices"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	stock "github.com/yuin/goldmark/renderer/html"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/solver/diagram"
)

// Options hold what differs between the formats that use this package.
type Options struct {
	// Recordings holds the address of each player's recording, by cell id. A
	// cell that is not in it has no player.
	Recordings map[string]string

	// TwinAddress gives the address of a twin's download, and TwinSources is that
	// of the data file with their whole text. Without them a twin is only shown.
	TwinAddress func(edition.Twin) string
	TwinSources string

	// FileAddress, if set, returns where a reader can get a file that a cell reads.
	FileAddress func(notebook.File) string

	// Stills holds the pictures that stand in the place of a player, by cell id,
	// and StillsAddress the address of one that does so only in print.
	Stills        map[string][]diagram.Figure
	StillsAddress map[string]string

	// Paper is for a format in which nothing can be pressed. Answers, hints and
	// solutions go to [Article.Answers], and an output comes before the twins.
	Paper bool
}

// An Article is a lesson as HTML.
type Article struct {
	Top, Body template.HTML // the opening heading, and the rest
	Answers   template.HTML // with [Options.Paper]; each is linked to and from its place in Body
	Features  []string      // those of package web that it needs, sorted
}

// cases holds what writes each of [block.Kinds].
var cases table

func init() { // a case leads back to the table, so an initialiser cannot hold it
	cases = table{
		ast.KindHeading:         on((*writer).heading),
		ast.KindParagraph:       on((*writer).paragraph),
		ast.KindEmphasis:        on((*writer).emphasis),
		ast.KindCodeSpan:        on((*writer).codeSpan),
		ast.KindFencedCodeBlock: on((*writer).listing),
		ast.KindCodeBlock:       on((*writer).listing),
		gfm.KindTable:           on((*writer).table),
		gfm.KindTableCell:       on((*writer).tableCell),
		gfm.KindTaskCheckBox:    on((*writer).checkBox),

		block.KindCallout:      on((*writer).callout),
		block.KindCell:         on((*writer).cell),
		block.KindExercise:     on((*writer).exercise),
		block.KindInput:        on((*writer).inputApart),
		block.KindQuestion:     on((*writer).question),
		block.KindChoice:       on((*writer).choice),
		block.KindExplanation:  (*writer).children,
		block.KindPrediction:   on((*writer).prediction),
		block.KindFootnotes:    on((*writer).footnotes),
		block.KindFootnote:     on((*writer).footnote),
		block.KindFootnoteMark: on((*writer).footnoteMark),
		block.KindFormula:      on((*writer).formula),
		block.KindValue:        on((*writer).value),
	}
	// The rest of CommonMark and GFM is as goldmark writes it.
	for _, r := range []renderer.NodeRenderer{
		stock.NewRenderer(), extension.NewTableHTMLRenderer(), extension.NewStrikethroughHTMLRenderer(),
	} {
		r.RegisterFuncs(cases)
	}
	cases[ast.KindString] = unfolding(cases[ast.KindString])
}

type table map[ast.NodeKind]func(*writer, ast.Node)

func on[N ast.Node](write func(*writer, N)) func(*writer, ast.Node) {
	return func(w *writer, n ast.Node) { write(w, n.(N)) }
}

// Register takes goldmark's case for a kind that has none. Those fail only if
// writing does, which to a Buffer it cannot.
func (t table) Register(kind ast.NodeKind, write renderer.NodeRendererFunc) {
	if t[kind] != nil {
		return
	}
	t[kind] = func(w *writer, n ast.Node) {
		if status, _ := write(w.Buffer, w.page.Source, n, true); status != ast.WalkSkipChildren {
			w.children(n)
		}
		_, _ = write(w.Buffer, w.page.Source, n, false)
	}
}

// A writer writes one page.
type writer struct {
	*Buffer
	Options
	paper
	page     *edition.Page
	features []string
}

var buffers = sync.Pool{New: func() any { return new(Buffer) }}

// Render returns a page's text and outputs.
func Render(page *edition.Page, options Options) Article {
	w := &writer{Buffer: buffers.Get().(*Buffer), Options: options, page: page}
	defer buffers.Put(w.Buffer)
	w.Reset()
	w.node(page.Top)
	split := w.Len()
	if needs := page.Needs(); needs != nil {
		w.within(`<p class="needs">`, needs, "</p>\n")
	}
	w.staleNotice("")
	w.node(page.Doc)
	all := template.HTML(w.String())
	return Article{Top: all[:split], Body: all[split:], Answers: w.back(), Features: slices.Compact(slices.Sorted(slices.Values(w.features)))}
}

func (w *writer) node(n ast.Node) {
	write := cases[n.Kind()]
	if write == nil {
		panic(fmt.Sprintf("no HTML for a %s", n.Kind()))
	}
	write(w, n)
}

func (w *writer) children(n ast.Node) {
	for child := range w.page.Children(n) {
		w.node(child)
	}
}

// need notes features of package web: the styles, labels and scripts of a block.
func (w *writer) need(features ...string) {
	w.features = append(w.features, features...)
}

// say returns one of the page's labels, with its arguments filled in.
func (w *writer) say(label string, args ...any) string {
	if len(args) == 0 {
		return w.page.Labels.Text(label)
	}
	return w.page.Labels.Say(label, args...)
}
