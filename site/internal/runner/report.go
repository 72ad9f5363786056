package runner

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/boardbook/site/internal/notebook"
	"example.com/boardbook/site/internal/output"
)

// report explains a failure that nobody expected of a part of a cell.
func (p *plan) report(cell notebook.Cell, part string, failure *output.Failure) {
	if failure.Cause == output.CompileError {
		for _, at := range failure.Places {
			file, line := p.locate(cell, at)
			p.problems.Errorf(file, line, "%s", p.explain(cell, at))
		}
		return
	}
	file, line := cell.File, cell.Line
	if len(failure.Places) > 0 {
		file, line = p.locate(cell, failure.Places[0])
	}
	var what string
	switch failure.Cause {
	case output.Panic:
		what = fmt.Sprintf(`failed with %s; mend it, or add expect="panic" if that is the point`, indent(failure.Message))
		for _, at := range failure.Places {
			file, line := p.locate(cell, at)
			what += fmt.Sprintf("\n\tin %s, at %s:%d", at.Text, file, line)
		}
	case output.Timeout:
		what = fmt.Sprintf(`did not finish in %v (timeout); make it do less, raise timeout=, or add expect="timeout"`, cmp.Or(cell.Timeout, notebook.DefaultTimeout))
	case output.OutputLimit:
		what = fmt.Sprintf("went over the limit of %d MiB of output; print less", notebook.OutputLimit>>20)
	case output.MemoryLimit:
		what = fmt.Sprintf("went over the limit of %d GiB of memory; keep less at a time", notebook.MemoryLimit>>30)
	default:
		what = "ended with " + failure.Message + "; a cell must end with status 0"
	}
	p.problems.Errorf(file, line, "%scell %s %s", part, cell.ID, what)
}

// explain words a compile error in the program of cell.
func (p *plan) explain(cell notebook.Cell, at output.Place) string {
	text := at.Text
	owner := p.cell(at.Cell, cell)
	switch {
	case at.Value != "":
		text = fmt.Sprintf("`{go} %s`: %s", at.Value, text)
	case len(owner.From) > 0 && at.Line <= owner.FromLines:
		text = fmt.Sprintf("in the code that from= brings: %s", text)
	}
	switch undefined := strings.HasPrefix(at.Text, "undefined: "); {
	case at.LocalOf != "":
		text += fmt.Sprintf("; it is local to cell %s, and no value passes between cells: compute it again here, "+
			"or declare it with var before that cell's first statement", at.LocalOf)
	case undefined && at.Value != "" && cell.ValuesApart():
		text += fmt.Sprintf("; cell %s is not run to its end, so the values after it see only declarations", cell.ID)
	case strings.HasPrefix(at.Text, "declared and not used") && len(cell.Values) > 0:
		text += "; a cell must compile without its inline values, so print or use it in the cell"
	case owner.ID != cell.ID && owner.CheckOf == "" && cause(p.Results[owner.ID]) != output.CompileError:
		text += fmt.Sprintf("; cell %s (%s:%d) reaches this code, and a name in it has been declared anew since", cell.ID, cell.File, cell.Line)
	}
	return text
}

// cell returns the cell with that id, or else the fallback.
func (p *plan) cell(id string, fallback notebook.Cell) notebook.Cell {
	for _, cell := range p.Cells {
		if cell.ID == id {
			return cell
		}
	}
	return fallback
}

// locate returns the Markdown line of a place in the program of cell. Code
// that comes from a package is blamed on the fence that asks for it.
func (p *plan) locate(cell notebook.Cell, at output.Place) (file string, line int) {
	cell = p.cell(at.Cell, cell)
	for _, value := range cell.Values {
		if value.Expr == at.Value {
			return value.File, value.Line
		}
	}
	return cell.File, cell.Line + max(at.Line-cell.FromLines, 0)
}

// indent keeps a message's later lines from looking like messages of their own.
func indent(text string) string { return strings.ReplaceAll(text, "\n", "\n\t") }
