package lesson

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"example.com/boardbook/site/internal/read/config"
	"example.com/boardbook/site/internal/read/fence"
	"example.com/boardbook/site/internal/read/markup"
	"example.com/boardbook/site/internal/read/source"
)

// A document is one lesson file while its page is being made.
type document struct {
	*source.File
	page   *Page
	unread bool // the file was refused, and the page is empty

	// These are in the order of the file.
	headings []*ast.Heading
	sections []section
	cells    []*Cell
	values   []*Value
	links    []link

	anchors  map[string]int    // the line of every id on the page
	unknown  map[string]bool   // cells whose attributes or code could not be had
	gathered map[ast.Node]bool // blocks that have their place in an exercise
}

// A section runs from a top-level heading to the next. The first, which holds
// the title, has the empty id.
type section struct {
	id     string
	offset int
}

// parseDocument reads what one file can tell without the other languages. If
// the file could not be decoded, its page is empty.
func parseDocument(f *source.File, decoded bool, lang, slug string) *document {
	d := &document{
		File:     f,
		page:     &Page{Slug: slug, Lang: lang, TextLang: lang, File: f.Name, Source: f.Text},
		sections: []section{{}},
		anchors:  map[string]int{},
		unknown:  map[string]bool{},
		gathered: map[ast.Node]bool{},
	}
	var front config.Front
	if decoded {
		if len(bytes.TrimSpace(f.Text)) == 0 {
			f.Warnf(1, "the file is empty; write the lesson, or delete the file")
		}
		front = config.FrontMatter(f)
		d.page.Doc = markup.Parse(f, front.End)
	}
	if d.page.Doc == nil {
		d.page.Doc, d.unread = ast.NewDocument(), true
	}
	d.page.Summary, d.page.Labels = front.Summary, front.Labels
	d.convert(d.page.Doc)
	d.takeTitle(front.Title)
	d.nameCells()
	d.nameHeadings()
	return d
}

// convert puts this package's nodes in place below parent, and notes the
// headings and links.
func (d *document) convert(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; {
		next := n.NextSibling()
		switch n := n.(type) {
		case *ast.FencedCodeBlock:
			d.convertFence(n)
		case *ast.CodeSpan:
			d.convertSpan(n)
		case *ast.Blockquote:
			d.convert(n)
			d.convertQuote(n)
		case *ast.Heading:
			d.headings = append(d.headings, n)
			d.convert(n)
		case *ast.Link:
			d.links = append(d.links, link{n, markup.Unescape(n.Destination), d.Line(n.Pos())})
			d.convert(n)
		case *ast.Image:
			d.links = append(d.links, link{n, markup.Unescape(n.Destination), d.Line(n.Pos())})
			d.convert(n)
		case *ast.LinkReferenceDefinition:
			parent.RemoveChild(parent, n)
		default:
			d.convert(n)
		}
		n = next
	}
}

// replace puts n where old is.
func replace(old, n ast.Node) {
	n.SetPos(old.Pos())
	old.Parent().ReplaceChild(old.Parent(), old, n)
}

// moveChildren appends the children of from to those of to.
func moveChildren(to, from ast.Node) {
	for from.HasChildren() {
		to.AppendChild(to, from.FirstChild())
	}
}

// literal returns a node that shows s as it is.
func literal(s string) ast.Node {
	n := ast.NewString([]byte(s))
	n.SetRaw(true)
	return n
}

func (d *document) convertFence(n *ast.FencedCodeBlock) {
	if n.Info == nil {
		return
	}
	attributes, ok := fence.CutGo(string(n.Info.Value(d.Text)))
	if !ok {
		return
	}
	cell, errs := fence.Parse(attributes)
	cell.File, cell.Line = d.Name, d.Line(n.Pos())
	cell.Code = d.code(n.Lines())
	for _, err := range errs {
		d.Errorf(cell.Line, "%v", err)
	}
	if len(errs) > 0 {
		d.unknown[cell.ID] = true
	}
	node := &Cell{ID: cell.ID, Index: len(d.cells)}
	replace(n, node)
	d.cells, d.page.Cells = append(d.cells, node), append(d.page.Cells, cell)
}

// code returns the body of a fence, without the space that ends it.
func (d *document) code(lines *text.Segments) string {
	if lines.Len() == 0 {
		return ""
	}
	var b strings.Builder
	b.Grow(lines.At(lines.Len()-1).Stop - lines.At(0).Start)
	for i := range lines.Len() {
		line := lines.At(i)
		b.Write(line.Value(d.Text))
	}
	return strings.TrimRight(b.String(), " \t\n")
}

func (d *document) convertQuote(quote *ast.Blockquote) {
	marker, ok := quote.FirstChild().(*markup.Marker)
	if !ok {
		return
	}
	var node ast.Node = &Callout{Marker: Marker(strings.ToLower(marker.Word))}
	if marker.Word == "EXERCISE" {
		node = &Exercise{Title: d.plainText(marker, "an exercise's title")}
	}
	quote.RemoveChild(quote, marker)
	moveChildren(node, quote)
	replace(quote, node)
}

// plainText returns the text of n, for a place where no value can be shown.
func (d *document) plainText(n ast.Node, place string) string {
	return d.page.Text(n, func(v *Value) string {
		d.refuseValue(v, place)
		return "…"
	})
}

// takeTitle moves the first # heading out of the document. Beside a title in
// the front matter, only a heading that opens the file counts.
func (d *document) takeTitle(title string) {
	page := d.page
	for _, h := range d.headings {
		if h.Level == 1 && h.Parent() == page.Doc && (title == "" || h.PreviousSibling() == nil) {
			page.Doc.RemoveChild(page.Doc, h)
			page.Top, page.Title = h, d.plainText(h, "the title")
			break
		}
	}
	page.Title = cmp.Or(title, page.Title, page.Slug)
	if page.Top == nil {
		page.Top = ast.NewHeading(1)
		d.headings = append(d.headings, page.Top)
	}
	if !page.Top.HasChildren() {
		page.Top.AppendChild(page.Top, literal(page.Title))
	}
}
