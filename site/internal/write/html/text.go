package html

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
)

// heading puts the link beside the heading, where it does not add to the heading's spoken name.
func (w *writer) heading(n *ast.Heading) {
	id, level := block.HeadingID(n), strconv.Itoa(n.Level)
	if n != w.page.Top {
		w.Put(`<div class="heading">`)
	}
	w.Put(`<h%s id="%s">`, level, id)
	w.children(n)
	w.Put(`</h%s>`, level)
	if block.IsOptional(n) {
		w.Put(`<span class="tag">%s</span>`, w.say("page.optional"))
	}
	if n != w.page.Top {
		w.onScreen(`<a class="heading-link" href="#%s" aria-label="%s"></a>`, id, w.say("page.link", w.page.Text(n)))
		w.Put("</div>\n")
		w.staleNotice(id)
	}
}

func (w *writer) staleNotice(section string) {
	if w.page.Stale[section] {
		w.Put(`<p class="notice stale" role="note">%s</p>`+"\n", w.say("page.stale"))
	}
}

// within writes the children of n between two pieces of markup.
func (w *writer) within(opening string, n ast.Node, closing string) {
	w.WriteString(opening)
	w.children(n)
	w.WriteString(closing)
}

// emphasis tells the style sheet of Hangul, which has no italics. A Latin title in Korean text keeps them.
func (w *writer) emphasis(n *ast.Emphasis) {
	switch {
	case n.Level == 2:
		w.within("<strong>", n, "</strong>")
	case strings.ContainsFunc(w.page.Text(n), func(r rune) bool { return unicode.Is(unicode.Hangul, r) }):
		w.within(`<em class="hangul">`, n, "</em>")
	default:
		w.within("<em>", n, "</em>")
	}
}

func (w *writer) table(n *gfm.Table) {
	w.within(`<div class="table-box" tabindex="0"><table>`+"\n", n, "</table></div>\n")
}

// tableCell stands in for goldmark's renderer, which changes the node. Other pages may share it.
func (w *writer) tableCell(n *gfm.TableCell) {
	tag := "td" // also for an empty corner, as it heads nothing
	if n.Parent().Kind() == gfm.KindTableHeader && n.HasChildren() {
		tag = "th"
	}
	if n.Alignment == gfm.AlignNone {
		w.Put("<%s>", tag)
	} else {
		w.Put(`<%s style="text-align:%s">`, tag, n.Alignment.String())
	}
	w.children(n)
	w.Put("</%s>\n", tag)
}

func (w *writer) checkBox(n *gfm.TaskCheckBox) {
	switch {
	case w.Paper && n.IsChecked:
		w.Put("☑ ")
	case w.Paper:
		w.Put("☐ ")
	case n.IsChecked:
		w.Put(`<input type="checkbox" disabled checked aria-label="%s"> `, w.say("page.done"))
	default:
		w.Put(`<input type="checkbox" disabled aria-label="%s"> `, w.say("page.to-do"))
	}
}

// unbroken is the most bytes of inline code, or of a value, that are kept on one line. That many fit a phone.
const unbroken = 26

func (w *writer) codeSpan(n *ast.CodeSpan) {
	var code strings.Builder
	for child := range w.page.Children(n) {
		if text, ok := child.(*ast.Text); ok {
			code.Write(text.Segment.Value(w.page.Source))
		}
	}
	if text := strings.ReplaceAll(code.String(), "\n", " "); len(text) > unbroken {
		w.Put(`<code class="long">%s</code>`, text)
	} else {
		w.Put(`<code>%s</code>`, text)
	}
}

func (w *writer) value(n *block.Value) {
	class, text := "value", w.page.Value(n)
	if len(text) > unbroken {
		class += " long"
	}
	w.Put(`<span class="%s" title="%s">%s</span>`, class, w.say("page.value", n.Expr), text)
}
