package html

import (
	"strconv"

	"example.com/boardbook/site/internal/block"
)

func (w *writer) exercise(n *block.Exercise) {
	place := w.page.Exercise(n.ID)
	tag := "h" + strconv.Itoa(place.Level)
	w.Put(`<section class="exercise" id="%s"`, n.Anchor())
	if !n.Paper { // scripts look for the cells of whatever has this attribute
		w.Put(` data-exercise="%s"`, n.ID)
	}
	w.Put(`><%s class="exercise-title">`, tag)
	w.Put(`<a class="exercise-number" href="#%s">%s</a> %s</%s>`+"\n", n.Anchor(), w.say("page.exercise", place.Number), n.Title, tag)
	w.children(n)
	w.Put("</section>\n")
}
