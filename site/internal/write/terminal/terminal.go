// Package terminal writes what a lesson's cells gave as plain text. It shows no
// prose, so it has no case for any block.
package terminal

import (
	"fmt"
	"strings"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
)

// Outputs returns each cell's output under its id, with pictures as text. The
// output of the chosen cell, if any, has no id over it.
func Outputs(page *edition.Page, chosen string) string {
	var parts []string
	for _, cell := range page.Cells {
		text := output.Text(page.Results[cell.ID], page.Labels.Text)
		switch {
		case cell.ID == chosen:
			parts = append(parts, text)
		case text != "" && cell.SolutionOf == "": // a solution's output could give it away
			parts = append(parts, fmt.Sprintf("== %s ==\n%s\n", cell.ID, strings.TrimSuffix(text, "\n")))
		}
	}
	return strings.Join(parts, "\n")
}
