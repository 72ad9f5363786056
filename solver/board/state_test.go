package board_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/boardbook/solver/board"
)

func TestSudokuClashesFollowTheRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		var puzzle, grid [81]int
		for range 12 {
			puzzle[random.IntN(81)] = random.IntN(10)
		}
		grid = puzzle
		for range 12 {
			grid[random.IntN(81)] = 1 + random.IntN(9)
		}
		var want [][2]int
		for a := range 81 {
			for b := a + 1; b < 81; b++ {
				if grid[a] != 0 && grid[a] == grid[b] && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3) {
					want = append(want, [2]int{a, b})
				}
			}
		}
		if got := board.Sudoku(puzzle, &grid).Clashes(); !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: got %v, want %v", grid, got, want)
		}
	}
}

func TestAGraphIsTheSameFromNeighboursAndFromEdges(t *testing.T) {
	colors := []int{2, 1, 2}
	a := board.Coloring([][]int{{1, 2}, {0}, {0, 3}, {2}}, colors)
	b := board.Coloring([][2]int{{3, 2}, {0, 1}, {2, 0}}, colors)
	if !reflect.DeepEqual(a, b) || fmt.Sprint(a.Clashes(), len(a.Values)) != "[[0 2]] 4" {
		t.Errorf("got %+v and %+v, with the clashes %v", a, b, a.Clashes())
	}
}

func TestValidateSaysWhatIsWrongWithAState(t *testing.T) {
	edge := board.Coloring([][2]int{{0, 1}}, nil)
	for want, state := range map[string]board.State{
		"not 25":                    board.Sudoku([5][5]int{}, nil),
		"the grid has 81":           board.Sudoku([16]int{}, [81]int{}),
		"the cell (1,1) holds 5":    board.Sudoku([16]int{}, [16]int{5: 5}),
		"the edge 0–0":              board.Coloring([][]int{{0}}, nil),
		"the edge -1–0":             board.Coloring([][]int{{-1}}, nil),
		"node 0 has the colour -1":  board.Coloring([][]int{{}}, []int{-1}),
		"1 names for 2 nodes":       edge.Named("A"),
		"node 1 cannot be drawn at": edge.At(make([][2]float64, 2)),
		"NaN":                       edge.At([][2]float64{{math.NaN()}, {}}),
		"2 decisions for 1 items":   board.Subset([]int{1}, []bool{true, true}),
		"only a graph":              board.List([]int{1}).At([][2]float64{{}}),
		"unknown kind":              {},
	} {
		if err := state.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}

func TestBlockedSquaresAndTheUsualRule(t *testing.T) {
	pair := board.Bishops(3, []board.Square{{Row: 1, Col: 1}, {Row: 3, Col: 3}})
	middle := board.Square{Row: 2, Col: 2}
	for name, test := range map[string]struct {
		p    board.Placement
		safe bool
	}{
		"one attacker":            {pair.Block(middle), true},
		"an attack over a wall":   {pair.Block(middle).NoAttacks(), false},
		"a piece on a wall":       {pair.Block(pair.Squares[0]), false},
		"a wall beyond the board": {pair.Block(board.Square{}), false},
	} {
		if got := test.p.Safe(); got != test.safe {
			t.Errorf("%s: Safe is %t", name, got)
		}
	}
}
