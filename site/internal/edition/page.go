package edition

import (
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/lesson"
)

// A Page is a lesson in one language, after its cells have run. It has the
// fields of [lesson.Page], but its Cells are those of Executed.
type Page struct {
	text
	notebook.Executed
	Edition *Edition
	Labels  label.Set // the front matter's over the edition's

	needs  []int
	values func() map[string]map[string]string // by cell id, and then by expression
}

// text puts what was read one level down, so that the fields of Page win.
type text struct{ *lesson.Page }

// OwnLabels returns the labels of the page's front matter.
func (p *Page) OwnLabels() map[string]string { return p.Page.Labels }

// Same reports whether two pages have the same text and results. If their
// editions' outlines are equal too, a format may keep what it made of either.
func (p *Page) Same(other *Page) bool {
	return p.Page == other.Page && reflect.DeepEqual(p.Executed, other.Executed)
}

// Runs reports whether the page has a cell that runs.
func (p *Page) Runs() bool { return slices.ContainsFunc(p.Cells, notebook.Cell.Runs) }

// Children yields the children of one of the page's nodes. Formats walk the
// tree only through it, so what it leaves out is in none of them.
func (p *Page) Children(n ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			if hidden := p.Edition.noSolutions && block.IsCallout(child, block.Solution); !hidden && !yield(child) {
				return
			}
		}
	}
}

// inspect calls visit for all that is below a node, in order.
func (p *Page) inspect(n ast.Node, visit func(ast.Node)) {
	for child := range p.Children(n) {
		visit(child)
		p.inspect(child, visit)
	}
}

// Value returns the text of an inline value.
func (p *Page) Value(n *block.Value) string {
	if text, ok := p.values()[n.Cell][n.Expr]; ok {
		return text
	}
	return block.Unknown
}

func (p *Page) decodeValues() map[string]map[string]string {
	values := map[string]map[string]string{}
	for id, result := range p.Results {
		values[id] = result.Values()
	}
	return values
}

// Text returns a node's inline content as plain text, with its values filled in.
func (p *Page) Text(n ast.Node) string { return block.Text(n, p.Source, p.Value) }

// Description returns the summary, or else the start of the first paragraph, or else the title.
func (p *Page) Description() string {
	if p.Summary != "" {
		return p.Summary
	}
	for n := range p.Children(p.Doc) {
		if n.Kind() != ast.KindParagraph {
			continue
		}
		if text := p.Text(n); text != "" {
			return shorten(text, 160)
		}
	}
	return p.Title
}

// shorten cuts text to at most limit characters, between words where it can.
func shorten(text string, limit int) string {
	runes := []rune(text)
	if len(runes) <= limit {
		return text
	}
	text = string(runes[:limit-1])
	if space := strings.LastIndexByte(text, ' '); space > len(text)/2 {
		text = text[:space]
	}
	return text + "…"
}
