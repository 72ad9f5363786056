package lesson

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"example.com/boardbook/site/internal/block"
)

// maxChoices is the number of letters.
const maxChoices = 26

// takeChoices turns a question's task list, which is in the quotation or
// straight after it, into its choices. What follows the list in the quotation
// explains the whole.
func (d *document) takeChoices(q *block.Question) {
	line := d.Line(q.Pos())
	if block.Inside(q, block.KindQuestion) {
		d.Errorf(line, "a question cannot be inside another; move it out")
		return
	}
	list := q.FirstChild()
	for list != nil && !isTaskList(list) {
		list = list.NextSibling()
	}
	if list == nil && isTaskList(q.NextSibling()) {
		list = q.NextSibling()
		q.AppendChild(q, list)
	}
	if list == nil {
		d.Errorf(line, "the question has no choices; list them under it, as > - [ ] a wrong one, and > - [x] the right one")
		return
	}
	if list == q.FirstChild() {
		d.Errorf(line, "the question asks nothing; write it after [!QUESTION]")
	}
	if list.ChildCount() > maxChoices {
		d.Errorf(line, "the question has more than %d choices; remove some", maxChoices)
		return
	}
	explainFrom(list.NextSibling())
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		q.InsertBefore(q, list, d.readChoice(item, string(rune('A'+len(q.Choices())))))
	}
	q.RemoveChild(q, list)
	if rest, ok := q.LastChild().(*block.Explanation); ok {
		for n := rest.FirstChild(); n != nil; n = n.NextSibling() {
			if isTaskList(n) {
				d.Errorf(d.Line(n.Pos()), "the question's list of choices is broken in two; start every choice with the same mark, and indent what is under it")
				return
			}
		}
	}
	d.checkChoices(q)
}

func (d *document) checkChoices(q *block.Question) {
	choices := q.Choices()
	if len(choices) < 2 {
		d.Errorf(d.Line(q.Pos()), "the question has only one choice; add a wrong one, as > - [ ] text")
	}
	if q.Key() == "" {
		d.Errorf(d.Line(q.Pos()), "no choice of the question is right; mark one or more with [x]")
		return
	}
	// Without empty lines, Markdown joins an explanation to its choice's paragraph.
	if !slices.ContainsFunc(choices, explained) {
		for _, choice := range choices {
			explainFromSecondLine(choice)
		}
	}
	for _, choice := range choices {
		if !choice.Right && !explained(choice) {
			d.Warnf(d.Line(choice.Pos()), "wrong choice %s has no explanation; say why it is wrong in a paragraph under it, indented, after an empty line", choice.Letter)
		}
	}
}

func explained(choice *block.Choice) bool { return choice.LastChild().Kind() == block.KindExplanation }

// checkBox returns the box that opens a list's item, or nil.
func checkBox(item ast.Node) *gfm.TaskCheckBox {
	if !item.HasChildren() {
		return nil
	}
	box, _ := item.FirstChild().FirstChild().(*gfm.TaskCheckBox)
	return box
}

// isTaskList reports whether n, which may be nil, is a list in which an item has a box.
func isTaskList(n ast.Node) bool {
	if list, ok := n.(*ast.List); ok {
		for item := list.FirstChild(); item != nil; item = item.NextSibling() {
			if checkBox(item) != nil {
				return true
			}
		}
	}
	return false
}

// readChoice makes a choice of a list's item. The first paragraph is the
// choice, with the code and tables that follow it; the rest is its explanation.
func (d *document) readChoice(item ast.Node, letter string) *block.Choice {
	choice, words := &block.Choice{Letter: letter}, ast.NewTextBlock()
	choice.SetPos(item.Pos())
	choice.AppendChild(choice, words)
	box := checkBox(item)
	if box == nil {
		d.Errorf(d.Line(item.Pos()), "choice %s has no box; start it with [ ], with a space inside, or with [x] if it is right", letter)
	} else {
		choice.Right = box.IsChecked
		moveChildren(words, item.FirstChild())
		words.RemoveChild(words, box)
		item.RemoveChild(item, item.FirstChild())
	}
	moveChildren(choice, item)
	rest := words.NextSibling()
	for rest != nil && slices.Contains([]ast.NodeKind{ast.KindFencedCodeBlock, ast.KindCodeBlock, block.KindCell, gfm.KindTable}, rest.Kind()) {
		rest = rest.NextSibling()
	}
	if box != nil && !words.HasChildren() && words.NextSibling() == rest {
		d.Errorf(d.Line(item.Pos()), "choice %s is empty; write it after its box", letter)
	}
	explainFrom(rest)
	return choice
}

// explainFrom puts first, which may be nil, and the blocks after it into an explanation.
func explainFrom(first ast.Node) {
	if first != nil {
		explanation := &block.Explanation{}
		first.Parent().InsertBefore(first.Parent(), first, explanation)
		moveFollowing(explanation, explanation)
	}
}

// explainFromSecondLine makes an explanation of all but the first line of a choice.
func explainFromSecondLine(choice *block.Choice) {
	words := choice.FirstChild()
	for n := words.FirstChild(); n != words.LastChild(); n = n.NextSibling() {
		if text, ok := n.(*ast.Text); ok && (text.SoftLineBreak() || text.HardLineBreak()) {
			text.SetSoftLineBreak(false)
			text.SetHardLineBreak(false)
			paragraph := ast.NewParagraph()
			moveFollowing(paragraph, text)
			choice.InsertAfter(choice, words, paragraph)
			explainFrom(paragraph)
			return
		}
	}
}

// moveFollowing appends the siblings after n to the children of to.
func moveFollowing(to, n ast.Node) {
	for n.NextSibling() != nil {
		to.AppendChild(to, n.NextSibling())
	}
}
