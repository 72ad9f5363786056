package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

const bookWithoutChess = `-- lessons/01-sums/en.md --
# Sums

~~~go {#tree}
import "example.com/boardbook/solver/show"

var tree show.Node
tree.Add("left")
show.Tree(tree)
~~~

~~~go {#countdown trace="down" watch="n"}
func down(n int) {
	if n > 0 {
		down(n - 1)
	}
}

down(2)
~~~
`

func TestAPageWithoutChessLoadsNone(t *testing.T) {
	browsertest.Require(t)
	dir := booktest.Build(t, site.Config{}, bookWithoutChess)
	r := browsertest.NewReader(t, dir)
	wantNoChess := func(when string) {
		t.Helper()
		for _, request := range r.Requests() {
			_, name, ok := strings.Cut(request, "/assets/")
			content, _ := os.ReadFile(filepath.Join(dir, "assets", name))
			for _, chess := range []string{`id=\"dg-queen`, ".touch-board", "boards.undo"} {
				if ok && strings.Contains(string(content), chess) {
					t.Errorf("%s: %s holds %s", when, name, chess)
				}
			}
		}
		if r.Count("#dg-queen") != 0 || r.Count("#dg-good") != 1 {
			t.Errorf("%s: the page should have the shapes of its tree, and no pieces", when)
		}
	}

	for _, page := range []string{"en/index.html", "en/sums.html"} {
		r.Visit(page)
		wantNoChess(page)
	}
	r.Click(".player-launcher button")
	r.Await("countdown", " .player", "Call stack")
	r.Run("tree")
	wantNoChess("after the player and a run")

	for range 2 {
		r.Try("tree", "import \"example.com/boardbook/solver/board\"\nimport \"example.com/boardbook/solver/show\"\n\nshow.Play(board.Queens(4, nil))")
	}
	r.Click(".touch-grid button")
	r.Await("tree", " .play-verdict", "No queen is attacked.")
	r.Wait(`document.querySelector(".dg-pieces use").getBBox().width > 0`)
	r.Wait(`getComputedStyle(document.querySelector(".touch-grid")).position === "absolute"`)
	if got := r.Count("#dg-queen"); got != 1 {
		t.Errorf("the page has %d sprites of pieces, want 1", got)
	}
	r.Shots("chess-on-demand", "main")
}
