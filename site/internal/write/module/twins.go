package module

import (
	"fmt"
	"path"
	"strings"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
)

// addTwins adds the lesson's twins to a module, and their commands to its README.
func addTwins(files layout.Files, l *edition.Page) {
	if len(l.Twins) == 0 {
		return
	}
	sections := l.CellHeadings()
	readme := fmt.Appendf(files["README.md"], "\n%s\n\n| %s | %s |\n| --- | --- |\n",
		l.Labels.Text("export.twins"), l.Labels.Text("export.command"), l.Labels.Text("export.section"))
	for _, cell := range l.Cells {
		for _, t := range l.TwinsOf(cell) {
			for name, data := range t.Files {
				files[path.Join(layout.TwinsFolder, name)] = data
			}
			about := cell
			if t.Stated != nil && !t.Stated.Fails {
				about.Expect = ""
			} else if t.Stated != nil {
				about.Expect = output.Exit
			}
			command := strings.ReplaceAll(t.Command(layout.TwinsFolder), "|", `\|`)
			readme = fmt.Appendf(readme, "| ``%s`` | %s |\n", command, describe(l, about, sections[cell.ID]))
		}
	}
	files["README.md"] = readme
}
