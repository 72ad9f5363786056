package playground_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

// rerun is JavaScript for a function that runs a cell and returns the HTML of
// its output, and that of the page as built. It takes the former before the
// scripts of boards and players change it.
const rerun = `async id => {
	window.built ??= new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
	const output = page => page.getElementById("cell-" + id).querySelector(".cell-output").innerHTML;
	let got;
	addEventListener("boardbook:output", () => { got = output(document) }, {capture: true, once: true});
	await (await boardbookPlayground()).cells.get(id).commands["run-in-place"]();
	return [got ?? document.querySelector("#cell-" + id + " .run-status").textContent, output(built)];
}`

// wantBuildsOutput runs a cell, and compares its output with the build's.
func wantBuildsOutput(t testing.TB, r reader, cell string) {
	t.Helper()
	html := browsertest.Eval[[]string](r.Tab, "("+rerun+")("+browsertest.Quote(cell)+")")
	if got, want := html[0], html[1]; got != want {
		same := 0
		for same < min(len(got), len(want)) && got[same] == want[same] {
			same++
		}
		from := max(0, same-100)
		t.Errorf("cell %s gives\n…%.400s\nbut the build gave\n…%.400s", cell, got[from:], want[from:])
	}
}

// book returns the folder of the real book's site.
func book(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the whole book, and runs its cells in Chromium")
	}
	browsertest.Require(t)
	report, err := site.Build(t.Context(), site.Config{Out: filepath.Join(t.TempDir(), "site")})
	if err != nil {
		t.Fatal(err)
	}
	return report.Out
}

func TestTheBooksBishopsNeedNotAttackThemselves(t *testing.T) {
	r := browsertest.NewReader(t, book(t))
	r.Visit("en/bishops.html")
	change := func(cell, old, new string) {
		t.Helper()
		contains(t, r.Code(cell), old)
		r.Edit(cell, strings.Replace(r.Code(cell), old, new, 1))
	}

	change("threat", "if abs(", "if a != b && abs(")
	contains(t, r.Output("safe-try"), "true false")
	contains(t, r.Run("safe-try"), "true true")

	change("safe", "<= 2", "<= 1")
	for _, cell := range []string{"safe-try", "steps-try", "direct-try", "cps-six", "maximum-try"} {
		r.Wait(browsertest.InCell(cell, ".stale"))
		wantBuildsOutput(t, r, cell)
	}
}

// The languages share their code, so each cell runs in one of them. All the
// cells take minutes, so unless $CI is set only every sixth is run.
func TestTheBooksCellsGiveTheBuildsOutput(t *testing.T) {
	t.Parallel() // so it comes last, and keeps every core busy when other packages are done
	out := book(t)
	stride := 6
	if os.Getenv("CI") != "" {
		stride = 1
	}
	var size int64
	files, _ := os.ReadDir(filepath.Join(out, "playground"))
	for _, file := range files {
		if info, err := file.Info(); err == nil {
			size += info.Size()
		}
	}
	t.Logf("the playground has %d bytes", size)
	if size == 0 || size > 22e6 {
		t.Errorf("the book's playground has %d bytes, want at most 22 MB", size)
	}

	lessons, _ := filepath.Glob(filepath.Join(browsertest.ModuleRoot(t), "lessons", "*", "en.md"))
	if len(lessons) == 0 {
		t.Fatal("the book has no lessons")
	}
	for i, lesson := range lessons {
		_, slug, _ := strings.Cut(filepath.Base(filepath.Dir(lesson)), "-")
		if slug == "glossary" { // it has no cells
			continue
		}
		t.Run(slug, func(t *testing.T) {
			t.Parallel()
			r := browsertest.NewReader(t, out)
			r.Visit(fmt.Sprintf("%s/%s.html", []string{"en", "ko"}[i%2], slug))
			r.Click(`.cell [data-action="edit"]`)
			r.Wait("window.boardbookPlayground")
			cells := browsertest.Eval[[]string](r.Tab,
				`[...document.querySelectorAll('.cell:not([data-mode="norun"])')].map(c => c.dataset.cell)`)
			for at := 0; at < len(cells); at += stride {
				wantBuildsOutput(t, r, cells[at])
			}
			t.Logf("ran %d of %d cells", (len(cells)+stride-1)/stride, len(cells))
		})
	}
}
