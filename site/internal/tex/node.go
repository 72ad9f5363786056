package tex

import (
	"html"
	"slices"
	"strings"
)

// A class is the part that a node plays in its row, which decides the space around it.
type class int

const (
	ordinary class = iota
	binary
	relation
	opening
	closing
	punctuation
	large    // as ∑
	function // as log
	space
)

// A placing says when the scripts of a node go under and over it.
type placing int

const (
	never placing = iota
	inDisplay
	always
)

// A node is a MathML element.
type node struct {
	tag        string
	attributes [][2]string
	text       string
	children   []*node

	class  class
	limits placing
}

func element(tag string, children ...*node) *node { return &node{tag: tag, children: children} }

func leaf(tag, text string) *node { return &node{tag: tag, text: text} }

func operator(text string, c class) *node { return leaf("mo", text).as(c) }

func gap(width string) *node { return element("mspace").set("width", width).as(space) }

// fence returns a delimiter that grows with its row.
func fence(text string, c class) *node {
	return operator(text, c).set("stretchy", "true").set("symmetric", "true").pad("0", "0")
}

// fenced puts content between delimiters, of which either may be empty.
func fenced(left, right string, content ...*node) *node {
	if left != "" {
		content = slices.Insert(content, 0, fence(left, opening))
	}
	if right != "" {
		content = append(content, fence(right, closing))
	}
	return element("mrow", content...)
}

// styled sets content at the size of a display, or of text.
func styled(display string, content *node) *node {
	return element("mstyle", content).set("displaystyle", display).set("scriptlevel", "0")
}

func (n *node) as(c class) *node {
	n.class = c
	return n
}

func (n *node) set(name, value string) *node {
	n.attributes = append(slices.DeleteFunc(n.attributes, func(a [2]string) bool { return a[0] == name }), [2]string{name, value})
	return n
}

func (n *node) get(name string) string {
	for _, a := range n.attributes {
		if a[0] == name {
			return a[1]
		}
	}
	return ""
}

// pad sets the space on each side of an operator.
func (n *node) pad(left, right string) *node { return n.set("lspace", left).set("rspace", right) }

func (n *node) write(b *strings.Builder) {
	if n.tag == "mrow" && len(n.children) == 1 && n.attributes == nil {
		n.children[0].write(b)
		return
	}
	b.WriteString("<" + n.tag)
	for _, a := range n.attributes {
		b.WriteString(" " + a[0] + `="` + html.EscapeString(a[1]) + `"`)
	}
	b.WriteString(">" + html.EscapeString(n.text))
	for _, child := range n.children {
		child.write(b)
	}
	b.WriteString("</" + n.tag + ">")
}
