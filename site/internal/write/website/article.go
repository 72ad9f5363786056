package website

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

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/read/lesson"
)

// An article renders the text of one lesson. It takes over from goldmark for
// the nodes in [article.RegisterFuncs].
type article struct {
	*rendered
	edition *edition
	labels  output.Labels
	*buffer
}

func newArticle(e *edition, page *rendered, labels output.Labels) *article {
	return &article{rendered: page, edition: e, labels: labels}
}

// render returns the opening heading and the rest.
func (a *article) render() (top, body template.HTML, err error) {
	a.buffer = buffers.Get().(*buffer)
	defer buffers.Put(a.buffer)
	a.Reset()
	r := renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(a, 0),
		util.Prioritized(extension.NewTableHTMLRenderer(), 1),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 1),
		util.Prioritized(html.NewRenderer(), 2),
	))
	if err := r.Render(a.buffer, a.source.Source, a.source.Top); err != nil {
		return "", "", err
	}
	split := a.Len()
	a.staleNotice("")
	err = r.Render(a.buffer, a.source.Source, a.source.Doc)
	all := template.HTML(a.String())
	return all[:split], all[split:], err
}

// RegisterFuncs implements renderer.NodeRenderer.
func (a *article) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	around(r, ast.KindHeading, a.openHeading, a.closeHeading)
	r.Register(ast.KindCodeSpan, a.codeSpan)
	around(r, ast.KindEmphasis, a.openEmphasis, a.closeEmphasis)
	around(r, ast.KindFencedCodeBlock, a.listing, nil)
	around(r, ast.KindCodeBlock, a.listing, nil)
	around(r, gfm.KindTable, a.openTable, a.closeTable)
	around(r, gfm.KindTableCell, a.openTableCell, a.closeTableCell)
	around(r, gfm.KindTaskCheckBox, a.checkBox, nil)
	around(r, lesson.KindCell, a.cell, nil)
	around(r, lesson.KindValue, a.inlineValue, nil)
	around(r, lesson.KindCallout, a.openCallout, a.closeCallout)
	around(r, lesson.KindExercise, a.openExercise, a.closeExercise)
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

func headingID(n *ast.Heading) string {
	value, _ := n.AttributeString("id")
	id, _ := value.([]byte)
	return string(id)
}

func (a *article) openHeading(n *ast.Heading) {
	if n != a.source.Top {
		a.write(`<div class="heading">`)
	}
	a.write(`<h%s id="%s">`, strconv.Itoa(n.Level), headingID(n))
}

// closeHeading puts the link beside the heading, where it does not add to the heading's spoken name.
func (a *article) closeHeading(n *ast.Heading) {
	a.write(`</h%s>`, strconv.Itoa(n.Level))
	if n != a.source.Top {
		id := headingID(n)
		a.write(`<a class="heading-link" href="#%s" aria-label="%s"></a></div>`+"\n", id, a.edition.Say("page.link", a.text(n)))
		a.staleNotice(id)
	}
}

func (a *article) staleNotice(section string) {
	if a.source.Stale[section] {
		a.write(`<p class="notice stale" role="note">%s</p>`+"\n", a.labels("page.stale"))
	}
}

// openEmphasis tells the style sheet of Hangul, which has no italics. A Latin title in Korean text keeps them.
func (a *article) openEmphasis(n *ast.Emphasis) {
	switch {
	case n.Level == 2:
		a.write("<strong>")
	case strings.ContainsFunc(a.text(n), func(r rune) bool { return unicode.Is(unicode.Hangul, r) }):
		a.write(`<em class="hangul">`)
	default:
		a.write("<em>")
	}
}

func (a *article) closeEmphasis(n *ast.Emphasis) {
	if n.Level == 2 {
		a.write("</strong>")
	} else {
		a.write("</em>")
	}
}

func (a *article) openTable(*gfm.Table) {
	a.write(`<div class="table-box" tabindex="0"><table>` + "\n")
}
func (a *article) closeTable(*gfm.Table) { a.write("</table></div>\n") }

// openTableCell stands in for goldmark's renderer, which changes the node. Other pages may share it.
func (a *article) openTableCell(n *gfm.TableCell) {
	if n.Alignment == gfm.AlignNone {
		a.write("<%s>", tableCellTag(n))
	} else {
		a.write(`<%s style="text-align:%s">`, tableCellTag(n), n.Alignment.String())
	}
}

func (a *article) closeTableCell(n *gfm.TableCell) { a.write("</%s>\n", tableCellTag(n)) }

// tableCellTag makes an empty corner a plain cell, as it heads nothing.
func tableCellTag(n *gfm.TableCell) string {
	if n.Parent().Kind() == gfm.KindTableHeader && n.HasChildren() {
		return "th"
	}
	return "td"
}

func (a *article) checkBox(n *gfm.TaskCheckBox) {
	if n.IsChecked {
		a.write(`<input type="checkbox" disabled checked aria-label="%s"> `, a.labels("page.done"))
	} else {
		a.write(`<input type="checkbox" disabled aria-label="%s"> `, a.labels("page.to-do"))
	}
}

// unbroken is the most bytes of inline code, or of a value, that are kept on one line. That many fit a phone.
const unbroken = 26

func (a *article) codeSpan(_ util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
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
		a.write(`<code class="long">%s</code>`, text)
	} else {
		a.write(`<code>%s</code>`, text)
	}
	return ast.WalkSkipChildren, nil
}

func (a *article) inlineValue(n *lesson.Value) {
	class, text := "value", a.value(n)
	if len(text) > unbroken {
		class += " long"
	}
	a.write(`<span class="%s" title="%s">%s</span>`, class, a.edition.Say("page.value", n.Expr), text)
}

func (a *article) value(n *lesson.Value) string {
	if text, ok := a.run.Results[n.Cell].Value(n.Expr); ok {
		return text
	}
	return "…"
}

// text returns a node's inline content as plain text, with its values filled in.
func (a *article) text(n ast.Node) string { return a.source.Text(n, a.value) }

// folded reports whether a callout opens on request.
func folded(n *lesson.Callout) bool { return n.Marker == lesson.Hint || n.Marker == lesson.Solution }

func (a *article) openCallout(n *lesson.Callout) {
	kind := string(n.Marker)
	title := a.labels("callout." + kind)
	if number, of := hintNumber(n); of > 1 {
		title = a.edition.Say("callout.hint-number", number)
	}
	if folded(n) {
		a.write(`<details class="%s"><summary>%s</summary>`+"\n", kind, title)
	} else {
		a.write(`<div class="callout %s" role="note"><p class="callout-title">%s</p>`+"\n", kind, title)
	}
}

func (a *article) closeCallout(n *lesson.Callout) {
	if folded(n) {
		a.write("</details>\n")
	} else {
		a.write("</div>\n")
	}
}

// hintNumber returns a hint's place among those of its exercise, and zeros for another callout.
func hintNumber(n *lesson.Callout) (number, of int) {
	if n.Marker != lesson.Hint {
		return 0, 0
	}
	for sibling := n.Parent().FirstChild(); sibling != nil; sibling = sibling.NextSibling() {
		if callout, ok := sibling.(*lesson.Callout); ok && callout.Marker == lesson.Hint {
			of++
			if callout == n {
				number = of
			}
		}
	}
	return number, of
}

func (a *article) openExercise(n *lesson.Exercise) {
	level, number := 2, 0
	for _, h := range a.source.Headings {
		if h.Exercise != "" {
			number++
		}
		if h.Exercise == n.ID {
			level = min(h.Level, 6)
			break
		}
	}
	tag := "h" + strconv.Itoa(level)
	a.write(`<section class="exercise" id="%s" data-exercise="%s"><%s class="exercise-title">`, n.Anchor(), n.ID, tag)
	a.write(`<a class="exercise-number" href="#%s">%s</a> %s</%s>`+"\n",
		n.Anchor(), a.edition.Say("page.exercise", number), n.Title, tag)
}

func (a *article) closeExercise(*lesson.Exercise) { a.write("</section>\n") }

// description returns the summary, or else the start of the first paragraph, or else the title.
func (a *article) description() string {
	if a.source.Summary != "" {
		return a.source.Summary
	}
	for n := a.source.Doc.FirstChild(); n != nil; n = n.NextSibling() {
		if n.Kind() != ast.KindParagraph {
			continue
		}
		if text := a.text(n); text != "" {
			return shorten(text, 160)
		}
	}
	return a.source.Title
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
