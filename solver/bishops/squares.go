package bishops

import (
	"slices"

	"example.com/boardbook/solver/board"
)

// A Pos is a square. Rows and columns count from 1.
type Pos = board.Square

// Cart returns every square whose row is in rows and whose column is in cols,
// row by row.
func Cart(rows, cols []int) []Pos {
	var squares []Pos
	for _, r := range rows {
		for _, c := range cols {
			p := Pos{Row: r, Col: c}
			squares = append(squares, p)
		}
	}
	return squares
}

// Upto returns i, i+1, …, j, which is empty if i > j.
func Upto(i, j int) []int {
	var numbers []int
	for k := i; k <= j; k++ {
		numbers = append(numbers, k)
	}
	return numbers
}

// Board returns the squares of an n×n board in reading order.
func Board(n int) []Pos {
	return Cart(Upto(1, n), Upto(1, n))
}

// Cons returns a new list: x, then xs.
//
// The fixed capacity lets the compiler keep a short list off the heap when the
// caller only tests it, which is what a search does with most of its lists.
func Cons(x Pos, xs []Pos) []Pos {
	list := make([]Pos, 0, 24)
	list = append(list, x)
	return append(list, xs...)
}

// Del returns xs without the first occurrence of b.
func Del(b Pos, xs []Pos) []Pos {
	i := slices.Index(xs, b)
	if i < 0 {
		return xs
	}
	return slices.Concat(xs[:i], xs[i+1:])
}
