package runner

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
)

// report explains a failure that nobody expected of a part of a cell.
func (p *page) report(cell notebook.Cell, part string, failure *output.Failure) {
	if failure.Cause == output.CompileError {
		for _, at := range failure.Places {
			at, misspelt := p.misspeltImport(at)
			if !misspelt {
				at.Text = p.explain(cell, at)
			}
			file, line := p.locate(cell, at)
			p.problems.Errorf(file, line, "%s", at.Text)
		}
		return
	}
	file, line := cell.File, cell.Line
	if len(failure.Places) > 0 {
		file, line = p.locate(cell, failure.Places[0])
	}
	if i := slices.IndexFunc(failure.Places, func(at output.Place) bool { return at.Value != "" }); i >= 0 {
		file, line = p.locate(cell, failure.Places[i])
		p.problems.Errorf(file, line, "`{go} %s` failed with %s; fix the expression%s",
			failure.Places[i].Value, indent(failure.Message), p.frames(cell, failure.Places[:i]))
		return
	}
	var what string
	switch failure.Cause {
	case output.Panic:
		what = fmt.Sprintf(`failed with %s; fix it, or add expect="panic" if that is the point`, indent(failure.Message))
		what += p.frames(cell, failure.Places)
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

// frames lists the calls that led to a panic, one to a line.
func (p *page) frames(cell notebook.Cell, places []output.Place) string {
	var b strings.Builder
	for _, at := range places {
		file, line := p.locate(cell, at)
		fmt.Fprintf(&b, "\n\tin %s, at %s:%d", at.Text, file, line)
	}
	return b.String()
}

// related matches the start of a later line of a compile error, which points at other code.
var related = regexp.MustCompile(`\n\t([^\s:]+):([0-9]+): `)

// explain words a compile error in the program of cell.
func (p *page) explain(cell notebook.Cell, at output.Place) string {
	text := related.ReplaceAllStringFunc(at.Text, func(start string) string {
		match := related.FindStringSubmatch(start)
		line, _ := strconv.Atoi(match[2])
		file, line := p.locate(cell, output.Place{Cell: match[1], Line: line})
		return fmt.Sprintf("\n\t%s:%d: ", file, line)
	})
	owner := p.cell(at.Cell, cell)
	switch {
	case at.Value != "":
		text = fmt.Sprintf("`{go} %s`: %s", at.Value, text)
	case len(owner.From) > 0 && at.Line <= owner.FromLines:
		text = fmt.Sprintf("in the code that from= brings%s: %s", p.workspace.origin(owner, at.Text), text)
	}
	switch name, undefined := strings.CutPrefix(at.Text, "undefined: "); {
	case at.LocalOf != "":
		text += fmt.Sprintf("; it is local to cell %s, and no value passes between cells: compute it again here, "+
			"or declare it with var before that cell's first statement", at.LocalOf)
	case undefined && at.Value == "" && p.notebook.IsLocal(at.Cell, name):
		text += "; it is local to the cell's statements, so only those after it see it: " +
			"for a func to use it, declare it with var, const or type before the first statement"
	case undefined && at.Value != "" && cell.ValuesApart():
		text += fmt.Sprintf("; cell %s is not run to its end, so the values after it see only declarations", cell.ID)
	case strings.HasPrefix(at.Text, "declared and not used") && len(cell.Values) > 0:
		text += "; a cell must compile without its inline values, so use it in the cell, if only as _ = " + at.Text[strings.LastIndexByte(at.Text, ' ')+1:]
	case strings.HasPrefix(at.Text, "invalid character U+201"):
		text += "; type plain quotes and hyphens in code"
	case strings.HasPrefix(at.Text, "invalid character U+00A0"), strings.HasPrefix(at.Text, "invalid character U+3000"):
		text += "; it looks like a space, so delete it and type a plain one"
	case strings.HasPrefix(codeLine(owner, at.Line), "$ "):
		text += "; put a shell's commands in a fence of ```sh"
	case strings.HasPrefix(codeLine(owner, at.Line), "%%"):
		text += "; remove the line, as a cell needs no %% before its statements"
	case strings.HasSuffix(at.Text, ") is not used") && !strings.Contains(at.Text, `constant ""`):
		text += "; a cell shows only what it prints, so pass it to fmt.Println"
	case undefined && owner.ID == cell.ID && strings.Contains(at.Value+codeLine(owner, at.Line), name+"."):
		text += "; if it is a package, import it"
	case owner.ID != cell.ID && owner.CheckOf == "" && cause(p.Results[owner.ID]) != output.CompileError:
		text += fmt.Sprintf("; cell %s (%s:%d) reaches this code, and a name in it has been declared anew since", cell.ID, cell.File, cell.Line)
	}
	return text
}

// codeLine returns a line of the cell's code, counting from 1, or "".
func codeLine(cell notebook.Cell, line int) string {
	if lines := strings.Split(cell.Code, "\n"); line >= 1 && line <= len(lines) {
		return lines[line-1]
	}
	return ""
}

// cell returns the cell with that id, or else the fallback.
func (p *page) cell(id string, fallback notebook.Cell) notebook.Cell {
	for _, cell := range p.Cells {
		if cell.ID == id {
			return cell
		}
	}
	return fallback
}

// locate returns the Markdown line of a place in the program of cell. Code
// that comes from a package is blamed on the fence that asks for it.
func (p *page) locate(cell notebook.Cell, at output.Place) (file string, line int) {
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
