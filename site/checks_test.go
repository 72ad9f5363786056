package site

import (
	"cmp"
	"fmt"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/syntax"
	"example.com/boardbook/site/internal/mutation"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/runner"
)

// TestChecks proves the checks of the book's exercises; see docs/testing.md.
func TestChecks(t *testing.T) {
	book, _ := lesson.Load(os.DirFS("..")) // TestLessons reports its faults
	r := checkRunner(t, "..")
	for _, l := range book.Lessons {
		if !slices.ContainsFunc(l.Pages[0].Cells, isExercise) {
			continue
		}
		t.Run(l.Slug, func(t *testing.T) {
			answers, err := txtar.ParseFile(filepath.Join("testdata", "answers", l.Slug+".txtar"))
			if err != nil {
				t.Fatalf("a lesson with exercises needs its answers, as docs/testing.md describes: %v", err)
			}
			proveLesson(t, r, l.Pages[0].Cells, answers)
		})
	}
}

// checkRunner returns a runner whose cache outlives the test, so that only changed exercises cost anything.
func checkRunner(t *testing.T, book string) *runner.Runner {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("mutants measure their CPU time with getrusage")
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return runner.New(runner.Config{Book: book, Cache: filepath.Join(cache, "boardbook")})
}

func proveLesson(t *testing.T, r *runner.Runner, cells []notebook.Cell, answers *txtar.Archive) {
	t.Helper()
	resolved, faults, err := r.Run(t.Context(), [][]notebook.Cell{cells}, "no cell")
	if err != nil || faults.Failed() {
		t.Fatal(err, faults)
	}
	cells = resolved[0].Cells
	files := map[string]map[string]string{} // by exercise, then by name
	for _, id := range ids(cells, isExercise) {
		files[id] = map[string]string{}
	}
	for _, file := range answers.Files {
		id, name, _ := strings.Cut(file.Name, "/")
		if files[id] == nil || (name != "mutants" && !strings.HasPrefix(name, "right") && !strings.HasPrefix(name, "wrong")) {
			t.Fatalf("%s is not the ID/right*.go, ID/wrong*.go or ID/mutants of an exercise", file.Name)
		}
		files[id][name] = string(file.Data)
	}

	// The exercises that -run selects are judged together, and then each reports.
	var proofs []*proof
	for _, cell := range cells {
		if cell.SolutionOf != "" {
			t.Run(cell.SolutionOf, func(t *testing.T) {
				files[cell.SolutionOf][crowdedFile] = crowded(cells, cell)
				p := newProof(t, cell, files[cell.SolutionOf])
				proofs = append(proofs, p)
				t.Parallel()
				for _, complaint := range p.complaints() {
					t.Error(complaint)
				}
				t.Logf("%d mutants", len(p.fates))
			})
		}
	}
	judgeAll(t, r, cells, proofs)
}

const crowdedFile = "right, declaring every name of the hidden code"

// crowded returns a solution that also declares each name that the lesson has only where a reader cannot see it.
func crowded(cells []notebook.Cell, solution notebook.Cell) string {
	seen := map[string]bool{"_": true, "init": true, "main": true}
	for _, cell := range cells {
		shown := cell.ID == solution.ID || cell.Mode != notebook.Hide && cell.CheckOf == "" && cell.SolutionOf == ""
		for word := range syntax.Tokens(cell.Code, 0) {
			if word.Kind == token.IDENT {
				seen[word.Text] = seen[word.Text] || shown
			}
		}
	}
	code := solution.Code
	for _, name := range slices.Sorted(maps.Keys(seen)) {
		if !seen[name] {
			code += "\nfunc " + name + "() {}"
		}
	}
	return code
}

// A proof is the evidence about one exercise's check.
type proof struct {
	solution notebook.Cell
	files    map[string]string
	mutated  *mutation.Solution

	verdicts map[string]runner.Verdict // by file
	fates    map[string]string         // by mutant
	broken   string                    // why there are no fates
}

func newProof(t *testing.T, solution notebook.Cell, files map[string]string) *proof {
	t.Helper()
	mutated, err := mutation.Of(solution.Code)
	if err != nil {
		t.Fatal(err)
	}
	return &proof{solution: solution, files: files, mutated: mutated, verdicts: map[string]runner.Verdict{}, fates: map[string]string{}}
}

// judgeAll gives the proofs their verdicts and fates. The compiler weeds out
// the mutants that do not compile, a few in each round.
func judgeAll(t *testing.T, r *runner.Runner, cells []notebook.Cell, proofs []*proof) {
	t.Helper()
	var answers []runner.Answer
	var settle []func(runner.Verdict)
	var mutate func(p *proof)
	mutate = func(p *proof) {
		code, owners := p.mutated.Answer(cmp.Or(p.solution.Timeout, notebook.DefaultTimeout))
		answers = append(answers, runner.Answer{Cell: p.solution.ID, Code: code, Timeout: 10 * time.Minute})
		settle = append(settle, func(v runner.Verdict) {
			if p.weed(v, owners) {
				mutate(p)
			} else {
				p.readFates(v)
			}
		})
	}
	for _, p := range proofs {
		mutate(p)
		for name, code := range p.files {
			if name != "mutants" {
				answers = append(answers, runner.Answer{Cell: p.solution.SolutionOf, Code: code})
				settle = append(settle, func(v runner.Verdict) { p.verdicts[name] = v })
			}
		}
	}
	for len(answers) > 0 {
		verdicts, err := r.Judge(t.Context(), cells, answers)
		if err != nil {
			t.Fatal(err)
		}
		round := settle
		answers, settle = nil, nil
		for i, v := range verdicts {
			round[i](v)
		}
	}
}

func uncompiled(v runner.Verdict) bool {
	return v.Failure != nil && v.Failure.Cause == output.CompileError
}

// weed removes the mutants that the compiler has refused, and reports whether there were any.
func (p *proof) weed(v runner.Verdict, owners map[int]int) bool {
	if !uncompiled(v) {
		return false
	}
	refused := map[string]bool{}
	for _, at := range v.Failure.Places {
		if i, ok := owners[at.Line]; ok && at.Cell == p.solution.ID {
			refused[p.mutated.Mutants[i].Key] = true
		}
	}
	p.mutated.Mutants = slices.DeleteFunc(p.mutated.Mutants, func(m mutation.Mutant) bool { return refused[m.Key] })
	return len(refused) > 0
}

func (p *proof) readFates(v runner.Verdict) {
	fates := strings.Fields(describe(v))
	if v.Failure != nil || len(fates) != len(p.mutated.Mutants) {
		p.broken = describe(v)
		return
	}
	for i, m := range p.mutated.Mutants {
		p.fates[m.Key] = fates[i]
	}
}

func describe(v runner.Verdict) string {
	return output.Text(v.Result, func(key string) string {
		if key == "output.place" {
			return "{0}:{1}"
		}
		return key
	})
}

func (p *proof) complaints() []string {
	id := p.solution.SolutionOf
	var all []string
	complain := func(format string, args ...any) { all = append(all, fmt.Sprintf(format, args...)) }
	second := false
	for _, name := range slices.Sorted(maps.Keys(p.verdicts)) {
		v, right := p.verdicts[name], strings.HasPrefix(name, "right")
		second = second || right && name != crowdedFile
		if uncompiled(v) || v.Passed != right {
			complain("%s/%s: passed is %t\n%s", id, name, v.Passed, describe(v))
		}
	}
	if !second {
		complain("add a second right answer, written differently, under the line\n-- %s/right.go --", id)
	}
	if p.broken != "" {
		return append(all, "the mutants did not run:\n"+p.broken)
	}

	listed := map[string]bool{}
	for line := range strings.Lines(p.files["mutants"]) {
		key, reason, _ := strings.Cut(strings.TrimSpace(line), " // ")
		listed[key] = true
		switch {
		case key == "":
		case reason == "" || reason == "REASON":
			complain("say, after //, why this mutant is still right:\n%s", key)
		case p.fates[key] != mutation.Passed:
			complain("remove this line from %s/mutants, as no such mutant passes:\n%s", id, key)
		}
	}
	var unlisted string
	for _, m := range p.mutated.Mutants {
		if p.fates[m.Key] == mutation.Passed && !listed[m.Key] {
			unlisted += "\n" + m.Key + " // REASON"
		}
	}
	if unlisted != "" {
		complain("these mutants pass; make the check refuse them, or list those that are still right:\n-- %s/mutants --%s", id, unlisted)
	}
	return all
}

// TestProofs tries the proof itself, on a model exercise and then with a check that is too weak.
func TestProofs(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/model-answers.txtar")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := txtar.Write(&txtar.Archive{Files: archive.Files[:2]}, dir); err != nil {
		t.Fatal(err)
	}
	book, faults := lesson.Load(os.DirFS(dir))
	if faults.Failed() {
		t.Fatal(faults)
	}
	r, cells := checkRunner(t, dir), book.Lessons[0].Pages[0].Cells
	t.Run("model", func(t *testing.T) { proveLesson(t, r, cells, &txtar.Archive{Files: archive.Files[2:]}) })

	cells[len(cells)-1].Code = "if rises([]int{1, 3, 2}) != 1 { panic(1) }"
	cells[len(cells)-2].Timeout = time.Second
	weak := newProof(t, cells[len(cells)-2], map[string]string{
		"wrong.go": "func rises([]int) int { return 1 }",
		"mutants":  "count++ => count-- // stale",
	})
	judgeAll(t, r, cells, []*proof{weak})
	got := strings.Join(weak.complaints(), "\n")
	for _, want := range []string{
		"rises/wrong.go: passed is true", "-- rises/right.go --", "no such mutant passes:\ncount++ => count--",
		"\nif xs[i] > xs[i-1] { => if xs[i] >= xs[i-1] { // REASON",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no complaint has %q:\n%s", want, got)
		}
	}
	if fate := weak.fates["i++ => (dropped)"]; fate != mutation.Cut {
		t.Errorf("an endless mutant is %q", fate)
	}
}
