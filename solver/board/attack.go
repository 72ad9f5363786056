package board

import (
	"fmt"
	"iter"
	"slices"
)

// First returns the number of the first row and column in the piece's puzzle:
// 0 for queens and 1 for bishops.
func (p Piece) First() int {
	if p == Bishop {
		return 1
	}
	return 0
}

// Attacks reports whether the piece, standing on from, attacks to. As in both
// puzzles, pieces in between do not block it. It does not attack its own square.
func (p Piece) Attacks(from, to Square) bool {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	if rows == 0 && cols == 0 {
		return false
	}
	if rows == cols || rows == -cols {
		return true
	}
	return p == Queen && (rows == 0 || cols == 0)
}

// Tolerates returns how many attackers the piece's puzzle allows it: none for
// a queen and one for a bishop.
func (p Piece) Tolerates() int {
	if p == Bishop {
		return 1
	}
	return 0
}

// SameColor reports whether both squares are light or both are dark.
func (s Square) SameColor(other Square) bool {
	return (s.Row+s.Col-other.Row-other.Col)%2 == 0
}

// OnBoard reports whether s is one of the board's squares.
func (p Placement) OnBoard(s Square) bool {
	first := p.Piece.First()
	return first <= s.Row && s.Row-first < p.N && first <= s.Col && s.Col-first < p.N
}

// All yields every square of the board, taken or not, row by row.
func (p Placement) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		first := p.Piece.First()
		for row := range p.N {
			for col := range p.N {
				if !yield(Square{Row: first + row, Col: first + col}) {
					return
				}
			}
		}
	}
}

// Diagonals returns the numbers of the two diagonals through s: the one that
// rises to the right (/) and the one that falls (\). The first is Row+Col. The
// second is Col-Row+N-1 for queens, who use it as an index, and Row-Col for bishops.
func (p Placement) Diagonals(s Square) (rising, falling int) {
	if p.Piece == Bishop {
		return s.Row + s.Col, s.Row - s.Col
	}
	return s.Row + s.Col, s.Col - s.Row + p.N - 1
}

// Reach returns the squares that a piece on from attacks, row by row.
func (p Placement) Reach(from Square) []Square {
	var reach []Square
	for s := range p.All() {
		if p.Piece.Attacks(from, s) {
			reach = append(reach, s)
		}
	}
	return reach
}

// Attackers returns the squares of the pieces that attack s, in the order of p.Squares.
func (p Placement) Attackers(s Square) []Square {
	var attackers []Square
	for _, from := range p.Squares {
		if p.Piece.Attacks(from, s) {
			attackers = append(attackers, from)
		}
	}
	return attackers
}

// Unsafe returns the squares of the pieces that have more attackers than they
// tolerate or are on a blocked square, in the order of p.Squares. Without blocked
// squares, it takes time linear in their number.
func (p Placement) Unsafe() []Square {
	type line struct{ direction, number int }
	through := func(s Square) []line {
		lines := []line{{0, s.Row + s.Col}, {1, s.Row - s.Col}, {2, s.Row}, {3, s.Col}}
		if p.Piece == Bishop {
			return lines[:2]
		}
		return lines
	}
	pieces := make(map[line]int)
	for _, s := range p.Squares {
		for _, l := range through(s) {
			pieces[l]++
		}
	}
	var unsafe []Square
	for _, s := range p.Squares {
		attackers := 0
		for _, l := range through(s) {
			attackers += pieces[l] - 1
		}
		if attackers > p.Piece.Tolerates() || p.Peaceful && attackers > 0 || slices.Contains(p.Blocked, s) {
			unsafe = append(unsafe, s)
		}
	}
	return unsafe
}

// Safe reports whether the placement is valid and obeys its puzzle's rule: no
// queen is attacked, or no bishop is attacked by more than one other (by any,
// if it is Peaceful), and no piece is on a blocked square. It does not
// ask whether the board is full.
func (p Placement) Safe() bool {
	return p.Validate() == nil && len(p.Unsafe()) == 0
}

// Validate returns an error unless the piece is known, the size is not
// negative, and every piece has a square of the board to itself.
func (p Placement) Validate() error {
	if p.Piece != Queen && p.Piece != Bishop {
		return fmt.Errorf("unknown piece %q; make the board with board.Queens or board.Bishops", p.Piece)
	}
	if p.N < 0 {
		return fmt.Errorf("a board cannot have %d rows", p.N)
	}
	for _, s := range p.Blocked {
		if !p.OnBoard(s) {
			return fmt.Errorf("the blocked square %v is off the %d×%d board, whose rows and columns count from %d",
				s, p.N, p.N, p.Piece.First())
		}
	}
	taken := make(map[Square]bool, len(p.Squares))
	for _, s := range p.Squares {
		if !p.OnBoard(s) {
			return fmt.Errorf("the %s on %v is off the %d×%d board, whose rows and columns count from %d",
				p.Piece, s, p.N, p.N, p.Piece.First())
		}
		if taken[s] {
			return fmt.Errorf("two %ss stand on %v", p.Piece, s)
		}
		taken[s] = true
	}
	return nil
}
