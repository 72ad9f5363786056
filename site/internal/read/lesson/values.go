package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"go/parser"
	"go/scanner"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/source"
)

const valuePrefix = "{go}"

var nearValue = regexp.MustCompile(`^(?i)\{ *go(?:lang)? *\} *\S`)

var valueRule = rule{
	from:    ast.KindCodeSpan,
	read:    (*document).readValue,
	join:    attachValues,
	compare: bothWays((*document).missValues),
}

// readValue turns `{go} EXPR` into a Value. In double backticks it stays code.
func (d *document) readValue(span ast.Node) ast.Node {
	first, ok := span.FirstChild().(*ast.Text)
	if !ok || bytes.HasPrefix(d.Text[span.Pos():], []byte("``")) {
		return nil
	}
	if typed := first.Value(d.Text); !bytes.HasPrefix(typed, []byte(valuePrefix)) {
		if nearValue.Match(typed) {
			d.Warnf(d.Line(span.Pos()), "%#q is shown as code; start an inline value with %s, or use double backticks", source.Short(string(typed)), valuePrefix)
		}
		return nil
	}
	var code []byte
	for c := span.FirstChild(); c != nil; c = c.NextSibling() {
		code = append(code, c.(*ast.Text).Value(d.Text)...)
	}
	value := &block.Value{Expr: strings.TrimSpace(strings.ReplaceAll(string(code[len(valuePrefix):]), "\n", " "))}
	if err := checkExpr(value.Expr); err != nil {
		d.Errorf(d.Line(span.Pos()), "the inline value %q is not a Go expression (%v); fix it, or use double backticks to show the text",
			source.Short(value.Expr), err)
		return nil
	}
	value.SetPos(span.Pos())
	if block.Inside(span, ast.KindImage) {
		d.refuseValue(value, "an image's description")
	}
	return value
}

// checkExpr reports, briefly, why text is not a Go expression.
func checkExpr(text string) error {
	_, err := parser.ParseExpr(text)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return errors.New(source.Short(list[0].Msg))
	}
	return err
}

func (d *document) refuseValue(v *block.Value, place string) {
	d.Errorf(d.Line(v.Pos()), "%s cannot hold an inline value; move it into a paragraph", place)
	d.refused[v] = true
}

// attachValues gives each inline value to its cell. A cell's values are put in
// one order for all languages, so that their programs are the same and run once.
func attachValues(u *unit) {
	ranks := map[string]int{}
	for _, d := range u.docs {
		d.findCells()
		for _, v := range all[*block.Value](d) {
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
	if len(all[*block.Value](d)) == 0 {
		return
	}
	var nearest, outside *notebook.Cell
	var early []*block.Value
	var walk ast.Walker
	walk = func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		switch n := n.(type) {
		case *block.Footnotes:
			return ast.WalkSkipChildren, nil
		case *block.FootnoteMark: // a note's values stand where its first mark does
			if entering && n.Nth == 1 {
				_ = ast.Walk(n.Note, walk)
			}
		case *block.Exercise:
			if entering {
				outside = nearest
			} else {
				nearest = outside
			}
		case *block.Cell:
			if cell := &d.page.Cells[n.Index]; cell.Mode != notebook.NoRun {
				nearest = cell
			}
		case *block.Value:
			if !entering || d.refused[n] {
				break
			}
			if nearest == nil {
				early = append(early, n)
			} else {
				d.attachValue(n, nearest)
			}
		}
		return ast.WalkContinue, nil
	}
	_ = ast.Walk(d.page.Top, walk)
	_ = ast.Walk(d.page.Doc, walk)
	for _, n := range early {
		d.attachValue(n, d.openingCell())
	}
}

func (d *document) attachValue(n *block.Value, cell *notebook.Cell) {
	n.Cell = cell.ID
	cell.Values = append(cell.Values, notebook.Value{Expr: n.Expr, File: d.Name, Line: d.Line(n.Pos())})
}

// openingCell returns the cell for values that have none above them: the first
// that runs, or else an empty one, which has no node.
func (d *document) openingCell() *notebook.Cell {
	page := d.page
	i := slices.IndexFunc(page.Cells, func(c notebook.Cell) bool {
		return c.Mode != notebook.NoRun && c.Mode != notebook.Exercise && c.SolutionOf == "" && c.CheckOf == "" && c.Expect == ""
	})
	if i < 0 {
		id := "inline-values"
		for slices.ContainsFunc(page.Cells, func(c notebook.Cell) bool { return strings.EqualFold(c.ID, id) }) {
			id += "_"
		}
		i, page.Cells = len(page.Cells), append(page.Cells, notebook.Cell{ID: id, Mode: notebook.Hide, File: d.Name, Line: 1})
	}
	return &page.Cells[i]
}

// sectionOf returns the id of the section that holds a node.
func (d *document) sectionOf(n ast.Node) string {
	after, _ := slices.BinarySearchFunc(d.sections, n.Pos()+1, func(s section, offset int) int { return cmp.Compare(s.offset, offset) })
	return d.sections[max(after-1, 0)].id
}

// missValues warns, at its first use, of each value of d that the same section of other lacks.
func (d *document) missValues(other *document) {
	type use struct{ section, expr string }
	sections, settled := map[string]bool{}, map[use]bool{}
	for _, s := range other.sections {
		sections[s.id] = true
	}
	for _, v := range all[*block.Value](other) {
		settled[use{other.sectionOf(v), v.Expr}] = true
	}
	for _, v := range all[*block.Value](d) {
		if id := d.sectionOf(v); sections[id] && !settled[use{id, v.Expr}] {
			settled[use{id, v.Expr}] = true
			d.Warnf(d.Line(v.Pos()), "the inline value %q is not in %s of %s; use the same values in both", source.Short(v.Expr), sectionName(id), other.base())
		}
	}
}
