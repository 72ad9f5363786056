package show

import (
	"fmt"
	"math"
	"reflect"
	"strconv"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// Flags shows a strip of flags with their indices. It takes [Changed].
func Flags(name string, flags []bool, options ...Option) {
	s := settle("Flags", board.Placement{}, options, "Changed")
	display("Flags", diagram.Flags{Name: Label(name), Values: flags, Changed: s.changed, Caption: s.Caption})
}

// Bits shows the lowest n bits of mask, an integer of any type, with bit 0 at
// the right. It takes [Changed].
func Bits(name string, mask any, n int, options ...Option) {
	var bits uint64
	switch value := reflect.ValueOf(mask); {
	case value.CanInt():
		bits = uint64(value.Int())
	case value.CanUint():
		bits = value.Uint()
	default:
		must("Bits", fmt.Errorf("the mask must be an integer, not %T", mask))
	}
	if n < 0 || n > 64 {
		must("Bits", fmt.Errorf("a mask has 0 to 64 bits, not %d", n))
	}
	flags := make([]bool, n)
	for i := range flags {
		flags[i] = bits>>i&1 == 1
	}
	s := settle("Bits", board.Placement{}, options, "Changed")
	display("Bits", diagram.Flags{Name: Label(name), Values: flags, Bits: true, Changed: s.changed, Caption: s.Caption})
}

// Changed points out entries of [Flags] or [Bits].
func Changed(indices ...int) Option {
	return Option{"Changed", func(s *settings) { s.changed = append(s.changed, indices...) }}
}

// Table shows rows under a header. A string is a label, an integer gets
// thousands separators, a fraction is rounded, and nil is an empty cell.
func Table(header []string, rows [][]any, options ...Option) {
	display("Table", table(header, rows, settle("Table", board.Placement{}, options)))
}

// Bars shows a [Table] as a bar chart. The first column names the bars, and each
// other column, up to four, is a series of numbers. It takes [Log].
func Bars(header []string, rows [][]any, options ...Option) {
	s := settle("Bars", board.Placement{}, options, "Log")
	display("Bars", diagram.Chart{Table: table(header, rows, s), Log: s.log})
}

// Lines shows a [Table] as a line chart. The first column runs along the bottom,
// and each other column, up to four, is a line. It takes [Log].
func Lines(header []string, rows [][]any, options ...Option) {
	s := settle("Lines", board.Placement{}, options, "Log")
	display("Lines", diagram.Chart{Table: table(header, rows, s), Lines: true, Log: s.log})
}

// Log gives a chart a logarithmic scale.
func Log() Option {
	return Option{"Log", func(s *settings) { s.log = true }}
}

func table(header []string, rows [][]any, s settings) diagram.Table {
	t := diagram.Table{Header: cells(header), Caption: s.Caption}
	for _, row := range rows {
		t.Rows = append(t.Rows, cells(row))
	}
	return t
}

func cells[T any](values []T) []diagram.Label {
	labels := make([]diagram.Label, len(values))
	for i, value := range values {
		labels[i] = cell(value)
	}
	return labels
}

func cell(value any) diagram.Label {
	switch value := value.(type) {
	case nil:
		return diagram.Label{}
	case diagram.Label:
		return value
	case string:
		return Label(value)
	case float32:
		return cell(float64(value))
	case float64:
		return Label("{0}", round(value))
	}
	return Label("{0}", value)
}

// round keeps three digits of a number, or all those before the point.
func round(value float64) string {
	if size := math.Abs(value); size >= 100 && size < 1e18 {
		return diagram.Format(int64(math.Round(value)))
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}

// Grid shows rows of square cells; the rows may differ in length. A cell is
// board.Queen or board.Bishop, a number or a short text, "" for an empty cell, or
// nil for no cell. It takes [RowNames] and [ColNames]; [Pairs], which joins the
// pieces that share a row or a column; and [Focus], [Good] and [Bad], whose
// squares count from 0.
func Grid(rows [][]any, options ...Option) {
	s := settle("Grid", board.Placement{}, options, "RowNames", "ColNames", "Pairs", "Focus", "Good", "Bad")
	grid := diagram.Grid{RowNames: s.rowNames, ColNames: s.colNames, Pairs: s.Pairs, Caption: s.Caption}
	for _, row := range rows {
		line := make([]diagram.Cell, len(row))
		for col, value := range row {
			if piece, ok := value.(board.Piece); ok {
				line[col].Piece = piece
			} else {
				line[col] = diagram.Cell{Text: cell(value), Hole: value == nil}
			}
		}
		grid.Rows = append(grid.Rows, line)
	}
	for _, note := range s.Notes {
		row, col := note.Square.Row, note.Square.Col
		if row < 0 || row >= len(rows) || col < 0 || col >= len(rows[row]) {
			must("Grid", fmt.Errorf("there is no cell %v; rows and columns count from 0", note.Square))
		}
		grid.Rows[row][col].Mark = note.Mark
	}
	display("Grid", grid)
}

// RowNames writes a name beside each row of a [Grid].
func RowNames(names ...any) Option {
	return Option{"RowNames", func(s *settings) { s.rowNames = cells(names) }}
}

// ColNames writes a name over each column of a [Grid].
func ColNames(names ...any) Option {
	return Option{"ColNames", func(s *settings) { s.colNames = cells(names) }}
}
