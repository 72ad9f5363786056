// Package sudoku solves a sudoku by backtracking, with two ways to pick the
// next square. The lesson "smarter" quotes it.
package sudoku

const box = 3

const n = box * box

// A Grid holds digits from 1 to n, and 0 for an empty square.
type Grid [n][n]int

var grid Grid

var solutions []Grid

// fits reports whether d is absent from the row, column and box of a square.
func fits(row, col, d int) bool {
	top, left := row/box*box, col/box*box
	for k := range n {
		if grid[row][k] == d || grid[k][col] == d ||
			grid[top+k/box][left+k%box] == d {
			return false
		}
	}
	return true
}

// firstEmpty returns the first empty square in reading order, if there is one.
func firstEmpty() (row, col int, ok bool) {
	for r := range n {
		for c := range n {
			if grid[r][c] == 0 {
				return r, c, true
			}
		}
	}
	return 0, 0, false
}

// options counts the digits that fit a square.
func options(row, col int) int {
	count := 0
	for d := 1; d <= n; d++ {
		if fits(row, col, d) {
			count++
		}
	}
	return count
}

// fewest returns the first of the empty squares with the fewest options, if
// there is one.
func fewest() (row, col int, ok bool) {
	least := n + 1
	for r := range n {
		for c := range n {
			if grid[r][c] != 0 {
				continue
			}
			if k := options(r, c); k < least {
				row, col, ok, least = r, c, true, k
			}
		}
	}
	return row, col, ok
}

// pick names the square that fill decides next.
var pick = firstEmpty

// fill adds every completion of grid to solutions, and leaves grid as it was.
// The digits already there must not clash.
func fill() {
	row, col, ok := pick()
	if !ok {
		solutions = append(solutions, grid) // record
		return
	}
	for d := 1; d <= n; d++ {
		if fits(row, col, d) { // check
			grid[row][col] = d // choose
			fill()             // explore
			grid[row][col] = 0 // undo
		}
	}
}

// visits solves start with the squares in the given order, and returns the
// number of calls of fill.
func visits(start Grid, order func() (int, int, bool)) int {
	count, before := 0, pick
	pick = func() (int, int, bool) {
		count++
		return order()
	}
	grid, solutions = start, nil
	fill()
	pick = before
	return count
}
