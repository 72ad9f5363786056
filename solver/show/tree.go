package show

import (
	"slices"
	"strconv"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// A Node is a node of a search tree, with everything below it. The zero Node is
// a root. The methods that change a node return it, so that calls can be chained.
type Node struct {
	node     diagram.Node // without children
	path     []int        // the choices that lead here, for a node made by At
	children []*Node
}

// At returns the node that a path of choices leads to, and adds the nodes that
// are missing on the way. Each shows its last choice.
func (n *Node) At(path []int) *Node {
	for _, choice := range path {
		wanted := append(slices.Clone(n.path), choice)
		i := slices.IndexFunc(n.children, func(child *Node) bool { return slices.Equal(child.path, wanted) })
		if i < 0 {
			i = len(n.children)
			n.children = append(n.children, &Node{path: wanted})
		}
		n = n.children[i]
	}
	return n
}

// Add gives the node a new child with this text, and returns the child.
func (n *Node) Add(label string, args ...any) *Node {
	child := new(Node).Text(label, args...)
	n.children = append(n.children, child)
	return child
}

// Text sets the node's text.
func (n *Node) Text(label string, args ...any) *Node {
	n.node.Text = Label(label, args...)
	return n
}

// Board draws the node as a little board.
func (n *Node) Board(p board.Placement) *Node {
	p.Squares = slices.Clone(p.Squares)
	n.node.Board = p
	return n
}

// Cut marks the node as a branch that the search cuts off.
func (n *Node) Cut() *Node { return n.mark(diagram.Bad) }

// Found marks the node as a solution.
func (n *Node) Found() *Node { return n.mark(diagram.Good) }

// Focus marks the node as the one to look at.
func (n *Node) Focus() *Node { return n.mark(diagram.Focus) }

func (n *Node) mark(m diagram.Mark) *Node {
	n.node.Mark = m
	return n
}

// More draws dots under the node, for children that are left out.
func (n *Node) More() *Node {
	n.node.More = true
	return n
}

// Tree shows a search tree. It takes [Boards] and [Depth].
func Tree(root Node, options ...Option) {
	s := settle("Tree", board.Placement{}, options, "Boards", "Depth")
	display("Tree", diagram.Tree{Root: root.figure(s.boards, s.depth, true), Caption: s.Caption})
}

// Boards draws the nodes that [Node.At] made, and the root, as n×n boards of
// queens. A node's path is its pos.
func Boards(n int) Option {
	return Option{"Boards", func(s *settings) { s.boards = n }}
}

// Depth shows only that many levels below the root, and dots for the rest.
func Depth(levels int) Option {
	return Option{"Depth", func(s *settings) { s.depth = max(levels, 0) }}
}

// figure returns the tree to draw. A negative depth is no limit.
func (n *Node) figure(boards, depth int, root bool) diagram.Node {
	node := n.node
	switch {
	case node.Board.Piece != "":
	case boards != 0 && (root || n.path != nil):
		node.Board = board.Queens(boards, n.path)
	case n.path != nil && node.Text.Key == "":
		node.Text = Label(strconv.Itoa(n.path[len(n.path)-1]))
	}
	if depth == 0 {
		node.More = node.More || len(n.children) > 0
		return node
	}
	for _, child := range n.children {
		node.Children = append(node.Children, child.figure(boards, depth-1, false))
	}
	return node
}
