package html

import (
	"strconv"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
)

func (w *writer) footnoteMark(n *block.FootnoteMark) {
	w.need("asides")
	w.Put(`<sup class="footnote-mark"><a id="%s" href="#%s" role="doc-noteref" aria-label="%s">%s</a></sup>`,
		n.Anchor(), n.Note.Anchor(), w.say("footnote.mark", n.Note.Number), strconv.Itoa(n.Note.Number))
}

func (w *writer) footnotes(n *block.Footnotes) {
	w.Put(`<ol class="footnotes" aria-label="%s">`+"\n", w.say("footnote.list"))
	w.within("", n, "</ol>\n")
}

// footnote ends the note's last paragraph with the links back to its marks.
func (w *writer) footnote(n *block.Footnote) {
	w.Put(`<li id="%s" value="%s">`, n.Anchor(), strconv.Itoa(n.Number))
	var last ast.Node
	for child := range w.page.Children(n) {
		if child.NextSibling() == nil && child.Kind() == ast.KindParagraph {
			last = child
		} else {
			w.node(child)
		}
	}
	if w.Put("<p>"); last != nil {
		w.children(last)
	}
	for _, mark := range n.Back {
		w.Put(` <a class="footnote-back" href="#%s" role="doc-backlink" aria-label="%s">↑</a>`, mark.Anchor(), w.say("footnote.back", n.Number))
	}
	w.Put("</p></li>\n")
}
