package lesson

import (
	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/source"
)

// The languages agree in their predictions if they do in their cells.
var predictionRule = rule{check: (*document).addPredictions}

// addPredictions puts a Prediction after each cell with predict=, and moves
// what is held back into it.
func (d *document) addPredictions() {
	var predictions []*block.Prediction
	leads := map[ast.Node]bool{}
	for _, node := range d.cells {
		cell := &d.page.Cells[node.Index]
		if cell.Predict == "" || d.unknown[cell.ID] {
			continue
		}
		line := d.Line(node.Pos())
		if node.Parent() != d.page.Doc {
			d.Errorf(line, "a cell with predict= cannot be inside a list, a quotation or an exercise; move it out")
			continue
		}
		if err := checkExpr(cell.Predict); err != nil {
			if cell.File == d.Name { // and not again in each language
				d.Errorf(line, "predict=%q is not a Go expression (%v); give the value to guess, and ask the question in caption=", source.Short(cell.Predict), err)
			}
			continue
		}
		p := &block.Prediction{Cell: node, Answer: &block.Value{Expr: cell.Predict, Cell: cell.ID}}
		if cell.Caption == "" {
			before := node.PreviousSibling()
			if before != nil && before.Kind() == block.KindInput {
				before = before.PreviousSibling()
			}
			if before == nil || before.Kind() != ast.KindParagraph {
				d.Errorf(line, `cell %q has predict=, but asks no question; ask it in caption="…", or in a paragraph just before the cell`, cell.ID)
				continue
			}
			p.Lead, leads[before] = before, true
		}
		cell.Values = append(cell.Values, notebook.Value{Expr: cell.Predict, File: cell.File, Line: cell.Line})
		d.claim(p.ID(), line)
		d.claim(p.HeldAnchor(), line)
		p.SetPos(node.Pos())
		predictions = append(predictions, p)
	}
	for _, p := range predictions {
		d.page.Doc.InsertAfter(d.page.Doc, p.Cell, p)
		for n := p.NextSibling(); n != nil && !leads[n] && !d.startsAfresh(n); n = p.NextSibling() {
			p.AppendChild(p, n)
		}
	}
}

// startsAfresh reports whether a block ends what a prediction holds back.
func (d *document) startsAfresh(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Heading, *ast.ThematicBreak, *block.Exercise:
		return true
	case *block.Cell:
		return d.page.Cells[n.Index].Predict != ""
	}
	return false
}
