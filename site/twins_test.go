package site

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/cell/twin"
	"example.com/boardbook/site/internal/edition"
)

// TestTwins holds the book's twins to their cells, one lesson at a time and in
// the user's cache. Where CI is set, none may be skipped.
func TestTwins(t *testing.T) {
	p, err := open(Config{Book: ".."})
	if err != nil {
		t.Fatal(err)
	}
	book, found := p.loader.Load(p.files)
	for _, l := range book.Lessons {
		t.Run(l.Slug, func(t *testing.T) {
			if faults := concerning(l, found); faults.Failed() {
				t.Fatalf("\n%s", faults)
			}
			if len(l.Pages[0].Twins) == 0 {
				return
			}
			e, faults, err := p.runPages(t.Context(), book, "", l.Pages[0])
			if err != nil || faults.Failed() {
				t.Fatalf("running the cells: %v\n%s", err, faults)
			}
			switch problems, err := p.checkTwins(t.Context(), []*edition.Page{e.Page(l.Slug)}); {
			case err != nil:
				t.Fatal(err)
			case problems.Failed() || len(problems) > 0 && os.Getenv("CI") != "":
				t.Errorf("\n%s", problems)
			case len(problems) > 0:
				t.Skipf("\n%s", problems)
			}
		})
	}
}

// twinBook writes a book of one lesson, whose folder the archive's files are in.
func twinBook(t *testing.T, archive string) Config {
	t.Helper()
	for _, language := range twin.Languages {
		if _, err := exec.LookPath(language.Command[0]); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}
	config := Config{Book: t.TempDir(), Cache: t.TempDir(), NoPlayground: true}
	if err := txtar.Write(txtar.Parse([]byte(strings.ReplaceAll(archive, "~~~", "```"))), filepath.Join(config.Book, "lessons", "01-a")); err != nil {
		t.Fatal(err)
	}
	return config
}

func TestCheckHoldsTwinsToTheirCells(t *testing.T) {
	config := twinBook(t, `-- en.md --
# A
~~~go {#sum twin="py/sum.py,ml/sum.sml,ml/above.sml,py/wrong.py,ml/ill.sml,py/stated.py,py/misstated.py,py/global.py,py/unbroken.py"}
import ("fmt"; "example.com/boardbook/solver/show")
var n int
fmt.Scan(&n)
fmt.Println([]int{n, -n}, true)
show.Flags("picture", []bool{true})
~~~
~~~text {input="sum"}
7
~~~
It is `+"`{go} n + 1`"+`.
~~~go {#panics expect="panic" twin="ml/ill.sml,py/wrong.py,py/stated.py"}
panic("no")
~~~
~~~go {#silent twin="py/wrong.py,ml/ill.sml"}
_ = 1
~~~
-- py/sum.py --
from lib import pair
print(pair(int(input())), True)
-- py/lib.py --
def pair(n: int) -> list[int]: return [n, -n]
-- ml/sum.sml --
use "lib.sml";
-- ml/above.sml --
use "ml/lib.sml";
-- ml/lib.sml --
val n = valOf (Int.fromString (valOf (TextIO.inputLine TextIO.stdIn)));
val () = print ("[" ^ Int.toString n ^ "," ^ Int.toString (~n) ^ "] true\n");
-- py/wrong.py --
print(7, 7, True)
-- ml/ill.sml --
val () = print "7 ~7 true\n";
val () = raise Fail "late";
-- py/stated.py --
print("boards:", 0)
-- py/stated.py.out --
boards: 0
-- py/misstated.py --
print("boards:", 1)
-- py/misstated.py.out --
boards: 0
-- py/global.py --
print({}["k"])
-- py/global.py.err --
KeyError
-- py/unbroken.py --
print("KeyError")
-- py/unbroken.py.err --
KeyError
`)
	_, err := Check(t.Context(), config)
	wantProblems(t, err,
		`ml/ill.sml: the twin of cell silent failed with exit status 1; fix it, or state how it fails in ill.sml.err`+"\n\t7 ~7 true\n\tException- Fail",
		`ml/ill.sml: the twin of cell sum failed`,
		`py/misstated.py: the twin of cell sum does not do what misstated.py.out says: line 1 of its output is "boards: 1", not "boards: 0"`,
		`py/unbroken.py: the twin of cell sum ran to its end, but unbroken.py.err says that it fails`,
		`py/wrong.py: the twin of cell panics ran to its end, but the cell has expect="panic"`,
		`py/wrong.py: the twin of cell sum disagrees with it: it prints "7" (line 1: "7 7 True"), where the cell prints "-7" (line 1: "[7 -7] true")`,
	)
	if litter, _ := filepath.Glob(filepath.Join(config.Book, "lessons", "*", "*", "__pycache__")); litter != nil {
		t.Errorf("check left %s", litter)
	}
	if _, err := Build(t.Context(), config); err != nil {
		t.Errorf("build runs no twin, and yet: %v", err)
	}
}

func wantProblems(t *testing.T, err error, starts ...string) {
	t.Helper()
	got, _ := errors.AsType[Problems](err)
	if !slices.EqualFunc(got, starts, func(p Problem, start string) bool { return strings.HasPrefix(p.String(), "lessons/01-a/"+start) }) {
		t.Errorf("got:\n%v\nwant lines that start:\n%s", err, strings.Join(starts, "\n"))
	}
}

func TestCheckCachesAndSkipsTwins(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	t.Setenv("TWIN_LOG", log)
	config := twinBook(t, `-- en.md --
# A
~~~go {#a twin="a.py"}
println(1)
~~~
-- a.py --
import os, lib
open(os.environ["TWIN_LOG"], "a").write("x")
print(lib.n)
-- lib.py --
n = 1
`)
	p, err := open(config)
	if err != nil {
		t.Fatal(err)
	}
	check := func(wantRuns int) error { // in one project, as serve reads a book again
		t.Helper()
		b, err := p.build(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		found, err := p.checkTwins(t.Context(), b.editions[0].Pages)
		if runs, _ := os.ReadFile(log); err != nil || len(runs) != wantRuns {
			t.Fatalf("%d runs, want %d: %v", len(runs), wantRuns, err)
		}
		return problems(found)
	}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(config.Book, "lessons", "01-a", name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	wantProblems(t, check(1))
	write("other.py", "pass")
	wantProblems(t, check(1))
	write("lib.py", "n = 2")
	wantProblems(t, check(2), "a.py: the twin of cell a disagrees")
	write("a.py.out", "2")
	wantProblems(t, check(2))

	goTool, _ := exec.LookPath("go")
	t.Setenv("PATH", filepath.Dir(goTool))
	if _, err := exec.LookPath("python3"); err == nil {
		t.Skip("python3 is in the same folder as go")
	}
	report, err := Check(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	wantProblems(t, report.Notes, "a.py: note: the twin was skipped, as there is no working python3 on the PATH")
}

func TestTwinsRunUnderLimits(t *testing.T) {
	_, err := Check(t.Context(), twinBook(t, `-- en.md --
# A
~~~go {#a timeout="900ms" twin="waits.py,floods.py"}
_ = 1
~~~
-- waits.py --
import time
time.sleep(600)
-- floods.py --
while True: print("x" * 100000)
`))
	wantProblems(t, err, "floods.py: the twin of cell a went over the limit of 1 MiB", "waits.py: the twin of cell a did not finish in 5.4s")
}
