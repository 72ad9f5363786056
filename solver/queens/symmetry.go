package queens

import (
	"iter"
	"slices"
)

// Distinct yields the solutions of the n×n board that differ even when the
// board may be turned and reflected: the first of each [Family], in the order
// of [Solutions]. The 92 solutions of the 8×8 board have 12.
func Distinct(n int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for pos := range Solutions(n) {
			if 2*pos[0] >= n {
				return // from here on, each has an earlier mirror image
			}
			if slices.Equal(pos, Family(pos)[0]) && !yield(pos) {
				return
			}
		}
	}
}

// Family returns the different boards that turning and reflecting pos gives,
// pos among them, in the order of [Solutions]. There are at most eight.
//
// It panics unless pos has exactly one queen in each row of a square board, as
// every solution does.
func Family(pos []int) [][]int {
	var family [][]int
	for range 4 {
		pos = turn(pos)
		family = append(family, pos, mirror(pos))
	}
	slices.SortFunc(family, slices.Compare)
	return slices.CompactFunc(family, slices.Equal)
}

// turn returns pos turned a quarter clockwise.
func turn(pos []int) []int {
	n := len(pos)
	turned := slices.Repeat([]int{-1}, n)
	for i, j := range pos {
		if j < 0 || j >= n || turned[n-1-j] >= 0 {
			panic("queens: Family needs one queen in each row")
		}
		turned[n-1-j] = i
	}
	return turned
}

// mirror returns pos with top and bottom exchanged.
func mirror(pos []int) []int {
	mirrored := make([]int, len(pos))
	for i, j := range pos {
		mirrored[i] = len(pos) - 1 - j
	}
	return mirrored
}
