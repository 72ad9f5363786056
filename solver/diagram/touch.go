package diagram

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/boardbook/solver/board"
)

// maxTouch is the size of the largest board whose squares a finger can hit on a phone.
const maxTouch = 12

// Play is a board on which the reader of a page places and removes pieces.
// Elsewhere it is a picture of the starting position.
type Play struct {
	Start   board.Placement `json:"start"`
	Goal    int             `json:"goal,omitempty"` // how many pieces to place safely; 0 for no goal
	Caption Label           `json:"caption,omitzero"`
}

func (p Play) about() (string, Label) { return "play", p.Caption }

func (p Play) picture() Board { return Board{Placement: p.Start, Pairs: true} }

func (p Play) check() error {
	if err := cmp.Or(checkTouch(p.Start.N), p.picture().check()); err != nil {
		return err
	}
	if squares := p.Start.N * p.Start.N; p.Goal < 0 || p.Goal > squares {
		return fmt.Errorf("%d pieces cannot be the goal on %d squares", p.Goal, squares)
	}
	return nil
}

func checkTouch(n int) error {
	if n < 1 || n > maxTouch {
		return fmt.Errorf("a board to touch has 1 to %d rows, not %d", maxTouch, n)
	}
	return nil
}

func (p Play) text(labels Labels) string { return p.picture().text(labels) }

// Diagonals is a board of the queens puzzle on which the reader of a page points
// at a square, and sees its two diagonals, their numbers and the flags they select.
type Diagonals struct {
	N       int          `json:"n"`
	Square  board.Square `json:"square"`         // the square shown first
	Names   [3]string    `json:"names,omitzero"` // of the flags for rows, rising and falling diagonals
	Caption Label        `json:"caption,omitzero"`
}

func (d Diagonals) about() (string, Label) { return "diagonals", d.Caption }

func (d Diagonals) picture() Board {
	at := []board.Square{d.Square}
	return Board{Placement: board.Placement{N: d.N, Piece: board.Queen, Squares: at}, Rising: at, Falling: at}
}

func (d Diagonals) check() error { return cmp.Or(checkTouch(d.N), d.picture().check()) }

// strips returns the flags of the rows, the rising and the falling diagonals.
func (d Diagonals) strips() [3]Flags {
	r, f := d.picture().Placement.Diagonals(d.Square)
	strip := func(name string, length, index int) Flags {
		values := make([]bool, length)
		values[index] = true
		return Flags{Name: Label{Key: name}, Values: values, Changed: []int{index}}
	}
	return [3]Flags{
		strip(cmp.Or(d.Names[0], "flagA"), d.N, d.Square.Row),
		strip(cmp.Or(d.Names[1], "flagB"), 2*d.N-1, r),
		strip(cmp.Or(d.Names[2], "flagC"), 2*d.N-1, f),
	}
}

func (d Diagonals) text(labels Labels) string {
	i, j := d.Square.Col, d.Square.Row
	text := d.picture().text(labels) +
		fmt.Sprintf("i = %d, j = %d, i+j = %d, i-j = %d, i-j+%d = %d\n", i, j, i+j, i-j, d.N-1, i-j+d.N-1)
	for _, strip := range d.strips() {
		text += strip.text(labels)
	}
	return text
}

// Families is a gallery whose boards are sorted into families: those that turn
// into each other by rotation and reflection. The reader of a page can fold it
// to one board of each family.
type Families struct {
	Boards  []board.Placement `json:"boards"`
	Caption Label             `json:"caption,omitzero"`
}

func (f Families) about() (string, Label) { return "families", f.Caption }

func (f Families) check() error {
	var g Gallery
	for _, p := range f.Boards {
		g.Boards = append(g.Boards, Board{Placement: p})
	}
	return g.check()
}

// A member is a board of a family, and how it comes from the family's first.
type member struct {
	index    int // in Families.Boards
	symmetry int // quarter turns clockwise, plus 4 if mirrored left to right before that
}

// sorted returns the families, in the order of their first boards.
func (f Families) sorted() [][]member {
	type image struct{ family, symmetry int }
	images := make(map[string]image)
	var families [][]member
	for index, p := range f.Boards {
		if _, known := images[shape(p, 0)]; !known {
			for symmetry := 7; symmetry >= 0; symmetry-- { // so that the simplest one stays
				images[shape(p, symmetry)] = image{len(families), symmetry}
			}
			families = append(families, nil)
		}
		found := images[shape(p, 0)]
		families[found.family] = append(families[found.family], member{index, found.symmetry})
	}
	for _, family := range families {
		slices.SortStableFunc(family, func(a, b member) int { return a.symmetry - b.symmetry })
	}
	return families
}

// shape returns a key for the image of p under one of the eight symmetries.
func shape(p board.Placement, symmetry int) string {
	opposite := p.N - 1 + 2*p.Piece.First()
	squares := slices.Clone(p.Squares)
	for i, s := range squares {
		if symmetry >= 4 {
			s.Col = opposite - s.Col
		}
		for range symmetry % 4 {
			s.Row, s.Col = s.Col, opposite-s.Row
		}
		squares[i] = s
	}
	slices.SortFunc(squares, byRow)
	return fmt.Sprint(p.N, p.Piece, squares)
}

func byRow(a, b board.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// gallery returns the first board of each family.
func (f Families) gallery() Gallery {
	var g Gallery
	for i, family := range f.sorted() {
		caption := NewLabel("figure.family", i+1, len(family))
		g.Boards = append(g.Boards, Board{Placement: f.Boards[family[0].index], Caption: caption})
	}
	return g
}

func (f Families) text(labels Labels) string { return f.gallery().text(labels) }
