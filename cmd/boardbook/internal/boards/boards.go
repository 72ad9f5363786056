// Package boards prints solved boards in the formats of the solve command.
package boards

import (
	"fmt"
	"io"
	"strconv"

	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// A Format is a value of --format.
type Format string

// The formats.
const (
	Text Format = "text" // a drawing, or above MaxDrawn a list of squares
	JSON Format = "json" // {"n":4,"squares":[[row,col],…]}, one board to a line
	SVG  Format = "svg"  // one document, however many boards
)

// MaxDrawn is the largest board that Text draws. Larger ones fit no terminal.
const MaxDrawn = 60

// A Printer prints boards as they are found.
type Printer struct {
	Out    io.Writer
	Format Format

	printed int
	held    []diagram.Board // an SVG document is written at the end
}

// Print prints one board.
func (p *Printer) Print(b board.Placement) error {
	p.printed++
	figure := diagram.Board{Placement: b, Pairs: b.Piece == board.Bishop}
	var text []byte
	if p.Format == Text && p.printed > 1 {
		text = append(text, '\n')
	}
	switch {
	case p.Format == SVG:
		p.held = append(p.held, figure)
		return nil
	case p.Format == JSON:
		text = appendJSON(text, b)
	case b.N > MaxDrawn:
		for _, s := range b.Squares {
			text = fmt.Appendf(text, "%v\n", s)
		}
	default:
		drawing, err := diagram.Text(figure, nil)
		if err != nil {
			return err
		}
		text = append(text, drawing...)
	}
	_, err := p.Out.Write(text)
	return err
}

// Close prints whatever had to wait for the last board.
func (p *Printer) Close() error {
	if len(p.held) == 0 {
		return nil
	}
	var figure diagram.Figure = p.held[0]
	if len(p.held) > 1 {
		figure = diagram.Gallery{Boards: p.held}
	}
	document, err := diagram.SVG(figure, nil)
	if err != nil {
		return err
	}
	_, err = io.WriteString(p.Out, document)
	return err
}

func appendJSON(text []byte, b board.Placement) []byte {
	text = fmt.Appendf(text, `{"n":%d,"squares":[`, b.N)
	for i, s := range b.Squares {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(strconv.AppendInt(append(text, '['), int64(s.Row), 10), ',')
		text = append(strconv.AppendInt(text, int64(s.Col), 10), ']')
	}
	return append(text, "]}\n"...)
}
