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
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/parallel"
	"example.com/boardbook/site/internal/run/toolchain"
)

// A batch runs jobs in a scratch folder.
//
// Linking costs several times what compiling a cell does. So each job is
// compiled as a package of its own, and many are linked into one binary, which
// is started once for each of them.
type batch struct {
	workspace *workspace
	cache     cache
	dir       string
	step      func() // called, from many goroutines, as each job is compiled and again as it is run
}

// selectEnv tells a shared binary which job to run.
const selectEnv = "BOARDBOOK_PROGRAM"

// scratch makes a folder to build in, and sweeps away those of killed builds.
func scratch(cacheDir string) (string, error) {
	root, err := filepath.Abs(filepath.Join(cacheDir, "scratch"))
	if err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			os.RemoveAll(filepath.Join(root, entry.Name()))
		}
	}
	if err := os.MkdirAll(root, 0o777); err != nil {
		return "", err
	}
	return os.MkdirTemp(root, "")
}

// runBatch gives the jobs their results, and caches those that were expected.
func (r *Runner) runBatch(ctx context.Context, jobs []*job) error {
	if len(jobs) == 0 {
		return ctx.Err()
	}
	dir, err := scratch(r.config.Cache)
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
	return (&batch{r.workspace, cache(r.config.Cache), dir, step}).run(ctx, jobs)
}

func (b *batch) run(ctx context.Context, jobs []*job) error {
	sets := b.workspace.shareBinaries(jobs)
	for _, set := range sets {
		for _, j := range set {
			if j.pkg = "main"; len(set) > 1 {
				j.pkg += "_" + j.key[:16] // with the package's name still main, %T prints main.T
			}
		}
	}
	if err := parallel.Each(ctx, jobs, b.compile); err != nil {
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

func (b *batch) archive(j *job) string { return filepath.Join(b.dir, j.key[:16]+".a") }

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

// compile makes the job's archive, or finishes it with the compiler's errors.
func (b *batch) compile(ctx context.Context, _ int, j *job) error {
	defer b.step()
	sources := []string{j.program.Source}
	if j.pkg != "main" {
		sources = append(sources, "package main\nfunc BoardbookMain() { main() }\n")
	}
	report, err := b.compilePackage(ctx, j.pkg, b.archive(j), b.importConfig(j.program.Imports), sources)
	if _, exited := errors.AsType[*exec.ExitError](err); exited && ctx.Err() == nil {
		if failure := j.notebook.CompileFailure(unalias(report, j.pkg)); len(failure.Places) > 0 {
			j.result = &output.Result{Failure: failure}
			return nil
		}
	}
	return toolError(ctx, "compile", report, err)
}

func (b *batch) compilePackage(ctx context.Context, pkg, archive, config string, sources []string) ([]byte, error) {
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
	cmd.Dir = b.dir
	return cmd.CombinedOutput()
}

// link makes one binary of the jobs that compiled.
func (b *batch) link(ctx context.Context, _ int, jobs []*job) error {
	if jobs = slices.DeleteFunc(jobs, func(j *job) bool { return j.result != nil }); len(jobs) == 0 {
		return nil
	}
	archive := b.archive(jobs[0])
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
			config += fmt.Sprintf("packagefile %s=%s\n", j.pkg, b.archive(j))
		}
		archive += ".main.a"
		if report, err := b.compilePackage(ctx, "main", archive, config, []string{dispatcher(jobs)}); err != nil {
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
	var imports, entries strings.Builder
	for _, j := range jobs {
		fmt.Fprintf(&imports, "import %s %[1]q\n", j.pkg)
		fmt.Fprintf(&entries, "%q: %[1]s.BoardbookMain,\n", j.pkg)
	}
	return fmt.Sprintf("package main\nimport \"os\"\n%sfunc main() { map[string]func(){\n%s}[os.Getenv(%q)]() }\n",
		&imports, &entries, selectEnv)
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
	cmd.Env = append(cmd.Environ(), selectEnv+"="+j.pkg, output.MarkEnv+"="+mark,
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
		records := output.Decode(unalias(printed, j.pkg), mark)
		j.result = new(j.notebook.Finish(records, status))
	}
	return nil
}

// unalias makes text read as if its program had been compiled as package main.
func unalias(text []byte, pkg string) string {
	return strings.ReplaceAll(string(text), pkg, "main")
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
