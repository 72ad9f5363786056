package diagram

import (
	"cmp"
	"fmt"

	"example.com/boardbook/solver/board"
)

// A Grid is rows of square cells. The rows may differ in length.
type Grid struct {
	Rows     [][]Cell `json:"rows"`
	RowNames []Label  `json:"rowNames,omitempty"`
	ColNames []Label  `json:"colNames,omitempty"`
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
	switch {
	case c.Hole:
		return ""
	case c.Piece != "":
		return letter(c.Piece) + c.Mark.sign()
	}
	return cmp.Or(c.Text.In(labels)+c.Mark.sign(), ".")
}

func translate(all []Label, labels Labels) []string {
	texts := make([]string, len(all))
	for i, label := range all {
		texts[i] = label.In(labels)
	}
	return texts
}
