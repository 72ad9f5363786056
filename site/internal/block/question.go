package block

import "github.com/yuin/goldmark/ast"

// The kinds of the nodes that ask the reader something.
var (
	KindQuestion    = newKind("Question")
	KindChoice      = newKind("Choice")
	KindExplanation = newKind("Explanation")
	KindPrediction  = newKind("Prediction")
)

// A Question offers choices. Its children are the blocks that ask, then each
// Choice, and perhaps an Explanation of the whole.
type Question struct {
	baseBlock
	ID string // also its anchor

	// Stamps change when the choices do, so that a saved answer can be told
	// from one to an earlier question with this id. The first is the page's
	// own, and the others are those of its translations.
	Stamps []string
}

// Kind implements ast.Node.
func (*Question) Kind() ast.NodeKind { return KindQuestion }

// Choices returns the question's choices, in order.
func (n *Question) Choices() (choices []*Choice) {
	for c := n.FirstChild(); c != nil; c = c.NextSibling() {
		if choice, ok := c.(*Choice); ok {
			choices = append(choices, choice)
		}
	}
	return choices
}

// Key returns the letters of the right choices, such as "AC".
func (n *Question) Key() (letters string) {
	for _, choice := range n.Choices() {
		if choice.Right {
			letters += choice.Letter
		}
	}
	return letters
}

// A Choice is one answer to a Question. Its children are a TextBlock, which may
// be empty, any listings and tables that belong to it, and perhaps an Explanation.
type Choice struct {
	baseBlock
	Letter string // from A
	Right  bool
}

// Kind implements ast.Node.
func (*Choice) Kind() ast.NodeKind { return KindChoice }

// Verdict returns the label that says whether the choice is right.
func (n *Choice) Verdict() string {
	if n.Right {
		return "question.right-choice"
	}
	return "question.wrong-choice"
}

// An Explanation holds the blocks that a reader sees only after answering.
type Explanation struct{ baseBlock }

// Kind implements ast.Node.
func (*Explanation) Kind() ast.NodeKind { return KindExplanation }

// Spoils implements Spoiler.
func (*Explanation) Spoils() bool { return true }

// A Prediction follows each Cell that has predict=. Its children, if it has
// any, are the blocks that are held back with the cell's output.
type Prediction struct {
	baseBlock
	Cell   *Cell
	Answer *Value   // is not in the tree
	Lead   ast.Node // the paragraph before the cell, if that asks the question; nil if the caption does
}

// Kind implements ast.Node.
func (*Prediction) Kind() ast.NodeKind { return KindPrediction }

// ID names the prediction among a page's questions, and is its anchor.
func (n *Prediction) ID() string { return "predict-" + n.Cell.ID }

// HeldAnchor returns the id of the element that holds the children.
func (n *Prediction) HeldAnchor() string { return "after-" + n.ID() }
