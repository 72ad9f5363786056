// Package runner compiles and runs the cells of lessons, under limits, and
// caches their results.
package runner

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/diag"
)

// Config says where a runner works.
type Config struct {
	Book  string // the book's folder; empty for the embedded book
	Cache string

	// Progress, if set, hears of each program that has to be run. It is called
	// from one goroutine at a time.
	Progress func(done, total int)
}

// A Runner runs cells. It remembers its work, so that running much the same
// pages again starts no process. It is safe for concurrent use.
type Runner struct {
	config Config

	mu      sync.Mutex
	world   *world
	imports map[string]bool
}

// New returns a runner. It looks for the toolchain only when a cell needs it.
func New(config Config) *Runner {
	return &Runner{config: config, imports: map[string]bool{}}
}

// Run runs the cells of each page. The list holds the faults in the book; the
// error is for everything else, such as a missing toolchain or a full disk.
func (r *Runner) Run(ctx context.Context, pages [][]notebook.Cell) ([]notebook.Executed, diag.List, error) {
	return r.run(ctx, pages, "")
}

// RunCell is like Run, for one cell of one page.
func (r *Runner) RunCell(ctx context.Context, cells []notebook.Cell, id string) (notebook.Executed, diag.List, error) {
	executed, problems, err := r.run(ctx, [][]notebook.Cell{cells}, id)
	if err != nil {
		return notebook.Executed{}, nil, err
	}
	return executed[0], problems, nil
}

// Dirs returns the folders of the packages that cells have imported or quoted,
// apart from the standard library and the embedded solver.
func (r *Runner) Dirs() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	var dirs []string
	if r.world != nil {
		for path, stamp := range r.world.stamps {
			if stamp.dir {
				dirs = append(dirs, path)
			}
		}
	}
	slices.Sort(dirs)
	return dirs
}

// EmbeddedFiles returns the files that the imported packages embed.
func (r *Runner) EmbeddedFiles() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	var files []string
	if r.world != nil {
		for _, p := range r.world.packages {
			for _, name := range p.EmbedFiles {
				files = append(files, filepath.Join(p.Dir, name))
			}
		}
	}
	return files
}

// Imports returns the packages that the pages of the last run import, sorted.
func (r *Runner) Imports() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Sorted(maps.Keys(r.imports))
}

// A pageKey names all that a page's results depend on within one world.
type pageKey [sha256.Size]byte

func keyOf(cells []notebook.Cell, only string) pageKey {
	hash := sha256.New()
	fmt.Fprintln(hash, only)
	for _, cell := range cells {
		_ = json.NewEncoder(hash).Encode([]any{cell, cell.Exprs()}) // plain data, to a hash
	}
	return pageKey(hash.Sum(nil))
}

// A memo is what came of a page that had no fault.
type memo struct {
	notebook.Executed
	imports []string
}

func needsGo(cell notebook.Cell) bool {
	return cell.Mode != notebook.NoRun || len(cell.From) > 0 || len(cell.Values) > 0
}

// run runs the pages' cells, or only the one with that id.
func (r *Runner) run(ctx context.Context, pages [][]notebook.Cell, only string) ([]notebook.Executed, diag.List, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	executed := make([]notebook.Executed, len(pages))
	var busy []int
	for i, cells := range pages {
		if executed[i].Cells = cells; slices.ContainsFunc(cells, needsGo) {
			busy = append(busy, i)
		}
	}
	if clear(r.imports); len(busy) == 0 {
		return executed, nil, nil
	}
	if r.world == nil || r.world.incomplete || !r.world.stamps.hold() {
		world, err := openWorld(ctx, r.config)
		if err != nil {
			return nil, nil, err
		}
		r.world = world
	}

	var problems diag.List
	memos := map[pageKey]memo{}
	keys, plans := map[int]pageKey{}, map[int]*plan{}
	var tasks []task
	for _, i := range busy {
		cells, faults := r.resolve(ctx, pages[i])
		problems = append(problems, faults...)
		executed[i].Cells, keys[i] = cells, keyOf(cells, only)
		if m, ok := r.world.pages[keys[i]]; ok {
			memos[keys[i]] = m
			continue
		}
		plans[i] = newPlan(cells, only)
		plans[i].problems = faults
		tasks = append(tasks, plans[i].tasks...)
	}
	faults, err := r.complete(ctx, tasks)
	problems = append(problems, faults...)
	r.world.incomplete = r.world.incomplete || err != nil || len(problems) > 0
	if err != nil {
		return nil, nil, err
	}

	for _, i := range busy {
		m := memos[keys[i]]
		if p := plans[i]; p != nil {
			var whole bool
			m, whole = p.settle()
			if problems = append(problems, p.problems...); whole {
				memos[keys[i]] = m
			}
		}
		executed[i].Results, executed[i].Recordings = m.Results, m.Recordings
		for _, path := range m.imports {
			r.imports[path] = true
		}
	}
	r.world.pages = memos
	return executed, problems.Sorted(), nil
}

// resolve returns a copy of the cells with their from= resolved.
func (r *Runner) resolve(ctx context.Context, cells []notebook.Cell) ([]notebook.Cell, diag.List) {
	cells = slices.Clone(cells)
	var problems diag.List
	for i := range cells {
		for _, err := range r.world.resolve(ctx, &cells[i]) {
			problems.Errorf(cells[i].File, cells[i].Line, "%v", err)
		}
		r.world.describeImports(ctx, &cells[i])
	}
	return cells, problems
}

// settle acts on the results of the plan's jobs, and reports whether all is well.
func (p *plan) settle() (m memo, whole bool) {
	whole = true
	for _, t := range p.tasks {
		if whole = whole && t.known; t.known {
			t.settle(t.result)
			m.imports = append(m.imports, t.imported...)
		}
	}
	m.Executed = p.Executed
	return m, whole && len(p.problems) == 0
}

// complete finds the result of each task: in the cache, from a twin in another
// language, or by running it. A task that imports a broken package is left
// without one, and that package is reported once.
func (r *Runner) complete(ctx context.Context, tasks []task) (diag.List, error) {
	var imports []string
	for _, t := range tasks {
		imports = append(imports, t.program.Imports...)
	}
	slices.Sort(imports)
	if err := r.world.list(ctx, slices.Compact(imports)); err != nil {
		return nil, err
	}

	var problems diag.List
	reported := map[string]bool{}
	twins := map[string][]*job{}
	var missing []*job
	for _, t := range tasks {
		if fault := r.world.checkImports(t.job); fault != "" {
			if !reported[fault] {
				problems.Errorf(t.cell.File, t.cell.Line, "%s", fault)
			}
			reported[fault] = true
			continue
		} else if t.known {
			continue
		}
		t.key, t.imported = r.world.key(t.job), t.program.Imports
		if twins[t.key] == nil {
			if t.result, t.known = cache(r.config.Cache).get(t.key); !t.known {
				missing = append(missing, t.job)
			}
		}
		twins[t.key] = append(twins[t.key], t.job)
	}
	if err := r.execute(ctx, missing); err != nil {
		return nil, err
	}
	for _, jobs := range twins {
		for _, j := range jobs[1:] {
			j.result, j.known = jobs[0].result, jobs[0].known
		}
	}
	return problems, nil
}

// checkImports finishes a job that imports what does not exist, and returns
// the fault if it imports a broken package.
func (w *world) checkImports(j *job) string {
	for _, path := range j.program.Imports {
		switch message, broken := w.fault(path); {
		case broken:
			return message
		case message != "":
			at := j.program.ImportedAt(path)
			at.Text = message
			j.result, j.known = output.Result{Failure: &output.Failure{Cause: output.CompileError, Places: []output.Place{at}}}, true
			w.incomplete = true
		}
	}
	return ""
}

// execute compiles and runs the jobs, and caches what was expected of them.
func (r *Runner) execute(ctx context.Context, jobs []*job) error {
	if len(jobs) == 0 {
		return ctx.Err()
	}
	dir, err := scratch(r.config.Cache)
	if err != nil {
		return fmt.Errorf("cannot write to the cache: %w; make room, or choose another folder with --cache", err)
	}
	defer os.RemoveAll(dir)

	// All jobs compile before any runs, so compiling counts as half of a job.
	var mu sync.Mutex
	halves := 0
	advance := func(j *job, to int) {
		mu.Lock()
		defer mu.Unlock()
		if halves, j.halves = halves+to-j.halves, to; r.config.Progress != nil {
			r.config.Progress(halves/2, len(jobs))
		}
	}
	advance(jobs[0], 0)
	b := &batch{world: r.world, dir: dir, compiled: func(j *job) { advance(j, 1) }, finish: func(j *job, result output.Result) {
		j.result, j.known = result, true
		// A strange exit may be the system's doing, and not the program's.
		if j.expected(result) && cause(result) != output.Exit {
			cache(r.config.Cache).put(j.key, result)
		}
		advance(j, 2)
	}}
	return b.run(ctx, jobs)
}
