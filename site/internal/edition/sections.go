package edition

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
)

// A Section is the plain text from one heading to the next, or of one exercise.
type Section struct {
	ID      string `json:"id"` // its anchor; empty for the text before the first section
	Heading string `json:"heading"`
	Text    string `json:"text"`
	Code    string `json:"code"`

	// Terms are the few words in bold, which is how a text marks what it defines.
	Terms []string `json:"terms,omitempty"`

	// Held has what predictions hold back, each part under the anchor that shows
	// it. Text and Code lack it.
	Held []Section `json:"held,omitempty"`

	// Spoils says that a prediction holds it back, so a result must not quote it.
	Spoils bool `json:"spoils,omitempty"`
}

// Sections returns the page's text for searching. It leaves out what the reader
// cannot see, and each [block.Spoiler] that a result would give away.
func (p *Page) Sections() []Section {
	c := collector{page: p, text: []string{p.Summary}}
	c.section(p.Doc, "", p.Title)
	return c.sections
}

// A collector gathers the text of sections.
type collector struct {
	page       *Page
	sections   []Section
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
	c.sections = append(c.sections, Section{ID: id, Heading: heading})
}

func (c *collector) flush() {
	s := &c.sections[c.current]
	s.Text = strings.TrimSpace(strings.Join(slices.Insert(c.text, 0, s.Text), " "))
	s.Code = strings.TrimSpace(strings.Join(slices.Insert(c.code, 0, s.Code), "\n"))
	c.text, c.code = c.text[:0], c.code[:0]
}

func (c *collector) blocks(parent ast.Node) {
	for n := range c.page.Children(parent) {
		if n, ok := n.(block.Spoiler); ok && n.Spoils() {
			continue
		}
		switch n := n.(type) {
		case *ast.Heading:
			c.flush()
			c.start(block.HeadingID(n), c.page.Text(n))
		case *block.Exercise:
			c.flush()
			outer := c.current
			c.section(n, n.Anchor(), n.Title)
			c.current = outer
		case *block.Prediction:
			c.held(n)
		case *block.Cell:
			cell := c.page.Cell(n)
			c.add(cell.Caption)
			if cell.Mode != notebook.Hide {
				c.code = append(append(c.code, cell.Code), cell.From...)
				c.sections = append(c.sections, c.page.twinSections(cell)...)
			}
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			if named := block.NameOf(n); named != nil {
				c.add(named.Caption)
			}
			_, code := block.Listing(n, c.page.Source)
			c.code = append(c.code, code)
		case *ast.Paragraph, *ast.TextBlock, *gfm.TableCell:
			c.add(c.page.Text(n))
			c.imageTitles(n)
			c.terms(n)
		case block.Worded:
			c.add(n.Words())
			c.blocks(n)
		default:
			c.blocks(n)
		}
	}
}

func (c *collector) held(n *block.Prediction) {
	if !n.HasChildren() {
		return
	}
	part := collector{page: c.page}
	part.section(n, n.HeldAnchor(), "")
	for i := range part.sections {
		part.sections[i].Spoils = true
	}
	held, s := part.sections[0], &c.sections[c.current]
	nested := held.Held
	s.Terms = append(s.Terms, held.Terms...)
	held.Held, held.Terms = nil, nil
	s.Held = append(append(s.Held, held), nested...)
	c.sections = append(c.sections, part.sections[1:]...) // its exercises and twins
}

// imageTitles collects the titles below a node, which are the captions of figures.
func (c *collector) imageTitles(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if image, ok := n.(*ast.Image); ok {
			c.add(block.Unescape(image.Title))
		}
		c.imageTitles(n)
	}
}

// terms collects a paragraph's bold words, but not a bold sentence or lead-in.
func (c *collector) terms(paragraph ast.Node) {
	const mostWords = 4
	for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
		if bold, ok := n.(*ast.Emphasis); !ok || bold.Level != 2 {
			continue
		}
		term := c.page.Text(n)
		if len(strings.Fields(term)) <= mostWords && !strings.ContainsAny(term, ".:?!") {
			c.sections[c.current].Terms = append(c.sections[c.current].Terms, term)
		}
	}
}

func (c *collector) add(text string) {
	if text != "" {
		c.text = append(c.text, text)
	}
}
