package show

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// An Option adds something to a picture. Each function says which options it
// takes, and panics at any other.
type Option struct {
	name  string
	apply func(*settings)
}

// settings is what the options of one call ask for.
type settings struct {
	diagram.Board // has the caption of any picture

	captions           []string
	numbered, log      bool
	candidates         bool
	changed            []int
	boards, depth      int
	goal               int
	names              [3]string
	rowNames, colNames []diagram.Label
}

// boardOptions names the options that draw on a board.
var boardOptions = []string{
	"Attacks", "Pairs", "Focus", "Good", "Bad", "Open", "Write", "Numbers", "Rising", "Falling", "OneColor", "Small",
}

// settle applies the options of a function that takes Caption and those named.
func settle(function string, p board.Placement, options []Option, takes ...string) settings {
	if p.N > diagram.MaxBoard { // before an option visits every square
		display(function, diagram.Board{Placement: p})
	}
	s := settings{Board: diagram.Board{Placement: p}, depth: -1}
	for _, option := range options {
		switch {
		case option.apply == nil:
		case option.name == "Caption" || slices.Contains(takes, option.name):
			option.apply(&s)
		default:
			must(function, fmt.Errorf("show.%s is not an option of this picture", option.name))
		}
	}
	return s
}

// Caption puts a caption under any picture. The arguments replace {0}, {1}, …
// in the label's text.
func Caption(label string, args ...any) Option {
	caption := diagram.NewLabel(label, args...)
	return Option{"Caption", func(s *settings) { s.Caption = caption }}
}

// Attacks draws the lines of attack from the squares. With none, it draws those
// of every piece.
func Attacks(from ...board.Square) Option {
	return Option{"Attacks", func(s *settings) {
		if len(from) == 0 {
			s.Attacks = append(s.Attacks, s.Placement.Squares...)
		}
		s.Attacks = append(s.Attacks, from...)
	}}
}

// Pairs joins the pieces that attack each other, and flags those that break
// the puzzle's rule.
func Pairs() Option {
	return Option{"Pairs", func(s *settings) { s.Pairs = true }}
}

// Focus frames the squares to look at.
func Focus(squares ...board.Square) Option { return mark("Focus", diagram.Focus, squares) }

// Good marks squares as allowed.
func Good(squares ...board.Square) Option { return mark("Good", diagram.Good, squares) }

// Bad marks squares as ruled out.
func Bad(squares ...board.Square) Option { return mark("Bad", diagram.Bad, squares) }

// Open puts a dot on squares that are still to be tried.
func Open(squares ...board.Square) Option { return mark("Open", diagram.Open, squares) }

func mark(name string, m diagram.Mark, squares []board.Square) Option {
	return Option{name, func(s *settings) {
		for _, square := range squares {
			s.Notes = append(s.Notes, diagram.Note{Square: square, Mark: m})
		}
	}}
}

// Write puts a number or a few letters on a square, as they are.
func Write(square board.Square, text any) Option {
	return Option{"Write", func(s *settings) {
		s.Notes = append(s.Notes, diagram.Note{Square: square, Text: fmt.Sprint(text)})
	}}
}

// Numbers writes number(row, col) on every square.
func Numbers(number func(row, col int) int) Option {
	return Option{"Numbers", func(s *settings) {
		for square := range s.Placement.All() {
			s.Notes = append(s.Notes, diagram.Note{Square: square, Text: strconv.Itoa(number(square.Row, square.Col))})
		}
	}}
}

// Rising highlights the / diagonals through the squares. With none, it draws
// every / diagonal and writes its number, row+col, on its squares.
func Rising(through ...board.Square) Option {
	return Option{"Rising", func(s *settings) {
		s.Rising = append(s.Rising, through...)
		if len(through) == 0 {
			s.Rising = s.numberDiagonals(func(rising, _ int) int { return rising })
		}
	}}
}

// Falling highlights the \ diagonals through the squares. With none, it draws
// every \ diagonal and writes its number on its squares: col-row+n-1 for queens
// and row-col for bishops.
func Falling(through ...board.Square) Option {
	return Option{"Falling", func(s *settings) {
		s.Falling = append(s.Falling, through...)
		if len(through) == 0 {
			s.Falling = s.numberDiagonals(func(_, falling int) int { return falling })
		}
	}}
}

// numberDiagonals writes on each square the number of one of its diagonals, and
// returns one square of every such diagonal.
func (s *settings) numberDiagonals(choose func(rising, falling int) int) []board.Square {
	var through []board.Square
	seen := make(map[int]bool)
	for square := range s.Placement.All() {
		number := choose(s.Placement.Diagonals(square))
		s.Notes = append(s.Notes, diagram.Note{Square: square, Text: strconv.Itoa(number)})
		if !seen[number] {
			seen[number] = true
			through = append(through, square)
		}
	}
	return through
}

// OneColor keeps the squares that have the colour of this one, and fades the rest.
func OneColor(of board.Square) Option {
	return Option{"OneColor", func(s *settings) {
		for square := range s.Placement.All() {
			if !square.SameColor(of) {
				s.Dim = append(s.Dim, square)
			}
		}
	}}
}

// Small draws a board small and without row and column numbers.
func Small() Option {
	return Option{"Small", func(s *settings) { s.Small = true }}
}
