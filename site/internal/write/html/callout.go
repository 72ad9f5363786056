package html

import "example.com/boardbook/site/internal/block"

func (w *writer) callout(n *block.Callout) {
	kind, title := string(n.Marker), w.page.CalloutTitle(n)
	if n.Spoils() {
		w.Put(`<details class="%s"><summary>%s</summary>`+"\n", kind, title)
		w.children(n)
		w.Put("</details>\n")
		return
	}
	w.Put(`<div class="callout %s" role="note"><p class="callout-title">%s</p>`+"\n", kind, title)
	w.children(n)
	w.Put("</div>\n")
}
