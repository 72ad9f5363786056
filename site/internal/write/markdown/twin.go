package markdown

import (
	"strings"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
)

// Twins returns the blocks that show each twin of a cell, whole, with the command
// that runs it in the lesson's module. Those of a solution are folded away.
func (w *Writer) Twins(cell notebook.Cell) (blocks []string) {
	for _, t := range w.Page.TwinsOf(cell) {
		parts := []string{Fence(t.ID, t.Code), Fence("sh", t.Command(layout.TwinsFolder))}
		if t.Stated != nil {
			parts = append(parts, Emphasise(Escape(w.Page.Labels.Say(t.StatedLabel(), t.Name)), 1), Fence("text", t.Stated.Text))
		}
		if text := strings.Join(parts, "\n\n"); cell.SolutionOf != "" {
			blocks = append(blocks, "<details><summary>"+t.Name+"</summary>\n\n"+text+"\n\n</details>")
		} else {
			blocks = append(blocks, Emphasise(t.Name, 2), text)
		}
	}
	return blocks
}
