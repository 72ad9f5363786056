package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"go/parser"
	"go/scanner"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/source"
)

const valuePrefix = "{go}"

// convertSpan turns `{go} EXPR` into a Value. In double backticks it stays code.
func (d *document) convertSpan(span *ast.CodeSpan) {
	first, ok := span.FirstChild().(*ast.Text)
	if !ok || !bytes.HasPrefix(first.Value(d.Text), []byte(valuePrefix)) || bytes.HasPrefix(d.Text[span.Pos():], []byte("``")) {
		return
	}
	var code []byte
	for c := span.FirstChild(); c != nil; c = c.NextSibling() {
		code = append(code, c.(*ast.Text).Value(d.Text)...)
	}
	value := &Value{Expr: strings.TrimSpace(strings.ReplaceAll(string(code[len(valuePrefix):]), "\n", " "))}
	if _, err := parser.ParseExpr(value.Expr); err != nil {
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			err = errors.New(source.Short(list[0].Msg))
		}
		d.Errorf(d.Line(span.Pos()), "the inline value %q is not a Go expression (%v); mend it, or use double backticks to show the text",
			source.Short(value.Expr), err)
		return
	}
	replace(span, value)
	d.values = append(d.values, value)
	for n := value.Parent(); n.Type() == ast.TypeInline; n = n.Parent() {
		if n.Kind() == ast.KindImage {
			d.refuseValue(value, "an image's description")
		}
	}
}

func (d *document) refuseValue(v *Value, place string) {
	d.Errorf(d.Line(v.Pos()), "%s cannot hold an inline value; move it into a paragraph", place)
	v.refused = true
}

// attachValues gives each inline value to its cell. A cell's values are put in
// one order for all languages, so that their programs are the same and run once.
func attachValues(docs []*document) {
	ranks := map[string]int{}
	for _, d := range docs {
		d.findCells()
		for _, v := range d.values {
			if _, ok := ranks[v.Expr]; !ok {
				ranks[v.Expr] = len(ranks)
			}
		}
		for i := range d.page.Cells {
			values := d.page.Cells[i].Values
			slices.SortStableFunc(values, func(a, b notebook.Value) int { return cmp.Compare(ranks[a.Expr], ranks[b.Expr]) })
			d.page.Cells[i].Values = slices.CompactFunc(values, func(a, b notebook.Value) bool { return a.Expr == b.Expr })
		}
	}
}

// findCells attaches each value to the nearest cell above it that is run. The
// cells of an exercise add nothing to the lesson, so they count only inside it.
func (d *document) findCells() {
	if len(d.values) == 0 {
		return
	}
	var nearest, outside *notebook.Cell
	_ = ast.Walk(d.page.Doc, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		switch n := n.(type) {
		case *Exercise:
			if entering {
				outside = nearest
			} else {
				nearest = outside
			}
		case *Cell:
			if cell := &d.page.Cells[n.Index]; cell.Mode != notebook.NoRun {
				nearest = cell
			}
		case *Value:
			if !entering || n.refused {
				break
			}
			line := d.Line(n.Pos())
			if nearest == nil {
				d.Errorf(line, "the inline value %q has no cell above it that runs; add one, or use double backticks to show the text", source.Short(n.Expr))
				break
			}
			n.Cell = nearest.ID
			nearest.Values = append(nearest.Values, notebook.Value{Expr: n.Expr, File: d.Name, Line: line})
		}
		return ast.WalkContinue, nil
	})
}
