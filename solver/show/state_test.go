package show_test

import (
	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/show"
)

func ExampleState() {
	show.State(board.Coloring([][2]int{{0, 1}, {1, 2}}, []int{1, 1}).Named("A", "B", "C"), show.Focus(board.Place(2)))
	show.State(board.List([]int{2, 0, 2}))
	show.State(board.Subset([]int{3, 5, 7}, []bool{true, false}))
	// Output:
	// A = 1x  -- B
	// B = 1x  -- A, C
	// C = .?  -- B
	//
	// [2 0 2]
	//
	// [3] (5) 7
}

func ExampleCandidates() {
	puzzle := [4][4]int{{0, 0, 3, 4}, {0, 4, 1, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}}
	grid := puzzle
	grid[0][1] = 2
	show.State(board.Sudoku(puzzle, grid), show.Candidates())
	// Output:
	// {1} 2'  | 3   4
	// {3} 4   | 1   2
	// --------+--------
	// 2   1   | 4   3
	// 4   3   | 2   1
}
