package markdown

import (
	"fmt"

	"example.com/boardbook/site/internal/block"
)

func (w *Writer) callout(n *block.Callout) string {
	title := w.Page.CalloutTitle(n)
	if n.Spoils() {
		return fmt.Sprintf("<details><summary>%s</summary>\n\n%s\n\n</details>", Escape(title), w.blocks(n))
	}
	return quote("**" + Escape(title) + "**\n\n" + w.blocks(n))
}
