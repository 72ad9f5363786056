package html

import (
	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
)

func (w *writer) paragraph(n *ast.Paragraph) {
	image := block.Figure(n)
	if image == nil {
		w.within("<p>", n, "</p>\n")
		return
	}
	w.need("asides")
	w.within(`<figure class="illustration">`, n, "")
	if len(image.Title) > 0 {
		w.Put("<figcaption>%s", block.Unescape(image.Title))
	} else { // a screen reader has just said it, as the description
		w.Put(`<figcaption aria-hidden="true">%s`, w.page.Text(image))
	}
	w.Put("</figcaption></figure>\n")
}
