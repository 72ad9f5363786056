package diagram

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"example.com/boardbook/solver/board"
)

// A Graph shows a board of bishops as a graph. Each diagonal is a vertex, the
// rising ones on one side and the falling ones on the other, and each bishop is
// an edge between its two diagonals.
type Graph struct {
	// Board gives the bishops and the caption. Its dimmed squares are left out, and
	// its marks go to the edges of their squares.
	Board Board `json:"board"`
}

func (g Graph) about() (string, Label) { return "graph", g.Board.Caption }

func (g Graph) check() error {
	if err := cmp.Or(atMost(16, g.Board.Placement.N, "rows"), g.Board.check()); err != nil {
		return err
	}
	if g.Board.Placement.Piece != board.Bishop {
		return errors.New("only bishops can be drawn as edges between diagonals")
	}
	return nil
}

// parts returns the numbers of the diagonals on each side, and the bishops.
func (g Graph) parts() (risings, fallings []int, bishops []board.Square) {
	p := g.Board.Placement
	for s := range p.All() {
		if slices.Contains(g.Board.Dim, s) {
			continue
		}
		r, f := p.Diagonals(s)
		risings, fallings = append(risings, r), append(fallings, f)
		if slices.Contains(p.Squares, s) {
			bishops = append(bishops, s)
		}
	}
	slices.Sort(risings)
	slices.Sort(fallings)
	return slices.Compact(risings), slices.Compact(fallings), bishops
}

func (g Graph) text(labels Labels) string {
	_, _, bishops := g.parts()
	if len(bishops) == 0 {
		return say(labels, "none") + "\n"
	}
	lines := make([]string, len(bishops))
	for i, s := range bishops {
		r, f := g.Board.Placement.Diagonals(s)
		lines[i] = "/ " + alignRight(strconv.Itoa(r), 2) + " --" + s.String() + `-- \ ` + strconv.Itoa(f)
	}
	return joinLines(lines)
}
