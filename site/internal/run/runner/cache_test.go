package runner

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/run/toolchain"
)

// counting returns a runner, and a function that tells how many programs it
// has run since that function was last called.
func counting(book, cache string) (*Runner, func() int) {
	ran := 0
	r := New(Config{Book: book, Cache: cache, Progress: func(_, total int) { ran = total }})
	return r, func() int { defer func() { ran = 0 }(); return ran }
}

func TestOnlyWhatChangedRunsAgain(t *testing.T) {
	book, cache := t.TempDir(), t.TempDir()
	writeFile(t, filepath.Join(book, "go.mod"), "module example.com/mybook\n\ngo 1.26\n")
	writeFile(t, filepath.Join(book, "outer/outer.go"), "package outer\nimport \"example.com/mybook/inner\"\n//go:noinline\nfunc N() int { return inner.N() }\n")
	setInner := func(n string) {
		writeFile(t, filepath.Join(book, "inner/inner.go"), "package inner\n//go:noinline\nfunc N() int { return "+n+" }\n")
	}
	const lesson = "``` a\nimport \"example.com/mybook/outer\"\nprintln(outer.N())\n``` b\nprintln(10)\n"
	r, ran := counting(book, cache)
	step := func(name, cells, want string, wantRan int) {
		t.Helper()
		if got, n := transcript(t, r, parseCells(cells)), ran(); !strings.HasPrefix(got, want) || n != wantRan {
			t.Errorf("%s: ran %d programs and got\n%s\nwant %d and\n%s", name, n, got, wantRan, want)
		}
	}

	setInner("1")
	step("first run", lesson, "a: 1\nb: 10\n", 2)
	step("cells moved down", "``` note mode=norun\n\n"+lesson, "a: 1\nb: 10\n", 0)
	step("one cell edited", strings.Replace(lesson, "10", "11", 1), "a: 1\nb: 11\n", 1)
	setInner("2")
	step("indirect import edited", lesson, "a: 2\nb: 10\n", 1)
	if dirs := r.Dirs(); len(dirs) != 2 || filepath.Base(dirs[0]) != "inner" {
		t.Errorf("Dirs() = %v, want inner and outer", dirs)
	}
	setInner("nothing")
	step("import broken", lesson, "b: 10\nen.md:1: package example.com/mybook/inner does not compile: ", 0)
	setInner("2")
	step("import fixed", lesson, "a: 2\nb: 10\n", 0)
	for range 2 {
		step("unexpected failure", "``` a\npanic(1)\n", "en.md:2: cell a failed", 1)
	}

	r, ran = counting(book, cache)
	step("new runner", lesson, "a: 2\nb: 10\n", 0)

	err := filepath.WalkDir(cache, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := os.ReadFile(path)
			writeFile(t, path, strings.ReplaceAll(string(data), "2", "3")+"damage")
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	r, ran = counting(book, cache)
	step("damaged cache", lesson, "a: 2\nb: 10\n", 2)
	if err := os.RemoveAll(cache); err != nil {
		t.Fatal(err)
	}
	step("deleted cache", lesson, "a: 2\nb: 10\n", 2)
}

func TestBookWithItsOwnSolver(t *testing.T) {
	book := t.TempDir()
	writeFile(t, filepath.Join(book, "go.mod"), toolchain.GoMod)
	writeFile(t, filepath.Join(book, "solver/board/board.go"), "package board\nconst Mine = true\n")
	cells := parseCells("``` a\nimport \"example.com/boardbook/solver/board\"\n=> board.Mine\n")
	if got, want := transcript(t, New(Config{Book: book, Cache: sharedCache}), cells), "a: board.Mine => true\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	t.Run("behind a link", func(t *testing.T) {
		link := filepath.Join(t.TempDir(), "link")
		if err := os.Symlink(book, link); err != nil {
			t.Skip("links cannot be made here:", err)
		}
		if got, want := transcript(t, New(Config{Book: link, Cache: sharedCache}), cells), "a: board.Mine => true\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestToolchainIsNeededOnlyToRun(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	r := New(Config{Cache: t.TempDir()})
	if got := transcript(t, r, parseCells("``` a mode=norun\nprintln(1)\n")); got != "" {
		t.Errorf("a cell that is not run gave %q", got)
	}
	if _, _, err := r.Run(t.Context(), [][]notebook.Cell{parseCells("``` a\nprintln(1)\n")}, "a"); !errors.Is(err, toolchain.ErrMissing) {
		t.Errorf("got error %v, want ErrMissing", err)
	}
}

func TestAFailureOutsideTheBookIsNoFault(t *testing.T) {
	w, err := openWorkspace(t.Context(), Config{Cache: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(w.Embedded, "solver/board/torn.go"), "package board\nvar _ = torn\n")
	err = w.list(t.Context(), []string{toolchain.ModulePath + "/solver/board"})
	if err == nil || !strings.Contains(err.Error(), "cannot compile package") {
		t.Errorf("got error %v, want one about compiling", err)
	}
}

func TestMemoryLimit(t *testing.T) {
	const greedy = "``` a timeout=2m\nvar all [][]byte\nfor {\nb := make([]byte, 1<<24)\nfor i := 0; i < len(b); i += 4096 { b[i] = 1 }\nall = append(all, b)\n}\n"
	got := transcript(t, New(Config{Cache: sharedCache}), parseCells(greedy))
	if want := "en.md:1: cell a went over the limit of 1 GiB of memory"; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCancellingLeavesNoProcess(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("looks for processes in /proc")
	}
	pidFile := filepath.Join(t.TempDir(), "pids")
	cells := parseCells("``` a timeout=2m\n" + `import ("fmt"; "os"; "os/exec")
child := exec.Command("sleep", "600")
child.Start()
os.WriteFile(` + strconv.Quote(pidFile) + `, fmt.Append(nil, os.Getpid(), child.Process.Pid), 0o666)
for {}
`)
	ctx, cancel := context.WithCancel(t.Context())
	found := make(chan []string, 1)
	go func() {
		defer cancel()
		for ctx.Err() == nil {
			if data, _ := os.ReadFile(pidFile); len(data) > 0 {
				found <- strings.Fields(string(data))
				return
			}
			time.Sleep(10 * time.Millisecond)
		}
	}()
	if _, problems, err := New(Config{Cache: sharedCache}).Run(ctx, [][]notebook.Cell{cells}, ""); !errors.Is(err, context.Canceled) {
		t.Fatalf("got error %v and %v, want context.Canceled", err, problems)
	}
	for _, pid := range <-found {
		// A killed process has no command line, even before it is reaped.
		if line, _ := os.ReadFile("/proc/" + pid + "/cmdline"); len(line) > 0 {
			t.Errorf("process %s (%q) is still there", pid, line)
		}
	}
}
