package runner

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace"
	"example.com/boardbook/site/internal/diag"
)

// A page is the cells of one lesson in one language, and what came of them.
type page struct {
	notebook.Executed
	key      pageKey
	book     string // its folder; empty for the embedded book
	problems diag.List

	// These are dropped once the page is settled.
	workspace *workspace
	notebook  *notebook.Notebook
	jobs      []*job
}

// A pageKey names all that a page's results depend on within one workspace.
type pageKey [sha256.Size]byte

// A job is one program of a cell, and what must come of it.
type job struct {
	cell     notebook.Cell
	notebook *notebook.Notebook
	program  notebook.Program
	limits   limits
	expected func(output.Result) bool // only such results are cached
	settle   func(output.Result)      // puts the result, or a fault, on the page

	key    string         // in the cache; set once its imports are known to exist
	result *output.Result // nil until it is known

	// Its batch sets these.
	pkg, main       string // where it starts: at main.main only if it is linked alone
	archive, binary string
}

// page returns the page of the last run that had these cells, or else a new one
// with the jobs of all the cells, or only of the one with that id.
func (w *workspace) page(cells []notebook.Cell, only string) *page {
	hash := sha256.New()
	fmt.Fprintln(hash, only)
	for _, cell := range cells {
		_ = json.NewEncoder(hash).Encode([]any{cell, cell.Exprs()}) // plain data, to a hash
	}
	key := pageKey(hash.Sum(nil))
	if p := w.pages[key]; p != nil {
		return p
	}
	p := &page{
		key:       key,
		book:      w.book,
		Executed:  notebook.Executed{Cells: cells, Results: map[string]output.Result{}, Recordings: map[string][]output.Record{}},
		workspace: w,
		notebook:  notebook.New(cells),
	}
	for _, cell := range cells {
		if len(cell.From) > 0 && cell.FromLines == 0 {
			break // its from= did not resolve, and later cells would only echo that fault
		}
		if only != "" && cell.ID != only {
			continue
		}
		if cell.Runs() {
			p.addRun(cell)
		}
		if cell.ValuesApart() && len(cell.Values) > 0 {
			p.addValues(cell)
		}
		if cell.Player != nil {
			p.addRecording(cell)
		}
		if cell.Mode == notebook.Exercise || cell.SolutionOf != "" {
			p.addCheck(cell)
		}
	}
	return p
}

// settle acts on the results of the page's jobs, in order.
func (p *page) settle() {
	for _, j := range p.jobs {
		if j.result != nil {
			before := len(p.problems)
			j.settle(*j.result)
			p.adviseOnFiles(j, before)
		}
		if j.key != "" {
			p.Imports = append(p.Imports, j.program.Imports...)
		}
	}
	p.workspace, p.notebook, p.jobs = nil, nil, nil
}

// add adds the job for one of a cell's programs.
func (p *page) add(cell notebook.Cell, assemble func(id string) (notebook.Program, *output.Failure),
	expected func(output.Result) bool, settle func(output.Result)) *job {
	program, failure := assemble(cell.ID)
	j := &job{
		cell: cell, notebook: p.notebook, program: program, expected: expected, settle: settle,
		limits: limits{cmp.Or(cell.Timeout, notebook.DefaultTimeout), notebook.OutputLimit},
	}
	if failure != nil {
		j.result = &output.Result{Failure: failure}
	}
	p.jobs = append(p.jobs, j)
	return j
}

func cause(result output.Result) output.Cause {
	if result.Failure == nil {
		return ""
	}
	return result.Failure.Cause
}

// asTyped leaves labels as the author wrote them, but for the one that stands in for none.
var asTyped = label.Set{"output.refused": "it gives no reason"}.Text

func succeeded(result output.Result) bool { return result.Failure == nil }

func (p *page) addRun(cell notebook.Cell) {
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

func (p *page) addValues(cell notebook.Cell) {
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

func (p *page) requireValues(cell notebook.Cell, result output.Result) {
	evaluated := result.Values()
	for _, value := range cell.Values {
		if _, ok := evaluated[value.Expr]; !ok {
			p.problems.Errorf(value.File, value.Line, "`{go} %s` was never evaluated, because cell %s returned or exited first; let the cell run to its last line", value.Expr, cell.ID)
		}
	}
}

func (p *page) addRecording(cell notebook.Cell) {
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
	j.limits.output = notebook.RecordingLimit
}

// addCheck makes sure that the check refuses the starter and accepts the solution.
func (p *page) addCheck(cell notebook.Cell) {
	for _, check := range p.Cells {
		if check.CheckOf == cmp.Or(cell.SolutionOf, cell.ID) {
			cell.Timeout = check.Timeout
		}
	}
	solution := cell.SolutionOf != ""
	check, failure := p.notebook.Check(cell.ID)
	assembled := func(string) (notebook.Program, *output.Failure) { return check.Program, failure }
	expected := func(result output.Result) bool { return result.Passed(check.Seal) == solution }
	p.add(cell, assembled, expected, func(result output.Result) {
		switch {
		case expected(result):
		case !solution:
			p.problems.Errorf(cell.File, cell.Line, "the starter code of exercise %s passes its check already; leave the reader something to do, or make the check stricter", cell.ID)
		case !succeeded(result):
			p.report(cell, "the check of ", result.Failure)
		case !result.Refused():
			p.problems.Errorf(cell.File, cell.Line, "the check of exercise %s exits before its end, so the solution does not pass; remove the call of os.Exit", cell.SolutionOf)
		default:
			reason := output.Text(output.Result{Records: result.Of(output.KindFail)}, asTyped)
			p.problems.Errorf(cell.File, cell.Line, "the solution of exercise %s fails its check (%s); fix the solution or the check", cell.SolutionOf, strings.TrimSpace(reason))
		}
	})
}
