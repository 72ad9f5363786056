// Package board describes squares, and pieces placed on them. A [State] does
// the same for problems without chess: a sudoku, a graph, a list of choices.
//
// The two puzzles number their squares differently, and a [Placement] follows
// the puzzle of its piece: queens count rows and columns from 0, bishops from
// 1. Either way the first row is at the top and the first column at the left.
package board

import (
	"fmt"
	"slices"
)

// A Square is one square of a board.
type Square struct{ Row, Col int }

// String returns the square as "(row,col)".
func (s Square) String() string {
	return fmt.Sprintf("(%d,%d)", s.Row, s.Col)
}

// A Piece is a kind of chess piece.
type Piece string

// The pieces of the two puzzles.
const (
	Queen  Piece = "queen"
	Bishop Piece = "bishop"
)

// A Placement is an N×N board with pieces of one kind on it.
// It need not be safe.
type Placement struct {
	N       int
	Piece   Piece
	Squares []Square

	Blocked  []Square `json:",omitempty"` // squares on which no piece may stand; attacks pass over them
	Peaceful bool     `json:",omitempty"` // no piece may be attacked at all, even a bishop
}

// Queens returns an n×n board with a queen in column i, row pos[i], for every
// index of pos. A pos shorter than n leaves the later columns empty.
func Queens(n int, pos []int) Placement {
	squares := make([]Square, len(pos))
	for col, row := range pos {
		squares[col] = Square{Row: row, Col: col}
	}
	return Placement{N: n, Piece: Queen, Squares: squares}
}

// Bishops returns an n×n board with a bishop on each of the squares.
// It keeps a copy of the slice.
func Bishops(n int, squares []Square) Placement {
	return Placement{N: n, Piece: Bishop, Squares: slices.Clone(squares)}
}

// Block returns the placement with these squares blocked too.
func (p Placement) Block(squares ...Square) Placement {
	p.Blocked = slices.Concat(p.Blocked, squares)
	return p
}

// NoAttacks returns the placement under the usual rule for bishops, by which
// none may attack another.
func (p Placement) NoAttacks() Placement {
	p.Peaceful = true
	return p
}
