package runner

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/parallel"
	"example.com/boardbook/site/internal/run/cache"
	"example.com/boardbook/site/internal/run/toolchain"
)

// A batch runs jobs in a scratch folder.
//
// Linking costs several times what compiling a cell does. So jobs are
// compiled as packages, and many are linked into one binary, which is started
// once for each of them.
type batch struct {
	workspace *workspace
	cache     results
	dir       string
	step      func() // called, from many goroutines, as each job is compiled and again as it is run
}

// selectEnv tells a shared binary which job to run.
const selectEnv = "BOARDBOOK_PROGRAM"

// lessCollecting is for Go's tools. On a book's small packages they end soon,
// and would spend up to a quarter of that time on collecting garbage.
const lessCollecting = "GOGC=400"

// runBatch gives the jobs their results, and caches those that were expected.
func (r *Runner) runBatch(ctx context.Context, jobs []*job) error {
	if len(jobs) == 0 {
		return ctx.Err()
	}
	dir, err := cache.Scratch(r.config.Cache)
	if err != nil {
		return fmt.Errorf("cannot write to the cache: %w; make room, or choose another folder with --cache", err)
	}
	defer os.RemoveAll(dir)

	// All jobs compile before any runs, so each counts as two steps.
	var mu sync.Mutex
	steps := -1
	step := func() {
		mu.Lock()
		defer mu.Unlock()
		if steps++; r.config.Progress != nil {
			r.config.Progress(steps/2, len(jobs))
		}
	}
	step()
	return (&batch{r.workspace, results(r.config.Cache), dir, step}).run(ctx, jobs)
}

func (b *batch) run(ctx context.Context, jobs []*job) error {
	sets := b.workspace.shareBinaries(jobs)
	var packages [][]*job
	for _, set := range sets {
		for _, j := range set {
			j.pkg, j.main, j.archive = "main", "main", filepath.Join(b.dir, j.alias()+".a")
			if len(set) > 1 {
				j.pkg = j.alias() // with the package's name still main, %T prints main.T
			}
		}
		packages = append(packages, sharePackages(set)...)
	}
	if err := parallel.Each(ctx, packages, b.compile); err != nil {
		return err
	}
	if err := parallel.Each(ctx, sets, b.link); err != nil {
		return err
	}
	return parallel.Each(ctx, jobs, func(ctx context.Context, _ int, j *job) error {
		defer b.step()
		if j.result == nil {
			if err := b.execute(ctx, j); err != nil {
				return err
			}
		}
		// A strange exit may be the system's doing, and not the program's.
		if j.expected(*j.result) && cause(*j.result) != output.Exit {
			b.cache.put(j.key, *j.result)
		}
		return nil
	})
}

// shareBinaries sorts jobs into sets that can share a binary. Every package's
// initialisers run in every process, so they must be ones that nobody notices.
func (w *workspace) shareBinaries(jobs []*job) [][]*job {
	var sets [][]*job
	byEffects := map[string]int{}
	for _, j := range jobs {
		noticed := slices.DeleteFunc(slices.Clone(j.program.Imports), func(path string) bool {
			quiet := w.packages[path].Standard || ours(path, "solver") || ours(path, "site")
			return quiet && !slices.Contains(j.program.Effects, path)
		})
		effects := strings.Join(noticed, " ")
		if j.program.Eager {
			effects = j.key
		}
		if _, ok := byEffects[effects]; !ok {
			byEffects[effects] = len(sets)
			sets = append(sets, nil)
		}
		sets[byEffects[effects]] = append(sets[byEffects[effects]], j)
	}
	return sets
}

// importConfig lists the archives of the packages, and of all that they import.
func (b *batch) importConfig(paths []string) string {
	var config strings.Builder
	for _, path := range b.workspace.closure(paths) {
		if export := b.workspace.packages[path].Export; export != "" {
			fmt.Fprintf(&config, "packagefile %s=%s\n", path, export)
		}
	}
	return config.String()
}

// compile makes the jobs one package. If that fails it makes each its own, so
// that an error is reported just as the program alone would have it.
func (b *batch) compile(ctx context.Context, _ int, jobs []*job) error {
	if len(jobs) > 1 && b.compileBare(ctx, jobs) {
		return nil
	}
	return parallel.Each(ctx, jobs, b.compileAlone)
}

// compileAlone makes the job's archive, or finishes it with the compiler's errors.
func (b *batch) compileAlone(ctx context.Context, _ int, j *job) error {
	defer b.step()
	report, err := b.compilePackage(ctx, j.pkg, j.archive, b.importConfig(j.program.Imports), j.program.Source)
	if _, exited := errors.AsType[*exec.ExitError](err); exited && ctx.Err() == nil {
		if failure := j.notebook.CompileFailure(j.unalias(report)); len(failure.Places) > 0 {
			j.result = &output.Result{Failure: failure}
			return nil
		}
	}
	return toolError(ctx, "compile", report, err)
}

func (b *batch) compilePackage(ctx context.Context, pkg, archive, config string, sources ...string) ([]byte, error) {
	args := []string{"-p", pkg, "-complete", "-dwarf=false", "-trimpath", b.dir, "-pack", "-o", archive, "-importcfg", archive + ".cfg"}
	err := os.WriteFile(archive+".cfg", []byte(config), 0o666)
	for i, source := range sources {
		args = append(args, fmt.Sprintf("%s.%d.go", archive, i))
		err = errors.Join(err, os.WriteFile(args[len(args)-1], []byte(source), 0o666))
	}
	if err != nil {
		return nil, err
	}
	return b.tool(ctx, "compile", args...)
}

func (b *batch) tool(ctx context.Context, name string, args ...string) ([]byte, error) {
	cmd := b.workspace.Tool(ctx, name, args...)
	cmd.Dir, cmd.Env = b.dir, append(cmd.Env, lessCollecting)
	return cmd.CombinedOutput()
}

// link makes one binary of the jobs that compiled.
func (b *batch) link(ctx context.Context, _ int, jobs []*job) error {
	if jobs = slices.DeleteFunc(jobs, func(j *job) bool { return j.result != nil }); len(jobs) == 0 {
		return nil
	}
	archive := jobs[0].archive
	binary := toolchain.Executable(archive + ".bin")
	imports := []string{"os"}
	for _, j := range jobs {
		j.binary = binary
		imports = append(imports, j.program.Imports...)
	}
	slices.Sort(imports)
	config := b.importConfig(slices.Compact(imports))
	if jobs[0].pkg != "main" {
		for _, j := range jobs {
			config += fmt.Sprintf("packagefile %s=%s\n", j.pkg, j.archive)
		}
		archive += ".main.a"
		if report, err := b.compilePackage(ctx, "main", archive, config, dispatcher(jobs)); err != nil {
			return toolError(ctx, "compile", report, err)
		}
	}
	if err := os.WriteFile(binary+".cfg", []byte(config), 0o666); err != nil {
		return err
	}
	report, err := b.tool(ctx, "link", "-importcfg", binary+".cfg", "-buildmode=exe", "-s", "-w", "-o", binary, archive)
	return toolError(ctx, "link", report, err)
}

// dispatcher returns the main package of a shared binary.
func dispatcher(jobs []*job) string {
	var imports, mains, entries strings.Builder
	for _, j := range jobs {
		fmt.Fprintf(&imports, "import _ %q\n", j.pkg)
		fmt.Fprintf(&mains, "//go:linkname %s %s.%s\nfunc %[1]s()\n", j.alias(), j.pkg, j.main)
		fmt.Fprintf(&entries, "%q: %[1]s,\n", j.alias())
	}
	return fmt.Sprintf("package main\nimport (\"os\"; _ \"unsafe\")\n%s%sfunc main() { map[string]func(){\n%s}[os.Getenv(%q)]() }\n",
		&imports, &mains, &entries, selectEnv)
}

// execute runs the job's binary, in a folder of its own.
func (b *batch) execute(ctx context.Context, j *job) error {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	stdin, err := furnish(dir, j.program)
	if err != nil {
		return err
	}
	defer stdin.Close()
	cmd, mark := exec.Command(j.binary), rand.Text()
	cmd.Dir, cmd.Stdin = dir, stdin
	cmd.Env = append(cmd.Environ(), selectEnv+"="+j.alias(), output.MarkEnv+"="+mark,
		fmt.Sprintf("GOMEMLIMIT=%d", notebook.MemoryLimit*3/4), "GOGC=100", "GOTRACEBACK=single", "GODEBUG=")
	printed, met, err := j.limits.run(ctx, cmd)
	if err == nil {
		// If the cache was deleted meanwhile, the program may have missed its files.
		_, err = os.Stat(j.binary)
	}
	switch status := cmd.ProcessState.ExitCode(); {
	case err != nil:
		return err
	case j.pkg != "main" && status != 0 && bytes.Contains(printed, []byte(".init(")):
		// An initialiser failed, and it may have been another cell's.
		return (&batch{b.workspace, b.cache, dir, func() {}}).run(ctx, []*job{j})
	case met != "":
		// How far it got is a matter of timing, and must not reach a page.
		j.result = &output.Result{Failure: &output.Failure{Cause: met}}
	default:
		records := output.Decode(j.unalias(printed), mark)
		j.result = new(j.notebook.Finish(records, status))
	}
	return nil
}

// alias is the job's name in a binary that it shares.
func (j *job) alias() string { return "main_" + j.key[:16] }

// unalias makes text read as if the job's program had been compiled as it is written.
func (j *job) unalias(text []byte) string {
	return strings.ReplaceAll(strings.ReplaceAll(string(text), j.pkg, "main"), j.main, "main")
}

// toolError describes a failure of the compiler or linker that is no cell's fault.
func toolError(ctx context.Context, tool string, report []byte, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case len(report) > 0:
		return fmt.Errorf("cannot %s the cells: %s", tool, bytes.TrimSpace(report))
	}
	return fmt.Errorf("cannot %s the cells: %w", tool, err)
}
