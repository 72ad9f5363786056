package runner

import (
	"context"
	"slices"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/diag"
)

// An Answer is code in the place of an exercise's starter or solution.
type Answer struct {
	Cell, Code string
	Timeout    time.Duration
}

// A Verdict is what came of checking an answer.
type Verdict struct {
	output.Result
	Passed bool
}

// Judge checks answers as a reader's page would. The cells are a lesson's, with
// their From resolved.
func (r *Runner) Judge(ctx context.Context, cells []notebook.Cell, answers []Answer) ([]Verdict, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, err := r.open(ctx); err != nil {
		return nil, err
	}
	verdicts := make([]Verdict, len(answers))
	all := new(page)
	for i, answer := range answers {
		edited := slices.Clone(cells)
		at := slices.IndexFunc(cells, func(cell notebook.Cell) bool { return cell.ID == answer.Cell })
		edited[at] = cells[at].Edited(answer.Code)
		edited[at].Timeout = answer.Timeout
		all.notebook = notebook.New(edited)
		check, failure := all.notebook.Check(answer.Cell)
		all.add(edited[at],
			func(string) (notebook.Program, *output.Failure) { return check.Program, failure },
			func(result output.Result) bool { return cause(result) != output.Timeout },
			func(result output.Result) { verdicts[i] = Verdict{result, result.Passed(check.Seal)} })
	}
	var problems diag.List
	err := r.complete(ctx, all.jobs, &problems)
	all.settle()
	return verdicts, err
}
