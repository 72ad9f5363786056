package edition

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
)

// Cell returns the cell that a node stands for.
func (p *Page) Cell(n *block.Cell) notebook.Cell {
	if p.Edition.noSolutions { // the cells have moved up
		return p.CellByID(n.ID)
	}
	return p.Cells[n.Index]
}

// CellByID returns the cell with that id, or else the zero Cell.
func (p *Page) CellByID(id string) notebook.Cell {
	if i := slices.IndexFunc(p.Cells, func(c notebook.Cell) bool { return c.ID == id }); i >= 0 {
		return p.Cells[i]
	}
	return notebook.Cell{}
}

// Changes returns, for each line of a cell with diff=, "changed", "cut-above",
// "cut-below" or "". For another cell it returns nil.
func (p *Page) Changes(cell notebook.Cell) []string {
	if cell.Diff == "" {
		return nil
	}
	return markChanges(p.CellByID(cell.Diff).Code, cell.Code)
}

// CellHeadings returns, by each cell's id, the heading that it stands under.
func (p *Page) CellHeadings() map[string]string {
	headings, current := map[string]string{}, p.Title
	p.inspect(p.Doc, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Heading:
			current = p.Text(n)
		case *block.Cell:
			headings[n.ID] = current
		}
	})
	return headings
}

// Packages returns the names of the packages in a from= list, each once.
func Packages(from []string) []string {
	var packages []string
	for _, name := range from {
		name, _, _ = strings.Cut(name[strings.LastIndexByte(name, '/')+1:], ".")
		if !slices.Contains(packages, name) {
			packages = append(packages, name)
		}
	}
	return packages
}
