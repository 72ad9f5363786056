package counter

import (
	"slices"

	"example.com/boardbook/solver/board"
)

// A border says where the queens on the four edges of a board stand: the rows
// of those on the left and right, the columns of those at the top and bottom.
type border struct {
	left, top, right, bottom int
}

// squares returns the border's queens: four, or three if one is in a corner.
func (b border) squares(n int) []board.Square {
	queens := make([]board.Square, 0, 4)
	for _, q := range []board.Square{
		{Row: b.left, Col: 0},
		{Row: 0, Col: b.top},
		{Row: b.right, Col: n - 1},
		{Row: n - 1, Col: b.bottom},
	} {
		if !slices.Contains(queens, q) {
			queens = append(queens, q)
		}
	}
	return queens
}

// turn returns the border turned a quarter clockwise.
func (b border) turn(n int) border {
	return border{
		left: b.bottom, top: n - 1 - b.left,
		right: b.top, bottom: n - 1 - b.right,
	}
}

// mirror returns the border with top and bottom exchanged.
func (b border) mirror(n int) border {
	return border{
		left: n - 1 - b.left, top: b.bottom,
		right: n - 1 - b.right, bottom: b.top,
	}
}

// family returns b and the other borders that turning and reflecting it gives.
// All of them can be completed in equally many ways.
func (b border) family(n int) []border {
	var family []border
	for range 4 {
		pair := []border{b, b.mirror(n)}
		for _, image := range pair {
			if !slices.Contains(family, image) {
				family = append(family, image)
			}
		}
		b = b.turn(n)
	}
	return family
}

// families returns every safe border of the n×n board, family by family.
func families(n int) [][]border {
	var all [][]border
	seen := map[border]bool{}
	for k := range n * n * n * n {
		b := border{
			left: k / n / n / n, top: k / n / n % n,
			right: k / n % n, bottom: k % n,
		}
		if seen[b] || !peaceful(b.squares(n)) {
			continue
		}
		family := b.family(n)
		for _, image := range family {
			seen[image] = true
		}
		all = append(all, family)
	}
	return all
}

// peaceful reports whether no two of the queens attack each other.
func peaceful(queens []board.Square) bool {
	for k, p := range queens {
		for _, q := range queens[:k] {
			dr, dc := p.Row-q.Row, p.Col-q.Col
			if dr == 0 || dc == 0 || dr == dc || dr == -dc {
				return false
			}
		}
	}
	return true
}
