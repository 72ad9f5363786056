package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/solver/board"
)

// A Grid is rows of square cells. The rows may differ in length.
type Grid struct {
	Rows     [][]Cell `json:"rows"`
	RowNames []Label  `json:"rowNames,omitempty"`
	ColNames []Label  `json:"colNames,omitempty"`
	Pairs    bool     `json:"pairs,omitempty"` // join the pieces that share a row or a column
	Caption  Label    `json:"caption,omitzero"`
}

// A Cell of a [Grid] holds a piece, a short text or nothing.
type Cell struct {
	Text  Label       `json:"text,omitzero"`
	Piece board.Piece `json:"piece,omitempty"`
	Mark  Mark        `json:"mark,omitempty"`
	Hole  bool        `json:"hole,omitempty"` // there is no cell here
}

func (g Grid) about() (string, Label) { return "grid", g.Caption }

func (g Grid) columns() int {
	columns := len(g.ColNames)
	for _, row := range g.Rows {
		columns = max(columns, len(row))
	}
	return columns
}

func (g Grid) check() error {
	if len(g.RowNames) > len(g.Rows) {
		return fmt.Errorf("there are %d names for %d rows", len(g.RowNames), len(g.Rows))
	}
	for _, row := range g.Rows {
		for _, cell := range row {
			if cell.Piece != "" && cell.Piece != board.Queen && cell.Piece != board.Bishop {
				return fmt.Errorf("unknown piece %q", cell.Piece)
			}
			if err := cell.Mark.check(); err != nil {
				return err
			}
		}
	}
	return cmp.Or(atMost(64, len(g.Rows), "rows"), atMost(64, g.columns(), "columns"))
}

func (g Grid) text(labels Labels) string {
	var rows [][]string
	if len(g.ColNames) > 0 {
		rows = append(rows, append([]string{""}, translate(g.ColNames, labels)...))
	}
	for i, row := range g.Rows {
		line := []string{""}
		if i < len(g.RowNames) {
			line[0] = g.RowNames[i].In(labels)
		}
		for _, cell := range row {
			line = append(line, cell.text(labels))
		}
		rows = append(rows, line)
	}
	return matrix(rows)
}

func (c Cell) text(labels Labels) string {
	if c.Hole {
		return ""
	}
	return cmp.Or(c.spot(0, 0, labels).String(), ".")
}

func (c Cell) spot(row, col int, labels Labels) spot {
	s := spot{square: board.Square{Row: row, Col: col}, piece: c.Piece, text: c.Text.In(labels)}
	s.add(c.Mark)
	return s
}

func (g Grid) html(labels Labels) string { return g.draw(labels).scrolling() }

func (g Grid) draw(labels Labels) drawing {
	var c canvas
	var cells path
	var spots []spot
	for row, line := range g.Rows {
		for col, cell := range line {
			if !cell.Hole {
				cells.box(float64(col*side), float64(row*side), side, side)
				spots = append(spots, cell.spot(row, col, labels))
			}
		}
	}
	c.path("dg-cells", &cells)
	drawTints(&c, spots, 0)
	if g.Pairs {
		drawGridPairs(&c, where(spots, func(s spot) bool { return s.piece != "" }))
	}
	drawSpots(&c, spots, 0)
	rowNames, colNames := translate(g.RowNames, labels), translate(g.ColNames, labels)
	left, top := drawAxes(&c, rowNames, colNames)
	return drawing{
		x: -left, y: -top, w: left + float64(g.columns()*side+edge), h: top + float64(len(g.Rows)*side+edge),
		scale: 0.85, body: c.String(), alt: g.describe(rowNames, colNames, labels),
	}
}

// drawGridPairs joins each piece to the next in its row and in its column, as
// bad if either of the two is in line with more than one other. The pieces
// must be in reading order.
func drawGridPairs(c *canvas, pieces []board.Square) {
	rows, cols := make(map[int][]board.Square), make(map[int][]board.Square)
	for _, s := range pieces {
		rows[s.Row], cols[s.Col] = append(rows[s.Row], s), append(cols[s.Col], s)
	}
	crowded := func(s board.Square) bool { return len(rows[s.Row])+len(cols[s.Col]) > 3 }
	var good, bad path
	for _, s := range pieces {
		for _, line := range [][]board.Square{rows[s.Row], cols[s.Col]} {
			switch i := slices.Index(line, s) + 1; {
			case i == len(line):
			case crowded(s) || crowded(line[i]):
				bad.join(s, line[i], 0)
			default:
				good.join(s, line[i], 0)
			}
		}
	}
	// Pieces in neighbouring cells would hide a thin line, so a band lies under it.
	for _, class := range []string{"dg-pair dg-broad", "dg-pair"} {
		c.path(class+" dg-good", &good)
		c.path(class+" dg-bad", &bad)
	}
}

// describe lists the cells that hold something, by the names of their row and column.
func (g Grid) describe(rowNames, colNames []string, labels Labels) string {
	name := func(names []string, i int) string {
		if i < len(names) {
			return names[i]
		}
		return strconv.Itoa(i)
	}
	sentences := []string{say(labels, "grid", len(g.Rows), g.columns())}
	for row, line := range g.Rows {
		for col, cell := range line {
			words := cell.Text.In(labels)
			if cell.Piece != "" {
				words = say(labels, string(cell.Piece))
			}
			if cell.Mark != "" {
				words = strings.TrimSpace(words + " " + say(labels, "mark."+string(cell.Mark)))
			}
			if words != "" && !cell.Hole {
				sentences = append(sentences, fmt.Sprintf("(%s,%s) %s.", name(rowNames, row), name(colNames, col), words))
			}
		}
	}
	return strings.Join(sentences, " ")
}

func translate(all []Label, labels Labels) []string {
	texts := make([]string, len(all))
	for i, label := range all {
		texts[i] = label.In(labels)
	}
	return texts
}
