// Package html writes a lesson's blocks as HTML.
package html

import (
	"html/template"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/read/lesson"
)

// An Article renders the text of one lesson. It takes over from goldmark for
// the nodes in [Article.RegisterFuncs].
type Article struct {
	Source    *lesson.Page
	Run       notebook.Executed
	Labels    output.Labels
	Say       func(string, ...any) string
	Recording func(cell string) string
	*Buffer
}

// Render returns the opening heading and the rest.
func (a *Article) Render() (top, body template.HTML, err error) {
	a.Buffer = buffers.Get().(*Buffer)
	defer buffers.Put(a.Buffer)
	a.Reset()
	r := renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(a, 0),
		util.Prioritized(extension.NewTableHTMLRenderer(), 1),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 1),
		util.Prioritized(html.NewRenderer(), 2),
	))
	if err := r.Render(a.Buffer, a.Source.Source, a.Source.Top); err != nil {
		return "", "", err
	}
	split := a.Len()
	a.staleNotice("")
	err = r.Render(a.Buffer, a.Source.Source, a.Source.Doc)
	all := template.HTML(a.String())
	return all[:split], all[split:], err
}

// RegisterFuncs implements renderer.NodeRenderer.
func (a *Article) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	around(r, ast.KindHeading, a.openHeading, a.closeHeading)
	r.Register(ast.KindCodeSpan, a.codeSpan)
	around(r, ast.KindEmphasis, a.openEmphasis, a.closeEmphasis)
	around(r, ast.KindFencedCodeBlock, a.listing, nil)
	around(r, ast.KindCodeBlock, a.listing, nil)
	around(r, gfm.KindTable, a.openTable, a.closeTable)
	around(r, gfm.KindTableCell, a.openTableCell, a.closeTableCell)
	around(r, gfm.KindTaskCheckBox, a.checkBox, nil)
	around(r, block.KindCell, a.cell, nil)
	around(r, block.KindValue, a.inlineValue, nil)
	around(r, block.KindCallout, a.openCallout, a.closeCallout)
	around(r, block.KindExercise, a.openExercise, a.closeExercise)
}

// around registers what to write before a node's children and, unless it is nil, after them.
func around[Node ast.Node](r renderer.NodeRendererFuncRegisterer, kind ast.NodeKind, before, after func(Node)) {
	r.Register(kind, func(_ util.BufWriter, _ []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			before(n.(Node))
		} else if after != nil {
			after(n.(Node))
		}
		return ast.WalkContinue, nil
	})
}

func HeadingID(n *ast.Heading) string {
	value, _ := n.AttributeString("id")
	id, _ := value.([]byte)
	return string(id)
}

func (a *Article) openHeading(n *ast.Heading) {
	if n != a.Source.Top {
		a.Put(`<div class="heading">`)
	}
	a.Put(`<h%s id="%s">`, strconv.Itoa(n.Level), HeadingID(n))
}

// closeHeading puts the link beside the heading, where it does not add to the heading's spoken name.
func (a *Article) closeHeading(n *ast.Heading) {
	a.Put(`</h%s>`, strconv.Itoa(n.Level))
	if n != a.Source.Top {
		id := HeadingID(n)
		a.Put(`<a class="heading-link" href="#%s" aria-label="%s"></a></div>`+"\n", id, a.Say("page.link", a.Text(n)))
		a.staleNotice(id)
	}
}

func (a *Article) staleNotice(section string) {
	if a.Source.Stale[section] {
		a.Put(`<p class="notice stale" role="note">%s</p>`+"\n", a.Labels("page.stale"))
	}
}

// openEmphasis tells the style sheet of Hangul, which has no italics. A Latin title in Korean text keeps them.
func (a *Article) openEmphasis(n *ast.Emphasis) {
	switch {
	case n.Level == 2:
		a.Put("<strong>")
	case strings.ContainsFunc(a.Text(n), func(r rune) bool { return unicode.Is(unicode.Hangul, r) }):
		a.Put(`<em class="hangul">`)
	default:
		a.Put("<em>")
	}
}

func (a *Article) closeEmphasis(n *ast.Emphasis) {
	if n.Level == 2 {
		a.Put("</strong>")
	} else {
		a.Put("</em>")
	}
}

func (a *Article) openTable(*gfm.Table) {
	a.Put(`<div class="table-box" tabindex="0"><table>` + "\n")
}
func (a *Article) closeTable(*gfm.Table) { a.Put("</table></div>\n") }

// openTableCell stands in for goldmark's renderer, which changes the node. Other pages may share it.
func (a *Article) openTableCell(n *gfm.TableCell) {
	if n.Alignment == gfm.AlignNone {
		a.Put("<%s>", tableCellTag(n))
	} else {
		a.Put(`<%s style="text-align:%s">`, tableCellTag(n), n.Alignment.String())
	}
}

func (a *Article) closeTableCell(n *gfm.TableCell) { a.Put("</%s>\n", tableCellTag(n)) }

// tableCellTag makes an empty corner a plain cell, as it heads nothing.
func tableCellTag(n *gfm.TableCell) string {
	if n.Parent().Kind() == gfm.KindTableHeader && n.HasChildren() {
		return "th"
	}
	return "td"
}

func (a *Article) checkBox(n *gfm.TaskCheckBox) {
	if n.IsChecked {
		a.Put(`<input type="checkbox" disabled checked aria-label="%s"> `, a.Labels("page.done"))
	} else {
		a.Put(`<input type="checkbox" disabled aria-label="%s"> `, a.Labels("page.to-do"))
	}
}

// unbroken is the most bytes of inline code, or of a value, that are kept on one line. That many fit a phone.
const unbroken = 26

func (a *Article) codeSpan(_ util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	var code strings.Builder
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if text, ok := child.(*ast.Text); ok {
			code.Write(text.Segment.Value(source))
		}
	}
	if text := strings.ReplaceAll(code.String(), "\n", " "); len(text) > unbroken {
		a.Put(`<code class="long">%s</code>`, text)
	} else {
		a.Put(`<code>%s</code>`, text)
	}
	return ast.WalkSkipChildren, nil
}

func (a *Article) inlineValue(n *block.Value) {
	class, text := "value", a.value(n)
	if len(text) > unbroken {
		class += " long"
	}
	a.Put(`<span class="%s" title="%s">%s</span>`, class, a.Say("page.value", n.Expr), text)
}

func (a *Article) value(n *block.Value) string {
	if text, ok := a.Run.Results[n.Cell].Value(n.Expr); ok {
		return text
	}
	return "…"
}

// text returns a node's inline content as plain text, with its values filled in.
func (a *Article) Text(n ast.Node) string { return a.Source.Text(n, a.value) }

// Folded reports whether a callout opens on request.
func Folded(n *block.Callout) bool { return n.Marker == block.Hint || n.Marker == block.Solution }

func (a *Article) openCallout(n *block.Callout) {
	kind := string(n.Marker)
	title := a.Labels("callout." + kind)
	if number, of := hintNumber(n); of > 1 {
		title = a.Say("callout.hint-number", number)
	}
	if Folded(n) {
		a.Put(`<details class="%s"><summary>%s</summary>`+"\n", kind, title)
	} else {
		a.Put(`<div class="callout %s" role="note"><p class="callout-title">%s</p>`+"\n", kind, title)
	}
}

func (a *Article) closeCallout(n *block.Callout) {
	if Folded(n) {
		a.Put("</details>\n")
	} else {
		a.Put("</div>\n")
	}
}

// hintNumber returns a hint's place among those of its exercise, and zeros for another callout.
func hintNumber(n *block.Callout) (number, of int) {
	if n.Marker != block.Hint {
		return 0, 0
	}
	for sibling := n.Parent().FirstChild(); sibling != nil; sibling = sibling.NextSibling() {
		if callout, ok := sibling.(*block.Callout); ok && callout.Marker == block.Hint {
			of++
			if callout == n {
				number = of
			}
		}
	}
	return number, of
}

func (a *Article) openExercise(n *block.Exercise) {
	level, number := 2, 0
	for _, h := range a.Source.Headings {
		if h.Exercise != "" {
			number++
		}
		if h.Exercise == n.ID {
			level = min(h.Level, 6)
			break
		}
	}
	tag := "h" + strconv.Itoa(level)
	a.Put(`<section class="exercise" id="%s" data-exercise="%s"><%s class="exercise-title">`, n.Anchor(), n.ID, tag)
	a.Put(`<a class="exercise-number" href="#%s">%s</a> %s</%s>`+"\n",
		n.Anchor(), a.Say("page.exercise", number), n.Title, tag)
}

func (a *Article) closeExercise(*block.Exercise) { a.Put("</section>\n") }

// Description returns the summary, or else the start of the first paragraph, or else the title.
func (a *Article) Description() string {
	if a.Source.Summary != "" {
		return a.Source.Summary
	}
	for n := a.Source.Doc.FirstChild(); n != nil; n = n.NextSibling() {
		if n.Kind() != ast.KindParagraph {
			continue
		}
		if text := a.Text(n); text != "" {
			return shorten(text, 160)
		}
	}
	return a.Source.Title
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
