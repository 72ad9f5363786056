package diagram

import (
	"slices"

	"example.com/boardbook/solver/board"
)

// A direction is one step along a line of the board.
type direction struct{ rows, cols int }

var (
	rising  = direction{-1, 1}
	falling = direction{1, 1}
)

func directions(piece board.Piece) []direction {
	if piece == board.Bishop {
		return []direction{rising, falling}
	}
	return []direction{rising, falling, {0, 1}, {1, 0}}
}

// line returns a number that the squares of one line, and no others, share.
func (d direction) line(s board.Square) int { return s.Row*d.cols - s.Col*d.rows }

// linesThrough returns each line that passes through one of the squares, from edge to edge.
func linesThrough(p board.Placement, squares []board.Square, d direction) [][]board.Square {
	var lines [][]board.Square
	for _, together := range byLine(squares, d) {
		s := together[0]
		for p.OnBoard(board.Square{Row: s.Row - d.rows, Col: s.Col - d.cols}) {
			s.Row, s.Col = s.Row-d.rows, s.Col-d.cols
		}
		var line []board.Square
		for ; p.OnBoard(s); s.Row, s.Col = s.Row+d.rows, s.Col+d.cols {
			line = append(line, s)
		}
		lines = append(lines, line)
	}
	return lines
}

// byLine groups the squares that share a line, each group from the top down.
func byLine(squares []board.Square, d direction) [][]board.Square {
	var groups [][]board.Square
	index := make(map[int]int)
	for _, s := range slices.SortedFunc(slices.Values(squares), byRow) {
		i, ok := index[d.line(s)]
		if !ok {
			i, groups = len(groups), append(groups, nil)
			index[d.line(s)] = i
		}
		groups[i] = append(groups[i], s)
	}
	return groups
}

// attackLines returns the lines of attack that the board shows.
func (b Board) attackLines() [][]board.Square {
	var lines [][]board.Square
	for _, d := range directions(b.Placement.Piece) {
		lines = append(lines, linesThrough(b.Placement, b.Attacks, d)...)
	}
	return lines
}

// pairs returns the pieces that attack each other with no third between them.
func pairs(p board.Placement) [][2]board.Square {
	var pairs [][2]board.Square
	for _, d := range directions(p.Piece) {
		for _, together := range byLine(p.Squares, d) {
			for i := 1; i < len(together); i++ {
				pairs = append(pairs, [2]board.Square{together[i-1], together[i]})
			}
		}
	}
	return pairs
}
