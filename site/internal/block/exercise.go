package block

import "github.com/yuin/goldmark/ast"

// KindExercise is the kind of an Exercise.
var KindExercise = newKind("Exercise")

// An Exercise groups the blocks of one exercise. Its children are the blocks
// of the task, the starter Cell, a Callout for each hint, and a Callout marked
// Solution that holds the solution's Cell and then its explanation. The check
// is among the page's cells, but has no node. An exercise for paper has none of
// these cells.
type Exercise struct {
	baseBlock
	ID    string // the starter cell's, unless it is for paper
	Paper bool
	Title string // plain text
	Typed string // the title, by [Typed]
}

// Kind implements ast.Node.
func (*Exercise) Kind() ast.NodeKind { return KindExercise }

// Words implements Worded.
func (n *Exercise) Words() string { return n.Title }

// Anchor returns the id of the exercise's element on the page.
func (n *Exercise) Anchor() string { return "exercise-" + n.ID }
