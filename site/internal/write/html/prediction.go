package html

import (
	"strings"

	"example.com/boardbook/site/internal/block"
)

// predictionForm writes what stands between a cell's code and its output.
// Without a script nothing is held back, and it only invites a guess.
func (w *writer) predictionForm(n *block.Prediction) {
	w.need("questions")
	q := w.page.Prediction(n)
	w.Put(`<div class="prediction" id="%s" data-stamps="%s" data-answer="%s">`, q.ID, strings.Join(q.Stamps, " "), q.Answer)
	w.Put(`<p class="question-title">%s</p>`, w.say("predict.title"))
	if n.Lead == nil {
		w.Put(`<p class="question-text" id="bb-asks-%s">%s</p>`, q.ID, q.Text)
	} else {
		w.Put(`<p hidden="hidden" id="bb-asks-%s">%s</p>`, q.ID, q.Text)
	}
	w.Put(`<form class="needs-js no-print"><label>%s <input type="text" aria-describedby="bb-asks-%s"`, w.say("predict.yours"), q.ID)
	w.Put(` autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="1000"/></label>`)
	w.Put(`<button class="button primary">%s</button><button type="button" class="button">%s</button></form>`, w.say("question.check"), w.say("predict.skip"))
	w.Put(`<p class="question-verdict needs-js" role="status" tabindex="-1"></p>`)
	w.Put(`<details class="why"><summary>%s</summary><p>%s</p></details></div>`, w.say("question.answer"), q.Answer)
}

func (w *writer) prediction(n *block.Prediction) {
	if !n.HasChildren() {
		return
	}
	w.Put(`<div class="held" id="%s">`+"\n", n.HeldAnchor())
	w.children(n)
	w.Put("</div>")
	w.onScreen(`<p class="held-notice needs-js no-print">%s</p>`, w.say("predict.held"))
	w.Put("\n")
}
