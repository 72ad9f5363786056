package markdown

import (
	"fmt"
	"strings"

	"example.com/boardbook/site/internal/block"
)

func (w *Writer) callout(n *block.Callout) string {
	title := Escape(w.Page.CalloutTitle(n))
	if n.Spoils() {
		return fmt.Sprintf("<details><summary>%s</summary>\n\n%s\n\n</details>", title, w.blocks(n))
	}
	var body []string
	for child := range w.Page.Children(n) {
		if text := w.Node(child); n.Titled && child == n.FirstChild() {
			title += ": " + text
		} else if text != "" {
			body = append(body, text)
		}
	}
	text := strings.Join(body, "\n\n")
	switch {
	case n.Folds: // the empty lines let the title be Markdown
		tag := map[bool]string{false: "<details>", true: "<details open>"}[n.Open]
		return fmt.Sprintf("%s<summary>\n\n%s\n\n</summary>\n\n%s\n\n</details>", tag, title, text)
	case n.Titled:
		return quote(Emphasise(title, 2) + "\n\n" + text)
	}
	return quote("**" + title + "**\n\n" + text)
}
