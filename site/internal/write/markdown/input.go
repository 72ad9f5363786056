package markdown

import "example.com/boardbook/site/internal/cell/notebook"

// Input returns a cell's standard input, under a line that says what it is.
func (w *Writer) Input(cell notebook.Cell) string {
	return Emphasise(Escape(w.Page.Labels.Say("input.of", cell.ID)), 1) + "\n\n" + Fence("text", cell.Input)
}
