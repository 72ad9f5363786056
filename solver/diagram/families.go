package diagram

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boardbook/solver/board"
)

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
		if err := checkPlain(p); err != nil {
			return err
		}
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

// gallery returns the first board of each family.
func (f Families) gallery() Gallery {
	var g Gallery
	for i, family := range f.sorted() {
		caption := NewLabel("figure.family", familyName(i), len(family))
		g.Boards = append(g.Boards, Board{Placement: f.Boards[family[0].index], Caption: caption})
	}
	return g
}

func (f Families) text(labels Labels) string { return f.gallery().text(labels) }

func (f Families) draw(labels Labels) drawing { return f.gallery().draw(labels) }

// familyName names the families A to Z, then AA, AB and so on.
func familyName(index int) string {
	name := string(rune('A' + index%26))
	if index >= 26 {
		return familyName(index/26-1) + name
	}
	return name
}

// html lists every board with its family's name, and then the families.
func (f Families) html(labels Labels) string {
	if len(f.Boards) == 0 {
		return Gallery{}.html(labels)
	}
	items := make([]string, len(f.Boards))
	for i, family := range f.sorted() {
		for _, m := range family {
			items[m.index] = fmt.Sprintf(`<li data-family="%d" data-symmetry="%d">%s<span>%d <b>%s</b></span></li>`,
				i, m.symmetry, Board{Placement: f.Boards[m.index]}.small(tiny, labels).inline(), m.index+1, familyName(i))
		}
	}
	return `<ol class="gallery families-all">` + strings.Join(items, "") + `</ol><ol class="gallery families-folded">` +
		listItems(f.gallery().Boards, tiny, labels) + "</ol>"
}
