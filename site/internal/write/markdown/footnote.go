package markdown

import (
	"fmt"

	"example.com/boardbook/site/internal/block"
)

// Jupyter has no footnotes, so they are written as links.

func (*Writer) footnoteMark(n *block.FootnoteMark) string {
	return fmt.Sprintf(`<sup><a id="%s"></a>[%d](#%s)</sup>`, n.Anchor(), n.Note.Number, n.Note.Anchor())
}

func (w *Writer) footnotes(n *block.Footnotes) string { return "---\n\n" + w.blocks(n) }

func (w *Writer) footnote(n *block.Footnote) string {
	head := fmt.Sprintf(`<a id="%s"></a>`, n.Anchor())
	for _, mark := range n.Back {
		head += fmt.Sprintf("[↑](#%s) ", mark.Anchor())
	}
	if first := n.FirstChild(); first != nil && (first.FirstChild() == nil || first.FirstChild().Type() == n.Type()) {
		head += "\n\n" // a list or a listing cannot start in mid-line
	}
	marker := fmt.Sprintf("%d. ", n.Number)
	return prefixLines(head+w.blocks(n), marker, fmt.Sprintf("%*s", len(marker), ""))
}
