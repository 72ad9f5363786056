package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.com/boardbook/solver/board"
)

// MaxBoard is the size of the largest board that can be drawn.
const MaxBoard = 1000

// A Board is a placement, numbered as its puzzle numbers it, and what is drawn over it.
type Board struct {
	Placement board.Placement `json:"placement"`
	Caption   Label           `json:"caption,omitzero"`
	Small     bool            `json:"small,omitempty"`   // without row and column numbers, as in a gallery
	Pairs     bool            `json:"pairs,omitempty"`   // join the pieces that attack each other
	Attacks   []board.Square  `json:"attacks,omitempty"` // draw the lines of attack from these
	Rising    []board.Square  `json:"rising,omitempty"`  // highlight the / diagonals through these
	Falling   []board.Square  `json:"falling,omitempty"` // highlight the \ diagonals through these
	Dim       []board.Square  `json:"dim,omitempty"`     // fade these
	Notes     []Note          `json:"notes,omitempty"`
}

// A Note puts a mark or a short text on a square of a [Board].
type Note struct {
	Square board.Square `json:"square"`
	Mark   Mark         `json:"mark,omitempty"`
	Text   string       `json:"text,omitempty"`
}

// bySquare joins the notes of each square. A later mark or text replaces an earlier one.
func bySquare(notes []Note) map[board.Square]Note {
	joined := make(map[board.Square]Note, len(notes))
	for _, note := range notes {
		old := joined[note.Square]
		joined[note.Square] = Note{note.Square, cmp.Or(note.Mark, old.Mark), cmp.Or(note.Text, old.Text)}
	}
	return joined
}

func (b Board) about() (string, Label) { return "board", b.Caption }

func (b Board) check() error {
	p := b.Placement
	if err := cmp.Or(atMost(MaxBoard, p.N, "rows"), p.Validate()); err != nil {
		return err
	}
	squares := slices.Concat(b.Attacks, b.Rising, b.Falling, b.Dim)
	for _, note := range b.Notes {
		if err := note.Mark.check(); err != nil {
			return err
		}
		squares = append(squares, note.Square)
	}
	for _, s := range squares {
		if !p.OnBoard(s) {
			return fmt.Errorf("the square %v is off the %d×%d board, whose rows and columns count from %d",
				s, p.N, p.N, p.Piece.First())
		}
	}
	return cmp.Or(atMost(10_000, len(p.Squares), "pieces"), atMost(10_000, len(squares), "marked squares"))
}

// letter returns the letter that stands for a piece in text.
func letter(piece board.Piece) string {
	if piece == board.Bishop {
		return "B"
	}
	return "Q"
}

func (b Board) text(Labels) string {
	p, first := b.Placement, b.Placement.Piece.First()
	cells := b.textCells()
	var rows [][]string
	if !b.Small {
		rows = append(rows, []string{""})
		for col := range p.N {
			rows[0] = append(rows[0], strconv.Itoa(first+col))
		}
	}
	for row := range p.N {
		line := []string{""}
		if !b.Small {
			line[0] = strconv.Itoa(first + row)
		}
		for col := range p.N {
			line = append(line, cmp.Or(cells[board.Square{Row: first + row, Col: first + col}], "."))
		}
		rows = append(rows, line)
	}
	return matrix(rows)
}

// textCells returns what the squares show in text, where that is not a dot.
func (b Board) textCells() map[board.Square]string {
	p := b.Placement
	cells := make(map[board.Square]string)
	for _, s := range b.Dim {
		cells[s] = " "
	}
	for _, s := range b.Rising {
		for _, on := range along(p, s, rising) {
			cells[on] = "/"
		}
	}
	for _, s := range b.Falling {
		for _, on := range along(p, s, falling) {
			cells[on] = `\`
		}
	}
	for _, s := range b.Attacks {
		for _, d := range directions(p.Piece) {
			for _, on := range along(p, s, d) {
				cells[on] = "*"
			}
		}
	}
	notes := bySquare(b.Notes)
	for s, note := range notes {
		if text := note.Text + note.Mark.sign(); text != "" {
			cells[s] = text
		}
	}
	for _, s := range p.Squares {
		cells[s] = letter(p.Piece) + notes[s].Mark.sign()
	}
	if b.Pairs {
		for _, s := range p.Unsafe() {
			cells[s] = letter(p.Piece) + "!"
		}
	}
	return cells
}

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

// along returns the squares of the line through s, from edge to edge.
func along(p board.Placement, s board.Square, d direction) []board.Square {
	for p.OnBoard(board.Square{Row: s.Row - d.rows, Col: s.Col - d.cols}) {
		s.Row, s.Col = s.Row-d.rows, s.Col-d.cols
	}
	var line []board.Square
	for ; p.OnBoard(s); s.Row, s.Col = s.Row+d.rows, s.Col+d.cols {
		line = append(line, s)
	}
	return line
}
