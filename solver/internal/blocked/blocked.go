// Package blocked puts as many bishops as it can on a board with blocked
// squares, so that none attacks another, by branch and bound. Attacks pass over
// a blocked square. The lesson "smarter" quotes it.
//
// A board is a square of text, with '.' for an open square and '#' for a blocked one.
package blocked

import (
	"slices"

	"example.com/boardbook/solver/board"
)

// A Diagonal lists the open squares of a rising diagonal.
type Diagonal []board.Square

// rising returns the rising diagonals of a board, from the top left corner.
func rising(rows []string) []Diagonal {
	all := make([]Diagonal, 2*len(rows)-1)
	for r := range rows {
		for c := range rows[r] {
			if rows[r][c] == '.' {
				s := board.Square{Row: r + 1, Col: c + 1}
				all[r+c] = append(all[r+c], s)
			}
		}
	}
	return all
}

var diagonals []Diagonal

// taken marks the falling diagonals that hold a bishop, by row minus column.
var taken = map[int]bool{}

var placed, best []board.Square

// onePerDiagonal supposes that every diagonal from i on will get a bishop.
func onePerDiagonal(i int) int {
	return len(placed) + len(diagonals) - i
}

// bound returns a number of bishops that no board below place(i) exceeds.
var bound = onePerDiagonal

// place decides the diagonals from i on, and keeps in best the largest board so far.
func place(i int) {
	if bound(i) <= len(best) {
		return
	}
	if i == len(diagonals) {
		if len(placed) > len(best) {
			best = slices.Clone(placed) // record
		}
		return
	}
	for _, s := range diagonals[i] {
		if f := s.Row - s.Col; !taken[f] { // check
			taken[f] = true // choose
			placed = append(placed, s)
			place(i + 1)     // explore
			taken[f] = false // undo
			placed = placed[:len(placed)-1]
		}
	}
	place(i + 1) // no bishop on this diagonal
}

// most returns a largest set of peaceful bishops on the diagonals.
func most(list []Diagonal) []board.Square {
	diagonals, best = list, nil
	place(0)
	return best
}

// byColor is like most, but searches the light and the dark squares apart.
func byColor(list []Diagonal) []board.Square {
	var halves [2][]Diagonal
	for i, diagonal := range list {
		halves[i%2] = append(halves[i%2], diagonal)
	}
	return slices.Concat(most(halves[0]), most(halves[1]))
}

// calls returns how often place is called while search solves a board with the
// given bound.
func calls(rows []string, search func([]Diagonal) []board.Square, limit func(int) int) int {
	count, before := 0, bound
	bound = func(i int) int {
		count++
		return limit(i)
	}
	search(rising(rows))
	bound = before
	return count
}
