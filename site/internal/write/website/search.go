package website

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/write/html"
)

// The search index is the book's text, section by section. Korean is matched
// by substring, which no list of words could serve. web/book/match.ts reads it.

type searchLesson struct {
	Href     string          `json:"href"` // from the language's folder
	Title    string          `json:"title"`
	Sections []searchSection `json:"sections"`
}

type searchSection struct {
	ID      string `json:"id"` // empty for the text before the first section
	Heading string `json:"heading"`
	Text    string `json:"text"`
	Code    string `json:"code"`
}

// searchPath has no hash in it, or every page would change with any page's text.
func (e *edition) searchPath() string { return "data/search-" + e.Lang + ".js" }

func searchIndex(pages []*rendered) []byte {
	size := len(dataOpen) + len("[]") + len(dataClose)
	for _, page := range pages {
		size += len(page.search) + len(",")
	}
	index := append(make([]byte, 0, size), dataOpen+"["...)
	for i, page := range pages {
		if i > 0 {
			index = append(index, ',')
		}
		index = append(index, page.search...)
	}
	return append(index, "]"+dataClose...)
}

// searchEntry returns the lesson's part of the index. It leaves out what the
// reader cannot see, and the hints and solutions, which a result would give away.
func (a *article) searchEntry(e entry) []byte {
	c := collector{article: a}
	c.text = append(c.text, a.source.Summary)
	c.section(a.source.Doc, "", e.Title)
	return toJSON(searchLesson{Href: e.Href(), Title: e.Title, Sections: c.sections})
}

// A collector gathers the text of sections.
type collector struct {
	*article
	sections   []searchSection
	current    int // the section to which text and code belong
	text, code []string
}

// section collects a node as a section. Headings inside it start further ones.
func (c *collector) section(n ast.Node, id, heading string) {
	c.start(id, heading)
	c.blocks(n)
	c.flush()
}

func (c *collector) start(id, heading string) {
	c.current = len(c.sections)
	c.sections = append(c.sections, searchSection{ID: id, Heading: heading})
}

func (c *collector) flush() {
	s := &c.sections[c.current]
	s.Text = strings.TrimSpace(strings.Join(slices.Insert(c.text, 0, s.Text), " "))
	s.Code = strings.TrimSpace(strings.Join(slices.Insert(c.code, 0, s.Code), "\n"))
	c.text, c.code = c.text[:0], c.code[:0]
}

func (c *collector) blocks(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Heading:
			c.flush()
			c.start(html.HeadingID(n), c.article.Text(n))
		case *block.Exercise:
			c.flush()
			outer := c.current
			c.section(n, n.Anchor(), n.Title)
			c.current = outer
		case *block.Callout:
			if !html.Folded(n) {
				c.blocks(n)
			}
		case *block.Cell:
			cell := c.run.Cells[n.Index]
			c.add(cell.Caption)
			if cell.Mode != notebook.Hide {
				c.code = append(append(c.code, cell.Code), cell.From...)
			}
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			c.code = append(c.code, string(n.Lines().Value(c.source.Source)))
		case *ast.Paragraph, *ast.TextBlock, *gfm.TableCell:
			c.add(c.article.Text(n))
		default:
			c.blocks(n)
		}
	}
}

func (c *collector) add(text string) {
	if text != "" {
		c.text = append(c.text, text)
	}
}
