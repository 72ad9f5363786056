package diagram

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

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
	if err := cmp.Or(checkTouch(p.Start.N), checkPlain(p.Start), p.picture().check()); err != nil {
		return err
	}
	if squares := p.Start.N * p.Start.N; p.Goal < 0 || p.Goal > squares {
		return fmt.Errorf("%d pieces cannot be the goal on %d squares", p.Goal, squares)
	}
	return nil
}

// checkPlain refuses what the scripts of a board to touch do not know.
func checkPlain(p board.Placement) error {
	if len(p.Blocked) > 0 || p.Peaceful && p.Piece == board.Bishop {
		return errors.New("a board to touch cannot have Block or NoAttacks; use show.Board")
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

func (p Play) draw(labels Labels) drawing { return p.picture().draw(labels) }

func (p Play) html(labels Labels) string {
	squares := make([][2]int, len(p.Start.Squares))
	for i, s := range p.Start.Squares {
		squares[i] = [2]int{s.Row, s.Col}
	}
	start, _ := json.Marshal(squares) // numbers always encode
	return fmt.Sprintf(`<div class="touch" data-goal="%d" data-start="%s">%s</div>`,
		p.Goal, start, p.picture().touchable(labels))
}

// touchable draws the board large enough for a finger, in a box that a script
// can cover with buttons.
func (b Board) touchable(labels Labels) string {
	d := b.draw(labels)
	d.scale = min(max(280/d.w, 1), 1.5)
	return `<div class="touch-board">` + d.inline() + "</div>"
}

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

// sums returns the index of each strip as it is written in code, and worked out.
func (d Diagonals) sums() (formulas, worked [3]string) {
	i, j, shift := d.Square.Col, d.Square.Row, d.N-1
	return [3]string{"j", "i+j", "i−j+" + strconv.Itoa(shift)}, [3]string{
		strconv.Itoa(j),
		fmt.Sprintf("%d+%d = %d", i, j, i+j),
		fmt.Sprintf("%s+%d = %d", minus(strconv.Itoa(i-j)), shift, i-j+shift),
	}
}

// summary returns all the numbers of the square on one line.
func (d Diagonals) summary() string {
	i, j := d.Square.Col, d.Square.Row
	return fmt.Sprintf("i = %d, j = %d, i+j = %d, i-j = %d, i-j+%d = %d", i, j, i+j, i-j, d.N-1, i-j+d.N-1)
}

func (d Diagonals) text(labels Labels) string {
	text := d.picture().text(labels) + d.summary() + "\n"
	for _, strip := range d.strips() {
		text += strip.text(labels)
	}
	return text
}

func (d Diagonals) draw(labels Labels) drawing {
	parts := []drawing{d.picture().draw(labels), paragraph(d.summary(), phone)}
	for _, strip := range d.strips() {
		parts = append(parts, strip.draw(labels))
	}
	return stack(parts...)
}

func (d Diagonals) html(labels Labels) string {
	var c canvas
	i, j := d.Square.Col, d.Square.Row
	c.add(`<div class="touch" data-row="%v" data-col="%v">%v<div class="touch-panel">`, j, i, d.picture().touchable(labels))
	c.add(`<p class="sums-square">%v <code>i = <b>%v</b></code> %v <code>j = <b>%v</b></code></p>`,
		escape(say(labels, "column")), i, escape(say(labels, "row")), j)
	formulas, worked := d.sums()
	for k, strip := range d.strips() {
		line := [3]string{"row", "rising", "falling"}[k]
		c.add(`<div class="sums sums-%v"><p><span>%v</span> <code>%v[%v]</code></p>`,
			line, escape(say(labels, line)), escape(strip.Name.In(labels)), formulas[k])
		if line == "falling" {
			c.add(`<p><code>i−j = <b>%v−%v = %v</b></code></p>`, i, j, minus(strconv.Itoa(i-j)))
		}
		c.add(`<p><code>%v = <b>%v</b></code></p>%v</div>`, formulas[k], worked[k], strip.strip(labels).inline())
	}
	c.add("</div></div>")
	return c.String()
}
