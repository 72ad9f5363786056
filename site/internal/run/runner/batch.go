package runner

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/parallel"
	"example.com/boardbook/site/internal/run/toolchain"
)

// A job is one program to compile and run.
type job struct {
	notebook    *notebook.Notebook
	program     notebook.Program
	timeout     time.Duration
	outputLimit int
	expected    func(output.Result) bool // only such results are cached

	key      string
	imported []string // its imports, once they are known to exist
	result   output.Result
	known    bool // result is set
	halves   int  // of it that have been reported as progress
}

// A batch runs jobs in a scratch folder.
//
// Linking costs several times what compiling a cell does. So each job is
// compiled as a package of its own, and many are linked into one binary, which
// is started once for each of them.
type batch struct {
	world *world
	dir   string

	// These are called from many goroutines.
	compiled func(*job)
	finish   func(*job, output.Result)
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

// A unit is a job on its way through a batch.
type unit struct {
	*job
	pkg    string // the path that it is compiled under: "main", if it is linked alone
	binary string
}

func (b *batch) run(ctx context.Context, jobs []*job) error {
	var units []*unit
	var groups [][]*unit
	for _, group := range b.world.groupJobs(jobs) {
		first := len(units)
		for _, j := range group {
			// With the package's name still main, %T prints main.T.
			units = append(units, &unit{job: j, pkg: "main_" + j.key[:16]})
		}
		if len(group) == 1 {
			units[first].pkg = "main"
		}
		groups = append(groups, slices.Clone(units[first:]))
	}
	if err := parallel.Each(ctx, units, b.compile); err != nil {
		return err
	}
	if err := parallel.Each(ctx, groups, b.link); err != nil {
		return err
	}
	return parallel.Each(ctx, units, b.execute)
}

// groupJobs sorts jobs into those that can share a binary. Every package's
// initialisers run in every process, so they must be ones that nobody notices.
func (w *world) groupJobs(jobs []*job) [][]*job {
	var groups [][]*job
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
			byEffects[effects] = len(groups)
			groups = append(groups, nil)
		}
		groups[byEffects[effects]] = append(groups[byEffects[effects]], j)
	}
	return groups
}

func (b *batch) archive(u *unit) string { return filepath.Join(b.dir, u.key[:16]+".a") }

// importConfig lists the archives of the packages, and of all that they import.
func (b *batch) importConfig(paths []string) string {
	var config strings.Builder
	for _, path := range b.world.closure(paths) {
		if export := b.world.packages[path].Export; export != "" {
			fmt.Fprintf(&config, "packagefile %s=%s\n", path, export)
		}
	}
	return config.String()
}

// compile makes the unit's archive, or finishes it with the compiler's errors.
func (b *batch) compile(ctx context.Context, _ int, u *unit) error {
	sources := []string{u.program.Source}
	if u.pkg != "main" {
		sources = append(sources, "package main\nfunc BoardbookMain() { main() }\n")
	}
	report, err := b.compilePackage(ctx, u.pkg, b.archive(u), b.importConfig(u.program.Imports), sources)
	if exit := new(exec.ExitError); errors.As(err, &exit) && ctx.Err() == nil {
		if failure := u.notebook.CompileFailure(unalias(report, u.pkg)); len(failure.Places) > 0 {
			b.finish(u.job, output.Result{Failure: failure})
			return nil
		}
	}
	b.compiled(u.job)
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
	cmd := b.world.Tool(ctx, name, args...)
	cmd.Dir = b.dir
	return cmd.CombinedOutput()
}

// link makes one binary of the units that compiled.
func (b *batch) link(ctx context.Context, _ int, units []*unit) error {
	if units = slices.DeleteFunc(units, func(u *unit) bool { return u.known }); len(units) == 0 {
		return nil
	}
	archive := b.archive(units[0])
	binary := toolchain.Executable(archive + ".bin")
	imports := []string{"os"}
	for _, u := range units {
		u.binary = binary
		imports = append(imports, u.program.Imports...)
	}
	slices.Sort(imports)
	config := b.importConfig(slices.Compact(imports))
	if units[0].pkg != "main" {
		for _, u := range units {
			config += fmt.Sprintf("packagefile %s=%s\n", u.pkg, b.archive(u))
		}
		archive += ".main.a"
		if report, err := b.compilePackage(ctx, "main", archive, config, []string{dispatcher(units)}); err != nil {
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
func dispatcher(units []*unit) string {
	var imports, entries strings.Builder
	for _, u := range units {
		fmt.Fprintf(&imports, "import %s %[1]q\n", u.pkg)
		fmt.Fprintf(&entries, "%q: %[1]s.BoardbookMain,\n", u.pkg)
	}
	return fmt.Sprintf("package main\nimport \"os\"\n%sfunc main() { map[string]func(){\n%s}[os.Getenv(%q)]() }\n",
		&imports, &entries, selectEnv)
}

// execute runs the unit's program.
func (b *batch) execute(ctx context.Context, _ int, u *unit) error {
	if u.known {
		return nil
	}
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	ended, err := runProcess(ctx, process{u.binary, dir, selectEnv + "=" + u.pkg, u.timeout, u.outputLimit})
	if err != nil {
		return err
	}
	if u.pkg != "main" && ended.status != 0 && bytes.Contains(ended.output, []byte(".init(")) {
		// An initialiser failed, and it may have been another cell's.
		return b.runAlone(ctx, u.job)
	}
	decoder := output.NewDecoder(ended.mark)
	records := output.Append(decoder.Feed([]byte(unalias(ended.output, u.pkg))), decoder.Close()...)
	result := u.notebook.Finish(records, ended.status)
	if ended.limit != "" {
		// How far it got is a matter of timing, and must not reach a page.
		result = output.Result{Failure: &output.Failure{Cause: ended.limit}}
	}
	b.finish(u.job, result)
	return nil
}

func (b *batch) runAlone(ctx context.Context, j *job) error {
	dir, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return err
	}
	return (&batch{b.world, dir, b.compiled, b.finish}).run(ctx, []*job{j})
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
