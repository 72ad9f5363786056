package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
)

// question writes the choices, and then all the verdicts in one fold.
func (w *Writer) question(n *block.Question) string {
	labels := w.Page.Labels
	parts := append([]string{`<a id="` + n.ID + `"></a>**` + Escape(labels.Text("question.title")) + "**"}, w.unspoilt(n)...)
	if len(n.Key()) > 1 {
		parts = append(parts, Escape(labels.Text("question.several")))
	}
	var verdicts []string
	for _, choice := range n.Choices() {
		parts = append(parts, w.Node(choice))
		verdicts = append(verdicts, lettered(choice, Escape(labels.Text(choice.Verdict()))+w.why(choice)))
	}
	return quote(strings.Join(append(parts, w.answer(strings.Join(verdicts, "\n\n")+w.why(n))), "\n\n"))
}

func (w *Writer) choice(n *block.Choice) string {
	return lettered(n, strings.Join(w.unspoilt(n), "\n\n"))
}

func lettered(n *block.Choice, text string) string {
	return prefixLines("**"+n.Letter+".** "+text, "- ", "  ")
}

// unspoilt returns the blocks of n that are neither choices nor explanations.
func (w *Writer) unspoilt(n ast.Node) (blocks []string) {
	for child := range w.Page.Children(n) {
		if child.Kind() != block.KindChoice && child.Kind() != block.KindExplanation {
			blocks = append(blocks, w.inPlace(child))
		}
	}
	return blocks
}

// why returns the explanation that ends n, after an empty line, or else "".
func (w *Writer) why(n ast.Node) string {
	if explanation, ok := n.LastChild().(*block.Explanation); ok {
		return w.Node(explanation)
	}
	return ""
}

func (w *Writer) explanation(n *block.Explanation) (text string) {
	for child := range w.Page.Children(n) {
		text += "\n\n" + w.inPlace(child)
	}
	return text
}

// inPlace writes a block of a question. Code that only is shown stays where it
// stands, as it would mean nothing after the question.
func (w *Writer) inPlace(n ast.Node) string {
	if cell, ok := n.(*block.Cell); ok && w.Page.Cell(cell).Mode == notebook.NoRun {
		return Fence("go", w.Page.Cell(cell).Code)
	}
	return w.Node(n)
}

func (w *Writer) answer(text string) string {
	return "<details><summary>" + Escape(w.Page.Labels.Text("question.answer")) + "</summary>\n\n" + text + "\n\n</details>"
}

func (w *Writer) prediction(n *block.Prediction) string {
	return strings.TrimSpace(w.Invitation(n) + "\n\n" + w.blocks(n))
}

// Invitation returns what follows a cell with predict=: the question, if
// its caption asks it, and the answer in a fold.
func (w *Writer) Invitation(n *block.Prediction) string {
	q, text := w.Page.Prediction(n), `<a id="`+n.ID()+`"></a>**`+Escape(w.Page.Labels.Text("predict.title"))+"**"
	if n.Lead == nil {
		text += "\n\n" + Escape(q.Text)
	}
	return quote(text + "\n\n" + w.answer(Escape(q.Answer)))
}
