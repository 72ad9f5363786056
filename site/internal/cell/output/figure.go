package output

import (
	"slices"

	"example.com/boardbook/solver/diagram"
)

// Figure returns the record's figure, whose type is its kind, or nil if the
// record holds none that can be read.
func (r Record) Figure() diagram.Figure {
	if r.Kind != KindFigure {
		return nil
	}
	figure, _ := diagram.Decode(r.Data) // HTML and Text tell the reader of a damaged one
	return figure
}

func isBoard(record Record) bool {
	_, ok := record.Figure().(diagram.Board)
	return ok
}

// Thumbnail returns the bare svg element of a figure that is one picture, and
// "" for any other record. A strip of flags is too thin to be one, and a board
// to play on says little until it is played.
func Thumbnail(record Record, labels Labels) string {
	switch figure := record.Figure(); figure.(type) {
	case diagram.Board, diagram.Graph, diagram.Grid, diagram.State, diagram.Tree:
		svg, _ := diagram.Inline(figure, labels)
		return svg
	}
	return ""
}

// HasChess reports whether any of the result's figures has a board or a piece.
func (r Result) HasChess() bool { return slices.ContainsFunc(r.Records, Record.HasChess) }

// HasChess reports whether the record is a figure with a board or a piece.
func (r Record) HasChess() bool {
	switch f := r.Figure().(type) {
	case nil, diagram.Flags, diagram.State, diagram.Table, diagram.Chart:
		return false
	case diagram.Tree:
		return hasBoard(f.Root)
	case diagram.Chain:
		return slices.ContainsFunc(f.Links, func(link diagram.Board) bool { return link.Placement.Piece != "" })
	case diagram.Grid:
		return slices.ContainsFunc(slices.Concat(f.Rows...), func(cell diagram.Cell) bool { return cell.Piece != "" })
	}
	return true
}

func hasBoard(n diagram.Node) bool {
	return n.Board.Piece != "" || slices.ContainsFunc(n.Children, hasBoard)
}
