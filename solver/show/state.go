package show

import (
	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// State shows a [board.Sudoku], [board.Coloring], [board.List] or [board.Subset],
// and marks whatever breaks its rule. It takes [Candidates], and [Focus], [Good]
// and [Bad], with a sudoku's squares, which count from 0, or else a [board.Place].
func State(state board.State, options ...Option) {
	s := settle("State", board.Placement{}, options, "Candidates", "Focus", "Good", "Bad")
	display("State", diagram.State{State: state, Notes: s.Notes, Candidates: s.candidates, Caption: s.Caption})
}

// Candidates writes in each empty cell of a sudoku the digits that still fit there.
func Candidates() Option {
	return Option{"Candidates", func(s *settings) { s.candidates = true }}
}
