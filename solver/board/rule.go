package board

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// A Group is some places of a [State] that must all have different values.
type Group struct {
	Name   string `json:"name"` // "row", "column", "box" or "edge"
	Places []int  `json:"places"`
}

// Groups returns the rule of the state's problem. Lists and subsets have none.
func (s State) Groups() []Group {
	rows, box := s.Side()
	groups := make([]Group, 3*rows)
	for place := range rows * rows {
		row, col := place/rows, place%rows
		for kind, number := range [...]int{row, col, row/box*box + col/box} {
			group := &groups[kind*rows+number]
			group.Name, group.Places = [...]string{"row", "column", "box"}[kind], append(group.Places, place)
		}
	}
	for _, edge := range s.Edges {
		groups = append(groups, Group{"edge", edge[:]})
	}
	return groups
}

// Clashes returns each pair of places that break the rule by having the same
// value, in order. The state must be valid.
func (s State) Clashes() (pairs [][2]int) {
	for _, group := range s.Groups() {
		for i, a := range group.Places {
			for _, b := range group.Places[i+1:] {
				if s.Value(a) != "" && s.Value(a) == s.Value(b) {
					pairs = append(pairs, [2]int{a, b})
				}
			}
		}
	}
	slices.SortFunc(pairs, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(pairs)
}

// Validate returns an error unless the state's parts fit together.
func (s State) Validate() error {
	if s.Kind != KindColoring && len(s.Edges)+len(s.Points) > 0 {
		return errors.New("only a graph has edges and points; make one with board.Coloring")
	}
	switch s.Kind {
	case KindSudoku:
		return s.validateSudoku()
	case KindColoring:
		return s.validateColoring()
	case KindSubset:
		if len(s.Values) != len(s.Names) {
			return fmt.Errorf("there are %d decisions for %d items", len(s.Values), len(s.Names))
		}
		return nil
	case KindList:
		return nil
	}
	return fmt.Errorf("unknown kind of state %q; make it with board.Sudoku, Coloring, List or Subset", s.Kind)
}

func (s State) validateSudoku() error {
	rows, _ := s.Side()
	if rows == 0 {
		return fmt.Errorf("a sudoku has 4×4, 9×9 or 16×16 cells, not %d", len(s.Givens))
	}
	if len(s.Values) != len(s.Givens) {
		return fmt.Errorf("the puzzle has %d cells, but the grid has %d", len(s.Givens), len(s.Values))
	}
	for place := range s.Values {
		if value := s.Value(place); !counts(value, rows) {
			return fmt.Errorf("the cell %s holds %s; use 1 to %d, or 0 for an empty cell", s.Name(place), value, rows)
		}
	}
	return nil
}

func (s State) validateColoring() error {
	nodes := len(s.Values)
	if len(s.Names) > 0 && len(s.Names) != nodes {
		return fmt.Errorf("there are %d names for %d nodes", len(s.Names), nodes)
	}
	if len(s.Points) > 0 && len(s.Points) != nodes {
		return fmt.Errorf("there are %d points for %d nodes", len(s.Points), nodes)
	}
	for v, point := range s.Points {
		if !(math.Abs(point[0])+math.Abs(point[1]) < 1e9) || slices.Index(s.Points, point) < v {
			return fmt.Errorf("node %s cannot be drawn at %v; give each node a point of its own", s.Name(v), point)
		}
	}
	for _, edge := range s.Edges {
		if edge[0] < 0 || edge[0] >= edge[1] || edge[1] >= nodes {
			return fmt.Errorf("the edge %d–%d does not join two different nodes, which count from 0", edge[0], edge[1])
		}
	}
	for v, color := range s.Values {
		if !counts(color, math.MaxInt) {
			return fmt.Errorf("node %s has the colour %s; colours count from 1, and 0 is none", s.Name(v), color)
		}
	}
	return nil
}

// counts reports whether value is empty, or a number from 1 to most.
func counts(value string, most int) bool {
	number, err := strconv.Atoi(value)
	return value == "" || err == nil && 1 <= number && number <= most
}
