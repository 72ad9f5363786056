package board

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
)

// A Kind says which problem a [State] belongs to.
type Kind string

// The kinds of state, each named after the function that makes it.
const (
	KindSudoku   Kind = "sudoku"
	KindColoring Kind = "coloring"
	KindList     Kind = "list"
	KindSubset   Kind = "subset"
)

// A State is how far a search has come in a problem without chess pieces: some
// places, and the value chosen for each. The places are the cells of a sudoku
// row by row, the nodes of a graph, the entries of a list, or the items on offer.
// It need not obey the problem's rule.
type State struct {
	Kind   Kind
	Values []string     `json:",omitempty"` // by place; "" where nothing is chosen
	Givens []string     `json:",omitempty"` // by place, the digits that a sudoku starts with
	Names  []string     `json:",omitempty"` // by place, of nodes or items
	Edges  [][2]int     `json:",omitempty"` // of a graph, each once, with the lower node first
	Points [][2]float64 `json:",omitempty"` // by node, where it is drawn
}

// The values of a [Subset].
const (
	Taken   = "true"
	Skipped = "false"
)

// Sudoku returns a puzzle of 4, 9 or 16 rows, filled in as far as grid is. Both
// are slices or arrays of integers, in rows or flat, with 0 for an empty cell.
// The grid may be nil.
func Sudoku(puzzle, grid any) State {
	s := State{Kind: KindSudoku, Givens: digits(reflect.ValueOf(puzzle)), Values: digits(reflect.ValueOf(grid))}
	if len(s.Values) == 0 {
		s.Values = make([]string, len(s.Givens))
	}
	for place, given := range s.Givens[:min(len(s.Givens), len(s.Values))] {
		if s.Values[place] == given {
			s.Values[place] = ""
		}
	}
	return s
}

// digits flattens v, and writes its zeros as "".
func digits(v reflect.Value) (all []string) {
	switch v = reflect.Indirect(v); {
	case !v.IsValid():
		return nil
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			all = append(all, digits(v.Index(i))...)
		}
		return all
	case v.IsZero():
		return []string{""}
	}
	return []string{fmt.Sprint(v)}
}

// Coloring returns a graph in which node v has the colour colors[v]. Nodes
// count from 0 and colours from 1; a node with 0, or beyond the end of colors,
// has none yet. The graph is a list of each node's neighbours, or a list of edges.
func Coloring[G ~[][]int | ~[][2]int](graph G, colors []int) State {
	s := State{Kind: KindColoring, Values: digits(reflect.ValueOf(colors))}
	nodes := len(colors)
	join := func(a, b int) {
		s.Edges = append(s.Edges, [2]int{min(a, b), max(a, b)})
		nodes = max(nodes, a+1, b+1)
	}
	for v, entry := range reflect.ValueOf(graph).Seq2() {
		if entry.Kind() == reflect.Array {
			join(int(entry.Index(0).Int()), int(entry.Index(1).Int()))
			continue
		}
		nodes = max(nodes, len(graph))
		for _, neighbour := range entry.Seq2() {
			join(int(v.Int()), int(neighbour.Int()))
		}
	}
	slices.SortFunc(s.Edges, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	s.Edges = slices.Compact(s.Edges)
	s.Values = append(s.Values, make([]string, nodes-len(colors))...)
	return s
}

// List returns the choices made so far, in order. They may repeat.
func List[T any](chosen []T) State {
	return State{Kind: KindList, Values: texts(chosen)}
}

// Subset returns items of which the first are decided: items[i] is taken if
// taken[i], and else skipped. Those beyond the end of taken are undecided.
func Subset[T any](items []T, taken []bool) State {
	undecided := make([]string, max(len(items)-len(taken), 0))
	return State{Kind: KindSubset, Names: texts(items), Values: append(texts(taken), undecided...)}
}

func texts[T any](values []T) (all []string) {
	for _, value := range values {
		text := fmt.Sprint(value)
		if text == "" {
			text = `""` // which is still a choice
		}
		all = append(all, text)
	}
	return all
}

// Named gives the nodes of a [Coloring] names in place of their numbers.
func (s State) Named(names ...string) State {
	s.Names = slices.Clone(names)
	return s
}

// At says where to draw each node of a [Coloring]: x to the right and y
// downwards, in any unit.
func (s State) At(points [][2]float64) State {
	s.Points = slices.Clone(points)
	return s
}

// Place returns the square that stands for a node, an entry or an item where a
// square is asked for, as by show.Focus.
func Place(i int) Square { return Square{Col: i} }

// Side returns the number of rows of a sudoku, and of one of its boxes. Both
// are 0 for any other state.
func (s State) Side() (rows, box int) {
	for box := 2; box <= 4 && s.Kind == KindSudoku; box++ {
		if rows := box * box; len(s.Givens) == rows*rows {
			return rows, box
		}
	}
	return 0, 0
}

// Value returns what is chosen or given at a place, or "".
func (s State) Value(place int) string {
	if s.Values[place] == "" && place < len(s.Givens) {
		return s.Givens[place]
	}
	return s.Values[place]
}

// Name returns a place's name: (row,column) in a sudoku, and else its number,
// unless it was given a name.
func (s State) Name(place int) string {
	if rows, _ := s.Side(); rows > 0 {
		return Square{Row: place / rows, Col: place % rows}.String()
	}
	if place < len(s.Names) {
		return s.Names[place]
	}
	return strconv.Itoa(place)
}
