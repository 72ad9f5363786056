package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// A spot is everything on one square of a board or one cell of a grid.
type spot struct {
	square board.Square
	piece  board.Piece
	text   string
	mark   Mark // not Focus, which goes with any other
	focus  bool
}

func (s *spot) add(m Mark) {
	if m == Focus {
		s.focus = true
	} else {
		s.mark = cmp.Or(m, s.mark)
	}
}

// String returns the spot as it is shown in text.
func (s spot) String() string {
	text := s.text
	if s.piece != "" {
		text = letter(s.piece)
	}
	if s.focus {
		return text + markSigns[s.mark] + markSigns[Focus]
	}
	return text + markSigns[s.mark]
}

// spots returns the squares that have a piece or a note, row by row. A later
// note replaces an earlier one.
func (b Board) spots() []spot {
	p := b.Placement
	spots := make([]spot, 0, len(p.Squares))
	index := make(map[board.Square]int, len(p.Squares))
	at := func(s board.Square) *spot {
		if _, ok := index[s]; !ok {
			index[s], spots = len(spots), append(spots, spot{square: s})
		}
		return &spots[index[s]]
	}
	for _, s := range p.Squares {
		at(s).piece = p.Piece
	}
	if b.Pairs {
		for _, s := range p.Unsafe() {
			at(s).add(Bad)
		}
	}
	for _, note := range b.Notes {
		s := at(note.Square)
		s.text = cmp.Or(note.Text, s.text)
		s.add(note.Mark)
	}
	slices.SortFunc(spots, func(a, b spot) int { return byRow(a.square, b.square) })
	return spots
}

func byRow(a, b board.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

func (b Board) about() (string, Label) { return "board", b.Caption }

func (b Board) check() error {
	p := b.Placement
	if err := cmp.Or(atMost(MaxBoard, p.N, "rows"), p.Validate()); err != nil {
		return err
	}
	squares := slices.Concat(b.Attacks, b.Rising, b.Falling, b.Dim, p.Blocked)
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
	if len(b.Attacks) > 0 && p.N > 100 {
		return fmt.Errorf("lines of attack are drawn on boards of at most 100 rows, not %d", p.N)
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
	if b.Small || !slices.ContainsFunc(b.Notes, func(n Note) bool { return n.Text != "" }) {
		return matrix(rows)
	}
	// Rules keep the numbers of the rows and columns apart from those on the squares.
	for _, row := range rows {
		row[0] += " |"
	}
	lines := splitLines(matrix(rows))
	names := strings.Index(lines[0], "|")
	rule := strings.Repeat("-", names) + "+" + strings.Repeat("-", len(lines[0])-names-1)
	return joinLines(slices.Insert(lines, 1, rule))
}

// textCells returns what the squares show in text, where that is not a dot.
func (b Board) textCells() map[board.Square]string {
	p := b.Placement
	cells := make(map[board.Square]string)
	fill := func(text string, lines ...[]board.Square) {
		for _, s := range slices.Concat(lines...) {
			cells[s] = text
		}
	}
	fill(" ", b.Dim)
	fill("/", linesThrough(p, b.Rising, rising)...)
	fill(`\`, linesThrough(p, b.Falling, falling)...)
	fill("*", b.attackLines()...)
	fill("#", p.Blocked)
	for _, s := range b.spots() {
		cells[s.square] = s.String()
	}
	return cells
}
