package html

import "example.com/boardbook/site/internal/block"

func (w *writer) callout(n *block.Callout) {
	kind := string(n.Marker)
	if n.Spoils() && w.Paper {
		w.paperSpoiler(n, w.page.CalloutTitle(n))
		return
	}
	if n.Spoils() {
		w.Put(`<details class="%s"><summary>%s</summary>`+"\n", kind, w.page.CalloutTitle(n))
		w.children(n)
		w.Put("</details>\n")
		return
	}
	if n.Folds || kind == "important" || kind == "caution" {
		w.need("asides")
	}
	box, title := "div", "p"
	folds := n.Folds && !w.Paper
	if folds {
		box, title = "details", "summary"
	}
	w.Put(`<%s class="callout %s"`, box, kind)
	if !folds {
		w.Put(` role="note"`)
	} else if n.Open {
		w.Put(` open="open"`)
	}
	w.Put(`><%s class="callout-title">`, title)
	if n.Titled { // the colour and the icon say what kind it is, but not to a screen reader
		w.Put(`<span><span class="visually-hidden">%s: </span>`, w.page.CalloutTitle(n))
		w.within("", n.FirstChild(), "</span>")
	} else {
		w.Put("%s", w.page.CalloutTitle(n))
	}
	w.Put("</%s>\n", title)
	for child := range w.page.Children(n) {
		if !n.Titled || child != n.FirstChild() {
			w.node(child)
		}
	}
	w.Put("</%s>\n", box)
}
