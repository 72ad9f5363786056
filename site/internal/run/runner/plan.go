package runner

import (
	"cmp"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace"
	"example.com/boardbook/site/internal/diag"
)

// A plan is the jobs that one page needs, and what must come of each.
type plan struct {
	notebook.Executed
	notebook *notebook.Notebook
	tasks    []task
	problems diag.List
}

// A task is a job, and what to do with its result.
type task struct {
	*job
	cell   notebook.Cell
	settle func(output.Result)
}

// newPlan plans all the cells, or only the one with that id.
func newPlan(cells []notebook.Cell, only string) *plan {
	p := &plan{
		Executed: notebook.Executed{Cells: cells, Results: map[string]output.Result{}, Recordings: map[string][]output.Record{}},
		notebook: notebook.New(cells),
	}
	for _, cell := range cells {
		if len(cell.From) > 0 && cell.FromLines == 0 {
			break // its from= did not resolve, and later cells would only echo that fault
		}
		if only != "" && cell.ID != only {
			continue
		}
		if cell.Runs() {
			p.planRun(cell)
		}
		if cell.ValuesApart() && len(cell.Values) > 0 {
			p.planValues(cell)
		}
		if cell.Player != nil {
			p.planRecording(cell)
		}
		if cell.Mode == notebook.Exercise || cell.SolutionOf != "" {
			p.planCheck(cell)
		}
	}
	return p
}

// add plans one of a cell's programs.
func (p *plan) add(cell notebook.Cell, assemble func(id string) (notebook.Program, *output.Failure),
	expected func(output.Result) bool, settle func(output.Result)) *job {
	program, failure := assemble(cell.ID)
	j := &job{
		notebook: p.notebook, program: program, expected: expected,
		timeout: cmp.Or(cell.Timeout, notebook.DefaultTimeout), outputLimit: notebook.OutputLimit,
		result: output.Result{Failure: failure}, known: failure != nil,
	}
	p.tasks = append(p.tasks, task{j, cell, settle})
	return j
}

func cause(result output.Result) output.Cause {
	if result.Failure == nil {
		return ""
	}
	return result.Failure.Cause
}

func asTyped(label string) string { return label }

func succeeded(result output.Result) bool { return result.Failure == nil }

func (p *plan) planRun(cell notebook.Cell) {
	expected := func(result output.Result) bool { return cause(result) == cell.Expect }
	p.add(cell, p.notebook.Program, expected, func(result output.Result) {
		p.Results[cell.ID] = result
		switch {
		case expected(result) && !cell.ValuesApart():
			p.requireValues(cell, result)
		case expected(result):
		case succeeded(result):
			p.problems.Errorf(cell.File, cell.Line, "cell %s has expect=%q, but ran to its end; remove expect, or change the code", cell.ID, cell.Expect)
		default:
			p.report(cell, "", result.Failure)
		}
	})
}

func (p *plan) planValues(cell notebook.Cell) {
	// The cell's own timeout may be short because it is meant to expire.
	cell.Timeout = max(cell.Timeout, notebook.DefaultTimeout)
	p.add(cell, p.notebook.Values, succeeded, func(values output.Result) {
		if !succeeded(values) {
			p.report(cell, "the inline values after ", values.Failure)
			return
		}
		p.requireValues(cell, values)
		result := p.Results[cell.ID]
		result.Records = append(values.Of(output.KindValue), result.Records...)
		p.Results[cell.ID] = result
	})
}

func (p *plan) requireValues(cell notebook.Cell, result output.Result) {
	for _, value := range cell.Values {
		if _, ok := result.Value(value.Expr); !ok {
			p.problems.Errorf(value.File, value.Line, "`{go} %s` was never evaluated, because cell %s returned or exited first; let the cell run to its last line", value.Expr, cell.ID)
		}
	}
}

func (p *plan) planRecording(cell notebook.Cell) {
	cell.Timeout = max(cell.Timeout, notebook.DefaultTimeout) // probes slow a program down
	expected := func(result output.Result) bool {
		return succeeded(result) || (cause(result) == cell.Expect && len(result.Of(output.KindTrace)) > 0)
	}
	j := p.add(cell, p.notebook.Recording, expected, func(result output.Result) {
		if expected(result) {
			p.Recordings[cell.ID] = result.Records
			if _, err := trace.Render(result.Records, asTyped); err != nil {
				p.problems.Errorf(cell.File, cell.Line, "the player of cell %s: %v", cell.ID, err)
			}
		} else if cause(p.Results[cell.ID]) == cell.Expect { // otherwise the fault is reported already
			p.report(cell, "the player of ", result.Failure)
		}
	})
	j.outputLimit = notebook.RecordingLimit
}

// planCheck makes sure that the check refuses the starter and accepts the solution.
func (p *plan) planCheck(cell notebook.Cell) {
	for _, check := range p.Cells {
		if check.CheckOf == cmp.Or(cell.SolutionOf, cell.ID) {
			cell.Timeout = check.Timeout
		}
	}
	solution := cell.SolutionOf != ""
	expected := func(result output.Result) bool { return result.Passed() == solution }
	p.add(cell, p.notebook.Check, expected, func(result output.Result) {
		switch {
		case expected(result):
		case !solution:
			p.problems.Errorf(cell.File, cell.Line, "the starter code of exercise %s passes its check already; leave the reader something to do, or make the check stricter", cell.ID)
		case !succeeded(result):
			p.report(cell, "the check of ", result.Failure)
		default:
			reason := output.Text(output.Result{Records: result.Of(output.KindFail)}, asTyped)
			p.problems.Errorf(cell.File, cell.Line, "the solution of exercise %s fails its check (%s); mend the solution or the check", cell.SolutionOf, strings.TrimSpace(reason))
		}
	})
}
