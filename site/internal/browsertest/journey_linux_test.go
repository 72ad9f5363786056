package browsertest_test

import (
	_ "embed"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

//go:embed testdata/journey.txtar
var journeyBook string

func TestAJourneyInOtherBrowsers(t *testing.T) {
	if testing.Short() {
		t.Skip("the journey compiles Go in two browsers")
	}
	dir := booktest.Build(t, site.Config{}, journeyBook)
	host := browsertest.NewHost(t, dir)
	// The tools' last bytes come late. So the compiler begins to arrive before the linker is compiled,
	// and is still arriving when the linker rehearses. Neither may wait for the other.
	delays := map[string]time.Duration{"link": 2 * time.Second, "compile": 10 * time.Second}
	host.Intercept(".wasm", func(w http.ResponseWriter, name string) {
		content, _ := os.ReadFile(filepath.Join(dir, name))
		tool, _, _ := strings.Cut(filepath.Base(name), "-")
		_, _ = w.Write(content[:len(content)-1])
		_ = http.NewResponseController(w).Flush()
		time.Sleep(delays[tool])
		_, _ = w.Write(content[len(content)-1:])
	})
	for name, start := range map[string]func(testing.TB) *browsertest.Session{
		"firefox": browsertest.Firefox,
		"webkit":  browsertest.WebKit,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			journey(start(t), host.URL, name)
		})
	}
}

// journey does what a reader does in a first lesson.
func journey(b *browsertest.Session, url, name string) {
	edit := func(cell, keys string) {
		b.Click("#cell-" + cell + " [data-action=edit]")
		b.Wait("document.activeElement === " + browsertest.InCell(cell, " textarea"))
		b.Exec("document.activeElement.select()")
		b.Type("#cell-"+cell+" textarea", keys)
	}

	// Search from the home page.
	b.Open(url + "en/index.html")
	b.Click("#bb-search")
	b.Type(".search-field input", "chessboard")
	b.Await(".search-results a", "chessboard")
	b.Type(".search-field input", browsertest.Enter)

	// Read. A browser without MathML would set the fraction on one line.
	b.Await("main h1", "Queens")
	b.Wait(`document.readyState === "complete"`)
	b.Await("#cell-area .cell-output", "area 16")
	b.Wait(`(([over, under]) => over.getBoundingClientRect().bottom <= under.getBoundingClientRect().top)(document.querySelector("mfrac").children)`)
	b.Wait(`document.documentElement.scrollWidth <= innerWidth`)
	b.Click(`[id="cell-area.python.tab"]`)
	b.Await("#cell-area .twin", `print("area"`)
	b.Shot(name + "-read")
	b.Click(`[id="cell-area.go.tab"]`)

	// Answer.
	b.Click("#even label:has([value=B])")
	b.Click("#even .question-actions button")
	b.Await("#even[data-state=right]", "Two pairs.")

	// Step.
	b.Click("#cell-countdown .player-launcher button")
	b.Await(".player-stack", "down(n=2)")
	b.Click(".player-forward")
	b.Await(".player-position", "2 /")
	b.Type(".player-forward", "b") // on to the deepest call's return
	b.Await(".player-stack", "down(n=0)")
	b.Shot(name + "-step")

	// Edit a cell, and run it and one that depends on it.
	const size = "func size() int { return 7 }"
	edit("size", size)
	b.Await("#cell-size .cell-code code", size)
	b.Wait(`document.querySelector("#cell-area.stale")`)
	b.Click("#cell-area [data-action=run]")
	b.Await("#cell-area:not(.running) .cell-output", "area 49")
	edit("area", "println(size() + missing)"+browsertest.Shift+browsertest.Enter)
	b.Await("#cell-area:not(.running) .cell-output", "undefined: missing")

	// Check a wrong answer and a right one.
	b.Click("#cell-double [data-action=check]")
	b.Await("#cell-double:not(.running) .cell-output", "Twice 1 is not 1.")
	const double = "func double(n int) int { return n + n }"
	edit("double", double)
	b.Click("#cell-double [data-action=check]")
	b.Await(".contents .tally", "2 of 2 done")

	// Reload: all the work is there, and runs.
	b.Reload()
	b.Await("#cell-size .cell-code code", size)
	b.Await("#cell-double .cell-code code", double)
	b.Await("#even[data-state=right]", "Two pairs.")
	b.Await(".contents .tally", "2 of 2 done")
	edit("area", "println(size() * 1001)"+browsertest.Shift+browsertest.Enter)
	b.Await("#cell-area:not(.running) .cell-output", "7007")
}
