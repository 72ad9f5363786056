package playground_test

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

//go:embed testdata/game.txtar
var gameBook string

// A gamer plays the search of one cell.
type gamer struct {
	reader
	t  *testing.T
	in string // the cell's selector, and a space
}

func enterGame(t *testing.T, r reader, cell string) gamer {
	t.Helper()
	g := gamer{r, t, "#cell-" + cell + " "}
	g.Click(g.in + ".player-launcher button")
	g.Click(g.in + ".game-invitation button")
	g.Text(g.in + ".game-table")
	return g
}

// press presses an element, and expects the game to say all these things.
func (g gamer) press(selector string, said ...string) {
	g.t.Helper()
	g.Click(g.in + selector)
	contains(g.t, g.Text(g.in+".game-sentence"), said...)
}

func (g gamer) place(index int, said ...string) {
	g.t.Helper()
	g.press(fmt.Sprintf(".game-table > button:nth-of-type(%d)", index+1), said...)
}

func (g gamer) square(row, col int, said ...string) {
	g.t.Helper()
	g.place(4*row+col, said...)
}

func TestGameFromDisk(t *testing.T) {
	root := browsertest.FileURL(booktest.Build(t, site.Config{NoPlayground: true}, gameBook))
	tab := browsertest.New(t)
	for name, test := range map[string]func(gamer){
		"four": playsQueens, "rows": playsWrongCode, "jumps": playsJumps,
		"sudoku": playsSudoku, "paint": playsColoring, "list": playsList, "subset": playsSubset,
	} {
		t.Run(name, func(t *testing.T) {
			r := reader{Tab: tab.For(t)}
			r.Open(root + "en/play.html")
			test(enterGame(t, r, name))
		})
	}

	r := reader{Tab: tab}
	r.Resize(320, 640)
	r.Open(root + "ko/play.html")
	g := enterGame(t, r, "four")
	contains(t, g.Text(g.in+".game-invitation"), "직접 해 보았습니다")
	contains(t, browsertest.Eval[string](tab, `localStorage[Object.keys(localStorage).find(k => /^boardbook:played:.*:play:four$/.test(k))]`), `"version":1`)
	g.Press(kb.Enter + kb.ArrowRight + kb.ArrowDown + kb.ArrowDown + kb.Enter + "bp") // P would start the player
	equal(t, "the score", g.Text(g.in+".game-score"), "둔 수 3 · 실수 0 · 답 보기 0")
	g.square(1, 1, "안 됩니다")
	equal(t, "sideways scroll", browsertest.Eval[bool](tab, "document.documentElement.scrollWidth > innerWidth"), false)
	g.Shots("game-ko", "", 320)
	g.Exec("scrollTo(0, 0)") // or axe would find some button half under the page's header
	g.Axe()
}

func playsQueens(g gamer) {
	equal(g.t, "the number of sliders", g.Count(g.in+".player-slider"), 0)
	g.square(1, 0, "chooses (1,0) later")
	g.square(2, 2, "does not choose (2,2)")
	g.square(0, 0, "Right.", "A queen goes on (0,0)")
	g.square(1, 1, "Not (1,1)", "(0,0)")
	g.press(".game-back", "still has a choice")
	g.square(2, 1, "Right.")
	contains(g.t, g.Text(g.in+".player-values"), "2")
	equal(g.t, "the number of nodes", g.Count(g.in+".player-tree [data-node]"), 5)
	g.square(3, 2, "Not (3,2)", "(2,1)")
	g.Axe()
	g.Shots("game", g.in+".player")
	g.square(1, 2, "Not (1,2)", "nothing left")
	g.square(0, 0, "not that one")
	g.square(2, 1, "Right.", "taking back (2,1)")
	g.square(2, 1, "already tried (2,1)")
	g.press(".game-show", "A queen goes on (3,1)")
	g.square(1, 2, "Right.")
	for range 3 {
		g.press(".game-back", "Right.")
	}
	for col, row := range []int{1, 3, 0, 2} {
		contains(g.t, g.Text(g.in+".game-invitation"), "Play each move")
		g.square(row, col, "Right.")
	}
	g.square(0, 0, "reached solution 1") // the game has paused
	equal(g.t, "the score", g.Text(g.in+".game-score"), "Moves 12 · Mistakes 8 · Shown 1")
	contains(g.t, g.Text(g.in+".game-invitation"), "You have played")
	g.Axe()
	g.Shots("game-solved", g.in+".player")
	g.press(".game-on")
	g.press(".game-back", "taking back (2,3)")

	g.Click(g.in + ".game-invitation button")
	contains(g.t, g.Text(g.in+".player-sentence"), "taking back (2,3)")
	equal(g.t, "the number of trees", g.Count(g.in+".player-tree"), 1)
}

// The code ignores diagonals, so the game must not give one as a reason.
func playsWrongCode(g gamer) {
	g.square(0, 0, "Right.")
	g.square(0, 1, "The code tries (0,1), but rules it out.")
	g.square(2, 1, "later", "Follow the code")
	g.square(1, 1, "Right.", "this code allows it")
	g.square(2, 2, "Right.")
	g.square(3, 3, "counts this as result 1, although")
}

// The last step takes two queens back and places another.
func playsJumps(g gamer) {
	g.press(".game-show", "(0,0)")
	g.press(".game-show", "(2,1)")
	g.press(".game-show", "taking back (2,1)")
	g.press(".game-show", "taking back (0,0)")
	equal(g.t, "the number of nodes", g.Count(g.in+".player-tree [data-node]"), 3)
	g.press(".game-show", "(1,0)", "last move")
	contains(g.t, g.Text(g.in+".game-invitation"), "Play each move") // watching is not playing
	g.press(".game-again", "What does this code do next?")
	g.square(0, 0, "Right.")
}

// choose presses a place, and then one of its values.
func (g gamer) choose(place int, value string, said ...string) {
	g.t.Helper()
	g.place(place, "What do you choose")
	index := browsertest.Eval[int](g.Tab, fmt.Sprintf(`[...document.querySelectorAll(".game-option")].findIndex(b => b.textContent === %q)`, value))
	g.press(fmt.Sprintf(".game-option:nth-child(%d)", index+1), said...)
}

func playsSudoku(g gamer) {
	g.choose(0, "3", "The row already has 3")
	g.choose(0, "2", "The column already has 2")
	g.place(0)
	g.Axe()
	g.Shots("game-sudoku", g.in+".player")
	g.Press("1" + kb.ArrowRight + kb.Enter + "2")
	contains(g.t, g.Text(g.in+".game-score"), "Moves 2 · Mistakes 2")
	g.choose(2, "1", "solution 1")
}

func playsColoring(g gamer) {
	g.place(0)
	g.Press("1")
	g.choose(1, "colour 1", "neighbour")
	g.Shots("game-coloring", g.in+".player")
	g.choose(1, "colour 3", "later")
	g.choose(1, "colour 2", "Right.")
	g.choose(2, "colour 3", "solution 1")
}

func playsList(g gamer) {
	g.choose(0, "a", "Right.")
	g.choose(1, "a", "tries a at position 1, but rules it out")
	g.choose(1, "<b>", "Putting <b>", "solution 1")
	g.press(".game-on")
	g.place(1, "Right.", "taking back")
	g.Shots("game-list", g.in+".player")
}

func playsSubset(g gamer) {
	g.choose(0, "skip", "later")
	g.choose(0, "take", "Right.")
	g.choose(1, "take", "Right.")
	g.press(".game-back", "Right.")
	g.choose(1, "take", "already tried")
	g.choose(1, "skip", "solution 1")
}

func TestGameFollowsTheReadersCode(t *testing.T) {
	r := booktest.Open(t, gameBook, "en/play.html")
	r.Try("four", strings.Replace(r.Code("four"), "j := 0; i < n && j < n; j++", "j := n - 1; i < n && j >= 0; j--", 1))
	g := enterGame(t, r, "four")
	g.square(0, 0, "later")
	g.square(3, 0, "Right.")
}
