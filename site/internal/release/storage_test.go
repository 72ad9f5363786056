package release_test

import (
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

// The book has the released solver, which the browser must be able to compile against too.
func TestReadersWork(t *testing.T) {
	browsertest.Require(t)
	r := browsertest.NewReader(t, build(t, site.Config{Book: initBook(t)}).Out)
	wantOutput := func(cell, want string) {
		t.Helper()
		if got := r.Run(cell); !strings.Contains(got, want) {
			t.Errorf("cell %s gives %q, which lacks %q", cell, got, want)
		}
	}
	r.Visit("en/index.html")
	r.Exec("void Object.assign(localStorage, " + string(read(t, "testdata", "storage.json")) + ")")

	for _, page := range []string{"ko/syntax.html", "en/syntax.html"} {
		r.Visit(page)
		r.Await("size", " .cell-code code", "return 7 } // 내 코드")
		r.Await("twice", " .cell-code code", "return 2 * n")
		r.Wait(`document.querySelector("#exercise-twice.solved")`)
	}
	wantOutput("size", "area 49")

	r.Visit("en/pictures.html")
	wantOutput("board", "These 2 queens")
	wantOutput("steps", "[1 1]")
	r.Click("#cell-steps .player-launcher button")
	r.Await("steps", " .cell-player", "set(i + 1)")
}
