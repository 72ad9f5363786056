package show

import (
	"fmt"
	"slices"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// Board shows a board. On a page, boards shown one after another stand side by
// side. Its options are [Attacks], [Pairs], [Focus], [Good], [Bad], [Open],
// [Write], [Numbers], [Rising], [Falling], [OneColor] and [Small].
func Board(p board.Placement, options ...Option) {
	display("Board", settle("Board", p, options, boardOptions...).Board)
}

// Gallery shows many small boards. It takes [Numbered] or [Captions], and the
// options of [Board], which apply to each.
func Gallery(boards []board.Placement, options ...Option) {
	takes := append([]string{"Numbered", "Captions"}, boardOptions...)
	all := settle("Gallery", board.Placement{}, options, takes...)
	if len(all.captions) > len(boards) {
		must("Gallery", fmt.Errorf("there are %d captions for %d boards", len(all.captions), len(boards)))
	}
	gallery := diagram.Gallery{Caption: all.Caption}
	for i, p := range boards {
		b := settle("Gallery", p, options, takes...).Board
		b.Caption = diagram.Label{}
		if i < len(all.captions) {
			b.Caption = Label(all.captions[i])
		} else if all.numbered {
			b.Caption = Label("{0}", i+1)
		}
		gallery.Boards = append(gallery.Boards, b)
	}
	display("Gallery", gallery)
}

// Numbered numbers the boards of a [Gallery] from 1.
func Numbered() Option {
	return Option{"Numbered", func(s *settings) { s.numbered = true }}
}

// Captions gives each board of a [Gallery] a caption, in order.
func Captions(labels ...string) Option {
	return Option{"Captions", func(s *settings) { s.captions = labels }}
}

// A List collects the links of a [Chain]. The zero List is empty.
type List struct{ links []diagram.Board }

// Add appends a board, with the options of [Board].
func (l *List) Add(p board.Placement, options ...Option) {
	p.Squares = slices.Clone(p.Squares)
	l.links = append(l.links, settle("List.Add", p, options, boardOptions...).Board)
}

// AddText appends a link that has only words.
func (l *List) AddText(label string, args ...any) {
	l.links = append(l.links, diagram.Board{Caption: Label(label, args...)})
}

// Chain shows a list with an arrow from each link to the next: the states that
// wait to be searched, or the pending continuations.
func Chain(list List, options ...Option) {
	s := settle("Chain", board.Placement{}, options)
	display("Chain", diagram.Chain{Links: list.links, Caption: s.Caption})
}

// Graph shows bishops as edges between their diagonals. It takes [OneColor], and
// [Focus], [Good] and [Bad] for the edges of single bishops.
func Graph(p board.Placement, options ...Option) {
	display("Graph", diagram.Graph{Board: settle("Graph", p, options, "OneColor", "Focus", "Good", "Bad").Board})
}

// Play shows a board on which the reader places and removes pieces, starting
// from p. It takes [Goal].
func Play(p board.Placement, options ...Option) {
	s := settle("Play", p, options, "Goal")
	display("Play", diagram.Play{Start: p, Goal: s.goal, Caption: s.Caption})
}

// Goal asks the reader of [Play] to place that many pieces safely.
func Goal(pieces int) Option {
	return Option{"Goal", func(s *settings) { s.goal = pieces }}
}

// Diagonals shows an n×n board of the queens puzzle on which the reader points
// at a square, and sees its diagonals and the flags that they select. It takes
// [FlagNames], and [Focus] for the first square.
func Diagonals(n int, options ...Option) {
	s := settle("Diagonals", board.Queens(n, nil), options, "Focus", "FlagNames")
	square := board.Square{Row: n * 5 / 8, Col: n / 4}
	if len(s.Notes) > 0 {
		square = s.Notes[0].Square
	}
	display("Diagonals", diagram.Diagonals{N: n, Square: square, Names: s.names, Caption: s.Caption})
}

// FlagNames names the arrays in [Diagonals]. They are otherwise flagA, flagB and flagC.
func FlagNames(rows, rising, falling string) Option {
	return Option{"FlagNames", func(s *settings) { s.names = [3]string{rows, rising, falling} }}
}

// Families shows a gallery that the reader can fold into families: boards that
// turn into each other by rotation and reflection.
func Families(boards []board.Placement, options ...Option) {
	s := settle("Families", board.Placement{}, options)
	display("Families", diagram.Families{Boards: boards, Caption: s.Caption})
}
