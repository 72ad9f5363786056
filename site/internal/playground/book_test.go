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
	await (await boardbookPlayground()).cells.get(id).run("run");
	return [got ?? document.querySelector("#cell-" + id + " .run-status").textContent, output(built)];
}`

// The languages share their code, so each cell runs in one of them.
func TestTheBookInTheBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs every cell of the book in Chromium")
	}
	browsertest.Require(t)
	out := t.TempDir()
	if _, err := site.Build(t.Context(), site.Config{Out: out, Cache: cache}); err != nil {
		t.Fatal(err)
	}

	var size int64
	files, _ := os.ReadDir(filepath.Join(out, "playground"))
	for _, file := range files {
		if info, err := file.Info(); err == nil {
			size += info.Size()
		}
	}
	if size == 0 || size > 22e6 {
		t.Errorf("the book's playground has %d bytes, want at most 22 MB", size)
	}

	lessons, _ := filepath.Glob(filepath.Join(browsertest.ModuleRoot(t), "lessons", "*", "en.md"))
	if len(lessons) == 0 {
		t.Fatal("the book has no lessons")
	}
	for i, lesson := range lessons {
		_, slug, _ := strings.Cut(filepath.Base(filepath.Dir(lesson)), "-")
		t.Run(slug, func(t *testing.T) {
			t.Parallel()
			r := newReader(t, out)
			r.visit(fmt.Sprintf("%s/%s.html", []string{"en", "ko"}[i%2], slug))
			r.Click(`.cell [data-action="edit"]`)
			r.Wait("window.boardbookPlayground")
			cells := browsertest.Eval[[]string](r.Tab,
				`[...document.querySelectorAll('.cell:not([data-mode="norun"])')].map(c => c.dataset.cell)`)
			for _, cell := range cells {
				html := browsertest.Eval[[]string](r.Tab, "("+rerun+")("+quote(cell)+")")
				if got, want := html[0], html[1]; got != want {
					same := 0
					for same < min(len(got), len(want)) && got[same] == want[same] {
						same++
					}
					from := max(0, same-100)
					t.Errorf("cell %s gives\n…%.400s\nbut the build gave\n…%.400s", cell, got[from:], want[from:])
				}
			}
			t.Logf("%d cells", len(cells))
		})
	}
}
