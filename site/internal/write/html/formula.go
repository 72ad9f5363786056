package html

import (
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
)

// formula puts what may be wider than a phone in a box that scrolls, since MathML does not wrap.
func (w *writer) formula(n *block.Formula) {
	if n.Math == nil {
		w.Put(`<code class="long">%s</code>`, n.Typed)
		return
	}
	w.need("formulas")
	switch {
	case n.Display:
		w.Put(`<span class="formula-box display" tabindex="0">`)
	case utf8.RuneCountInString(n.Words()) > unbroken:
		w.Put(`<span class="formula-box" tabindex="0">`)
	default:
		w.Put(`<span class="formula">`)
	}
	if block.Inside(n, ast.KindHeading, ast.KindLink, gfm.KindTableHeader, block.KindQuestion) {
		w.WriteString(n.Math.NamedMathML())
	} else {
		w.WriteString(n.Math.MathML())
	}
	w.Put(`</span>`)
}
