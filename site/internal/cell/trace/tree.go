package trace

import (
	"slices"

	"example.com/boardbook/site/internal/cell/trace/wire"
)

// A tree is the course of a search, derived from its steps.
type tree struct {
	Nodes      []node `json:"nodes"`      // a parent before its children; the first is the root
	Current    []int  `json:"current"`    // by step, the node that the search is at
	Boards     []int  `json:"boards"`     // by step, the latest board
	Backtracks []int  `json:"backtracks"` // steps
	Solutions  []int  `json:"solutions"`  // steps
}

// A node is a board, a square that was refused, or a call.
type node struct {
	Parent int `json:"parent"`
	Born   int `json:"born"` // the step at which it appears

	// Settled is the step at which a square that was being tried gets its
	// piece or is refused; past the last step if neither is recorded.
	Settled int      `json:"settled,omitempty"`
	Refused bool     `json:"refused,omitempty"`
	Squares [][2]int `json:"squares,omitempty"` // those that it adds to its parent; in a state, choices
	Frame   int      `json:"frame,omitempty"`
}

func newTree() *tree {
	return &tree{Nodes: []node{{Parent: -1}}, Boards: []int{}, Backtracks: []int{}, Solutions: []int{}}
}

func (t *tree) add(n node) int {
	t.Nodes = append(t.Nodes, n)
	return len(t.Nodes) - 1
}

// A boardWalk follows a search from board to board.
type boardWalk struct {
	*tree
	path  []visit // from the root to the current board
	trial int     // the node of the square being tried, or 0
	seen  int     // the last step with that square in focus
}

// A visit is a board on the way to the current one.
type visit struct {
	node    int
	squares [][2]int
	tried   [][2]int // the squares of its children
	solved  bool
}

// boardTree hangs each board under the latest one that it includes. A square
// that was in focus, and was left without getting a piece, is a cut branch.
func boardTree(r *run) *tree {
	w := boardWalk{tree: newTree(), path: make([]visit, 1)}
	board := 0
	for i, step := range r.steps {
		if next := r.squares(step, wire.Board); next != 0 && next != board {
			board = next
			w.move(i, r.values[board].Squares)
		}
		here := &w.path[len(w.path)-1]
		if found, _ := r.found(step); found && !here.solved {
			here.solved = true
			w.Solutions = append(w.Solutions, i)
		}
		if focus := r.values[r.squares(step, wire.Focus)].Squares; len(focus) == 1 && !here.solved {
			w.focus(i, focus[0])
		}
		w.Current = append(w.Current, here.node)
		w.Boards = append(w.Boards, board)
	}
	if r.cut || r.steps[len(r.steps)-1].Kind == wire.Panic {
		w.settle(len(r.steps), false)
	} else {
		w.settle(w.seen, true)
	}
	return w.tree
}

func (w *boardWalk) move(step int, squares [][2]int) {
	depth := len(w.path)
	for len(without(w.path[len(w.path)-1].squares, squares)) > 0 {
		w.path = w.path[:len(w.path)-1]
	}
	back := len(w.path) < depth
	if back {
		w.Backtracks = append(w.Backtracks, step)
		w.settle(w.seen, true)
	}
	parent := &w.path[len(w.path)-1]
	added := without(squares, parent.squares)
	if len(added) == 0 {
		return
	}
	child := w.trial
	if child != 0 && slices.Contains(added, w.Nodes[child].Squares[0]) {
		w.Nodes[child].Squares = added
		w.settle(step, false)
	} else {
		w.settle(w.seen, true)
		child = w.add(node{Parent: parent.node, Born: step, Squares: added})
	}
	parent.tried = append(parent.tried, added...)
	w.path = append(w.path, visit{node: child, squares: squares})
}

func (w *boardWalk) focus(step int, square [2]int) {
	if w.trial != 0 && w.Nodes[w.trial].Squares[0] == square {
		w.seen = step
		return
	}
	here := &w.path[len(w.path)-1]
	if slices.Contains(here.tried, square) || slices.Contains(here.squares, square) {
		return
	}
	w.settle(w.seen, true)
	here.tried = append(here.tried, square)
	w.trial, w.seen = w.add(node{Parent: here.node, Born: step, Squares: [][2]int{square}}), step
}

// settle ends the trial, if there is one.
func (w *boardWalk) settle(step int, refused bool) {
	if w.trial != 0 {
		w.Nodes[w.trial].Settled, w.Nodes[w.trial].Refused = step, refused
		w.trial = 0
	}
}

// without returns the squares of a that are not in b.
func without(a, b [][2]int) [][2]int {
	return slices.DeleteFunc(slices.Clone(a), func(s [2]int) bool { return slices.Contains(b, s) })
}

// callTree hangs each call under its caller, but a closure under the call that
// made it. So a continuation resumes at the branch that it stands for, and a
// search has the same tree with or without a trampoline.
func callTree(r *run) *tree {
	t := newTree()
	nodes := make([]int, len(r.frames))
	solved := make([]bool, len(r.frames))
	previous := 0
	for i, step := range r.steps {
		frame := r.frames[step.Frame]
		back := step.Kind == wire.Return && step.Line != 0
		if nodes[step.Frame] == 0 {
			parent := frame.Caller
			if frame.Maker != 0 {
				parent = frame.Maker
				back = back || frame.Maker != previous
			}
			nodes[step.Frame] = t.add(node{Parent: nodes[parent], Born: i, Frame: step.Frame})
			solved[step.Frame] = solved[parent]
		}
		if back {
			t.Backtracks = append(t.Backtracks, i)
		}
		if found, known := r.found(step); known {
			if found && !solved[step.Frame] {
				t.Solutions = append(t.Solutions, i)
			}
			solved[step.Frame] = found
		}
		t.Current = append(t.Current, nodes[step.Frame])
		previous = step.Frame
	}
	return t
}
