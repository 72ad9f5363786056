package markdown

import (
	"regexp"
	"strings"

	gfm "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
)

// texHazard matches a comment, and what a program that does not know formulas
// would take for a tag, a link or a column. It also matches escapes, to pass over them.
var texHazard = regexp.MustCompile(`\\.|%.*\n|<[A-Za-z/!?]|\]\(|\|`)

// formula writes TeX on one line, so that no part of it starts a block.
func (w *Writer) formula(n *block.Formula) string {
	if n.Math == nil {
		return Escape(strings.Join(strings.Fields(n.Typed), " "))
	}
	inTable := block.Inside(n, gfm.KindTableCell)
	source := texHazard.ReplaceAllStringFunc(n.TeX, func(match string) string {
		switch {
		case match[0] == '%':
			return " "
		case match[0] == '<' || match[0] == ']':
			return match[:1] + " " + match[1:]
		case inTable && match == "|":
			return `\vert `
		case inTable && match == `\|`:
			return `\Vert `
		}
		return match
	})
	dollars := "$"
	if n.Display {
		dollars = "$$"
	}
	if source = strings.Join(strings.Fields(source), " "); strings.HasSuffix(source, `\`) {
		source += " {}" // or it would escape the dollar
	}
	return dollars + source + dollars
}
