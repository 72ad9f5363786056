package html

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
)

// question writes a question that can be used as it stands: each verdict is in
// a fold. The script of web/questions hides the folds, and opens them itself.
func (w *writer) question(n *block.Question) {
	w.need("questions")
	if w.Paper {
		w.paperQuestion(n)
		return
	}
	w.Put(`<div class="question" id="%s" data-stamps="%s" role="group" aria-labelledby="bb-asks-%s">`, n.ID, strings.Join(n.Stamps, " "), n.ID)
	w.Put(`<p class="question-title">%s</p><div class="question-text" id="bb-asks-%s">`+"\n", w.say("question.title"), n.ID)
	w.unspoilt(n.FirstChild())
	control := "radio"
	if len(n.Key()) > 1 {
		control = "checkbox"
		w.Put(`<p class="question-several">%s</p>`, w.say("question.several"))
	}
	w.Put("</div>\n")
	for i, choice := range w.page.Question(n).Choices {
		w.Put(`<div class="question-choice" data-right="%s" data-text="%s">`, map[bool]string{true: "yes", false: "no"}[choice.Right], choice.Text)
		w.Put(`<label><input type="%s" name="%s" value="%s" autocomplete="off"/>`, control, n.ID, choice.Letter)
		w.node(n.Choices()[i])
		w.Put("</div>\n")
	}
	w.Put(`<div class="question-actions needs-js no-print"><button type="button" class="button primary">%s</button>`, w.say("question.check"))
	w.Put(`<p class="question-verdict" role="status"></p></div>`)
	if whole, ok := n.LastChild().(*block.Explanation); ok {
		w.Put(`<details class="why"><summary>%s</summary>`, w.say("question.explanation"))
		w.node(whole)
		w.Put("</details>")
	}
	w.Put("</div>\n")
}

// unspoilt writes the blocks from first on, up to a choice or an explanation.
func (w *writer) unspoilt(first ast.Node) {
	for n := first; n != nil && n.Kind() != block.KindChoice && n.Kind() != block.KindExplanation; n = n.NextSibling() {
		w.node(n)
	}
}

// choice goes on from the control that its question has written.
func (w *writer) choice(n *block.Choice) {
	w.Put(`<span class="choice-letter">%s</span> `, n.Letter)
	w.within("<span>", n.FirstChild(), "</span></label>")
	w.unspoilt(n.FirstChild().NextSibling())
	w.Put(`<details class="why"><summary>%s</summary><p class="choice-verdict">%s</p>`, w.say("question.reveal", n.Letter), w.say(n.Verdict()))
	if why, ok := n.LastChild().(*block.Explanation); ok {
		w.node(why)
	}
	w.Put("</details>")
}
