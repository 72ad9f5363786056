package edition

import (
	"html"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/lesson"
)

// withoutSolutions returns a run without the cells that stand in the page's
// solutions, and without all that they gave. With [Page.Children] skipping the
// solutions' text, no format can come by one.
func withoutSolutions(page *lesson.Page, run notebook.Executed) notebook.Executed {
	run.Cells, run.Results, run.Recordings = slices.Clone(run.Cells), maps.Clone(run.Results), maps.Clone(run.Recordings)
	code := notebook.New(run.Cells)
	for i, cell := range run.Cells {
		if cell.Mode == notebook.Exercise {
			run.Cells[i].Lent = code.LentTo(cell.ID)
		}
	}
	walkSolutions(page.Doc, false, func(n ast.Node, inSolution bool) {
		if cell, ok := n.(*block.Cell); ok && inSolution {
			run.Cells = slices.DeleteFunc(run.Cells, func(c notebook.Cell) bool { return c.ID == cell.ID })
			delete(run.Results, cell.ID)
			delete(run.Recordings, cell.ID)
		}
	})
	return run
}

// Files returns the book's images and other files that its editions link to.
func (s Sources) Files() []lesson.File {
	if !s.NoSolutions {
		return s.Book.Files
	}
	shown := map[string]bool{s.Book.Look.Logo: true} // and false for those in solutions alone
	note := func(n ast.Node, inSolution bool) {
		var address []byte
		switch n := n.(type) {
		case *ast.Link:
			address = n.Destination
		case *ast.Image:
			address = n.Destination
		}
		if u, err := url.Parse(html.UnescapeString(string(address))); err == nil {
			path := strings.TrimPrefix(u.Path, "../")
			shown[path] = shown[path] || !inSolution
		}
	}
	for _, l := range s.Book.Lessons {
		for _, page := range l.Pages {
			walkSolutions(page.Top, false, note)
			walkSolutions(page.Doc, false, note)
		}
	}
	return slices.DeleteFunc(slices.Clone(s.Book.Files), func(f lesson.File) bool {
		visible, linked := shown[f.Path]
		return linked && !visible
	})
}

// walkSolutions visits n and all below it, and says which stand in a solution.
func walkSolutions(n ast.Node, inSolution bool, visit func(n ast.Node, inSolution bool)) {
	inSolution = inSolution || block.IsCallout(n, block.Solution)
	visit(n, inSolution)
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		walkSolutions(child, inSolution, visit)
	}
}
