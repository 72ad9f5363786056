package edition

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
)

// A Question is a question with choices, or a prediction, as plain text.
type Question struct {
	ID      string   `json:"id"` // what a reader's answer is stored under
	Anchor  string   `json:"anchor"`
	Text    string   `json:"-"`
	Parts   []string `json:"parts"`             // Text, cut so that every second part is a code span
	Choices []Choice `json:"choices,omitempty"` // none for a prediction
	Answer  string   `json:"answer"`            // the value to predict, or the right choices with "; " between

	// A stored answer belongs to this question only if it has one of these
	// stamps. A new answer gets the first.
	Stamps []string `json:"stamps"`
}

// A Choice is one of a Question's.
type Choice struct {
	Letter string `json:"letter"`
	Text   string `json:"text"`
	Right  bool   `json:"right"`
}

// Questions returns the page's questions and predictions, in order.
func (p *Page) Questions() (questions []Question) {
	p.inspect(p.Doc, func(n ast.Node) {
		switch n := n.(type) {
		case *block.Question:
			questions = append(questions, p.Question(n))
		case *block.Prediction:
			questions = append(questions, p.Prediction(n))
		}
	})
	return questions
}

// Question describes a question with choices.
func (p *Page) Question(n *block.Question) Question {
	q := Question{ID: n.ID, Anchor: n.ID, Text: p.wording(n), Stamps: n.Stamps}
	q.Parts = p.parts(q.Text, n)
	var right []string
	for _, choice := range n.Choices() {
		text := p.wording(choice)
		q.Choices = append(q.Choices, Choice{choice.Letter, text, choice.Right})
		if choice.Right {
			right = append(right, text)
		}
	}
	q.Answer = strings.Join(right, "; ")
	return q
}

// wording returns what a question or a choice says, with its code and without explanations.
func (p *Page) wording(parent ast.Node) string {
	var words []string
	for n := range p.Children(parent) {
		var text string
		switch n := n.(type) {
		case *block.Choice, *block.Explanation:
		case *block.Cell:
			text = p.Cell(n).Code
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			_, text = block.Listing(n, p.Source)
		default:
			text = p.Text(n)
		}
		words = append(words, strings.Fields(text)...)
	}
	return strings.Join(words, " ")
}

// parts cuts the text of a node before and after each of its code spans.
func (p *Page) parts(text string, parent ast.Node) (parts []string) {
	read := 0
	var walk func(ast.Node)
	walk = func(parent ast.Node) {
		for n := range p.Children(parent) {
			if _, isChoice := n.(*block.Choice); isChoice {
				return
			}
			isCode := n.Kind() == ast.KindCodeSpan
			if n.HasChildren() && !isCode {
				walk(n)
			} else if _, after, found := strings.Cut(text[read:], p.Text(n)); found {
				if read = len(text) - len(after); isCode {
					parts = append(parts, text[:read-len(p.Text(n))], p.Text(n))
					text, read = after, 0
				}
			}
		}
	}
	walk(parent)
	return append(parts, text)
}

// Prediction describes a prediction.
func (p *Page) Prediction(n *block.Prediction) Question {
	q := Question{ID: n.ID(), Anchor: n.ID(), Text: p.Cell(n.Cell).Caption, Answer: p.Value(n.Answer)}
	q.Parts = []string{q.Text}
	if n.Lead != nil {
		q.Text = p.Text(n.Lead)
		q.Parts = p.parts(q.Text, n.Lead)
	}
	q.Stamps = []string{fmt.Sprintf("%.6x", sha256.Sum256([]byte(n.Answer.Expr+"\n"+q.Answer)))}
	return q
}
