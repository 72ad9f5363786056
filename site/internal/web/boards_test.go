package web_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/web"
	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// shown returns the output of a cell that shows the figures.
func shown(t *testing.T, figures ...diagram.Figure) output.Result {
	t.Helper()
	var result output.Result
	for _, f := range figures {
		data, err := diagram.Encode(f)
		if err != nil {
			t.Fatal(err)
		}
		result.Records = append(result.Records, output.Record{Kind: output.KindFigure, Data: data})
	}
	return result
}

func toJS(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// openOutput opens, from disk, a page that holds one cell's output.
func openOutput(t *testing.T, tab *browsertest.Tab, lang string, result output.Result) {
	t.Helper()
	assets, err := web.Bundle()
	if err != nil {
		t.Fatal(err)
	}
	labels := web.Labels(lang)
	kit := assets.Kits(labels)("boards", "figures")
	script := assets.Scripts["boards"]
	files := maps.Clone(kit.Files)
	files[script] = assets.Files[script]
	files["index.html"] = fmt.Appendf(nil, `<!doctype html><html lang="%s"><meta charset="utf-8"><title>Figures</title>
<link rel="stylesheet" href="%s"><script src="%s"></script><script defer src="%s"></script>
<body style="background: var(--surface)">%s<main style="max-width: 44rem; padding: 1rem"><h1>Figures</h1><div id="output">%s</div></main>`,
		lang, kit.Style, kit.Scripts[0], script, kit.Sprite, output.HTML(result, labels.Text))
	dir := browsertest.Write(t, files)
	tab.Open(browsertest.FileURL(dir) + "index.html")
}

func wantText(t *testing.T, tab *browsertest.Tab, selector, want string) {
	t.Helper()
	if got := tab.Text(selector); !strings.Contains(got, want) {
		t.Errorf("%s reads %q, want %q in it", selector, got, want)
	}
}

// squareButton selects a square by its place on the screen, counted from 0.
func squareButton(row, col int) string {
	return fmt.Sprintf(".touch-grid > :nth-child(%d) > :nth-child(%d) button", row+1, col+1)
}

func allQueens(n int, pos []int) []board.Placement {
	switch p := board.Queens(n, pos); {
	case !p.Safe():
		return nil
	case len(pos) == n:
		return []board.Placement{p}
	}
	var all []board.Placement
	for row := range n {
		all = append(all, allQueens(n, append(pos, row))...)
	}
	return all
}

func TestBoardsToTouch(t *testing.T) {
	tab := browsertest.New(t)
	for _, test := range []struct {
		name string
		run  func(*testing.T, *browsertest.Tab)
	}{
		{"verdicts are the solver's", testVerdicts},
		{"mouse and keyboard", testPlay},
		{"touch", testTouch},
		{"diagonals", testDiagonals},
		{"families", testFamilies},
		{"replaced output", testReplacedOutput},
		{"accessible on a phone", testFiguresAccessible},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, tab.For(t)) })
	}
}

// A playState is what a board to play on says after a move.
type playState struct {
	Verdict, Reason string
	Pieces          int
	Attackers       []int // of each square, row by row, as its button tells a screen reader
	Crosses         int   // on squares where no further bishop fits
}

func solverState(p board.Placement) playState {
	state := playState{Verdict: "safe", Pieces: len(p.Squares)}
	if !p.Safe() {
		state.Verdict, state.Reason = "unsafe", strings.Trim(fmt.Sprint(p.Unsafe()), "[]")
	}
	free := false
	for s := range p.All() {
		more := p
		more.Squares = append(slices.Clone(p.Squares), s)
		free = free || !slices.Contains(p.Squares, s) && more.Safe()
		state.Attackers = append(state.Attackers, len(p.Attackers(s)))
		if p.Piece == board.Bishop && p.Safe() && !slices.Contains(p.Squares, s) &&
			!board.Bishops(p.N, append(slices.Clone(p.Squares), s)).Safe() {
			state.Crosses++
		}
	}
	if p.Safe() && !free {
		switch {
		case p.Piece == board.Bishop: // these boards set no goal
			state.Verdict = "full"
		case len(p.Squares) == p.N:
			state.Verdict = "solved"
		default:
			state.Verdict = "dead-end"
		}
	}
	return state
}

func testVerdicts(t *testing.T, tab *browsertest.Tab) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, p := range []board.Placement{board.Queens(8, nil), board.Queens(4, nil), board.Bishops(8, nil), board.Bishops(5, nil)} {
		openOutput(t, tab, "en", shown(t, diagram.Play{Start: p}))
		all := slices.Collect(p.All())
		var moves []int
		var want []playState
		for range 200 {
			// Mostly take a piece off an unsafe board, so that the walk stays near the line between safe and not.
			square := all[random.IntN(len(all))]
			if unsafe := p.Unsafe(); len(unsafe) > 0 && random.IntN(5) > 0 {
				square = unsafe[random.IntN(len(unsafe))]
			}
			if i := slices.Index(p.Squares, square); i >= 0 {
				p.Squares = slices.Delete(p.Squares, i, i+1)
			} else {
				p.Squares = append(p.Squares, square)
			}
			moves, want = append(moves, slices.Index(all, square)), append(want, solverState(p))
		}
		got := browsertest.Eval[[]playState](tab, toJS(t, moves)+`.map(move => {
			const buttons = [...document.querySelectorAll(".touch-grid button")];
			buttons[move].click();
			const status = document.querySelector(".play-verdict");
			return {
				Verdict: status.dataset.verdict,
				Reason: status.textContent.match(/\(.*/)?.[0] ?? "",
				Pieces: document.querySelectorAll(".dg-pieces use").length,
				Attackers: buttons.map(b => Number(b.ariaLabel.match(/attackers: (\d+)/)?.[1] ?? 0)),
				Crosses: status.dataset.verdict != "unsafe" ? document.querySelectorAll('use[href="#dg-bad"]').length : 0,
			};
		})`)
		for i := range want {
			if toJS(t, got[i]) != toJS(t, want[i]) {
				t.Fatalf("%ss on %d×%d after %v:\nthe page says   %v\nthe solver says %v", p.Piece, p.N, p.N, moves[:i+1], got[i], want[i])
			}
		}
	}
}

func testPlay(t *testing.T, tab *browsertest.Tab) {
	openOutput(t, tab, "en", shown(t, diagram.Play{Start: board.Queens(4, []int{1}), Goal: 4}))
	tab.Click(squareButton(3, 1))
	tab.Press(kb.ArrowRight + kb.ArrowDown + kb.Enter) // the edge stops the second key
	wantText(t, tab, ".play-verdict", "Under attack: (1,0) (3,1) (3,2)")
	tab.Press(" " + strings.Repeat(kb.ArrowUp, 3) + " " + kb.End + kb.ArrowDown + kb.ArrowDown + kb.Enter)
	wantText(t, tab, ".play-verdict", "Solved!")
	wantText(t, tab, ".play-count", "4 / 4")

	tab.Press(kb.Tab + kb.Enter) // one Tab leaves the board, for Undo
	wantText(t, tab, ".play-count", "3 / 4")
	tab.Press(kb.Tab + kb.Enter)
	wantText(t, tab, ".play-count", "1 / 4")
	tab.Click(squareButton(0, 2))
	tab.Click(squareButton(3, 3))
	wantText(t, tab, ".play-verdict", "Dead end No square is left")

	// The buttons lie over the squares that they stand for.
	if miss := browsertest.Eval[float64](tab, `(() => {
		const [a, b] = [".dg-light", ".touch-grid"].map(s => document.querySelector(s).getBoundingClientRect());
		return Math.max(...["left", "top", "right", "bottom"].map(side => Math.abs(a[side] - b[side])));
	})()`); miss > 1 {
		t.Errorf("the buttons miss the board by %.1f pixels", miss)
	}
}

func testTouch(t *testing.T, tab *browsertest.Tab) {
	openOutput(t, tab, "en", shown(t, diagram.Play{Start: board.Bishops(4, nil)}))
	box := browsertest.Eval[struct{ X, Y float64 }](tab, `document.querySelector(".dg-light").getBoundingClientRect().toJSON()`)
	finger := []*input.TouchPoint{{X: box.X + 10, Y: box.Y + 10}}
	browsertest.Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: finger})
	browsertest.Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: finger[:0]})
	tab.Wait(`document.querySelector(".touch-grid button").ariaPressed == "true" && document.querySelector(".dg-ray") != null`)
}

func testDiagonals(t *testing.T, tab *browsertest.Tab) {
	const panel = `[...document.querySelectorAll(".touch-panel :is(b, svg)")].map(e => e.outerHTML).join("\n").replace(/ Pointed out: \d+\./g, "")`
	openOutput(t, tab, "en", shown(t, diagram.Diagonals{N: 8, Square: board.Square{Row: 7, Col: 0}}))
	want := browsertest.Eval[string](tab, panel)

	openOutput(t, tab, "en", shown(t, diagram.Diagonals{N: 8, Square: board.Square{Row: 2, Col: 3}}))
	tab.Click(squareButton(6, 0))
	tab.Press(kb.ArrowDown)
	if got := browsertest.Eval[string](tab, panel); got != want {
		t.Errorf("the script gives\n%s\nbut package diagram gives\n%s", got, want)
	}
	wantText(t, tab, ".sums-falling", "i−j = 0−7 = −7")
	wantText(t, tab, ".sums-falling", "−7+7 = 0")

	tab.Click(".sums-choices button:nth-of-type(3)")
	wantText(t, tab, ".dg-over", "01234567−10123456−2")
}

func testFamilies(t *testing.T, tab *browsertest.Tab) {
	const visible = `[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).length == %d`
	openOutput(t, tab, "en", shown(t, diagram.Families{Boards: allQueens(8, nil)}))
	tab.Wait(fmt.Sprintf(visible, ".fig svg", 92))

	// At the end of its flight, every board of a family has its queens in the same places.
	if places := browsertest.Eval[int](tab, `(() => {
		document.querySelector(".touch-controls button").click();
		const flights = document.getAnimations();
		for (const flight of flights) flight.currentTime = flight.effect.getTiming().duration - 0.001;
		const seen = [];
		for (const queen of document.querySelectorAll(".families-all use")) {
			const at = new DOMPoint(queen.x.baseVal.value + 20, queen.y.baseVal.value + 20).matrixTransform(queen.parentNode.getScreenCTM());
			if (!seen.some(other => Math.hypot(other.x - at.x, other.y - at.y) < 3)) seen.push(at);
		}
		return seen.length;
	})()`); places != 12*8 {
		t.Errorf("the queens land in %d places, want those of 12 boards", places)
	}
	tab.Wait(fmt.Sprintf(visible, ".families-folded svg", 12))
	tab.Click(".families-folded li:nth-child(10) button")
	tab.Wait(fmt.Sprintf(visible, ".families-members svg", 4))
	wantText(t, tab, ".families-members", "turned 90°")

	tab.Prefer("prefers-reduced-motion", "reduce")
	if !browsertest.Eval[bool](tab, `document.querySelector(".touch-controls button").click(),
		document.getAnimations().length == 0 && `+fmt.Sprintf(visible, ".fig svg", 92)) {
		t.Error("with reduced motion, the gallery does not unfold at once")
	}
}

func testReplacedOutput(t *testing.T, tab *browsertest.Tab) {
	openOutput(t, tab, "ko", output.Result{})
	html := output.HTML(shown(t, diagram.Play{Start: board.Bishops(3, nil)}), web.Labels("ko").Text)
	tab.Exec(`output.innerHTML = ` + toJS(t, html) + `;
		for (const _ of [1, 2]) output.dispatchEvent(new CustomEvent("boardbook:output", {bubbles: true}))`)
	for i := range 3 {
		tab.Click(squareButton(i, i))
	}
	wantText(t, tab, ".play-verdict", "둘 이상에게 공격받는 비숍: (1,1) (2,2) (3,3)")
	if grids := tab.Count(".touch-grid"); grids != 1 {
		t.Errorf("the board was covered %d times", grids)
	}
}

func testFiguresAccessible(t *testing.T, tab *browsertest.Tab) {
	long := diagram.Label{Key: "A caption that is a good deal wider than any phone's screen"}
	number := diagram.Label{Key: "92,479,851,025"}
	table := diagram.Table{Header: slices.Repeat([]diagram.Label{long}, 5), Rows: [][]diagram.Label{slices.Repeat([]diagram.Label{number}, 5)}}
	bishops := diagram.Board{Placement: board.Bishops(4, []board.Square{{Row: 1, Col: 1}}), Caption: long}
	result := shown(t,
		diagram.Play{Start: board.Queens(8, []int{0, 1}), Goal: 8}, diagram.Diagonals{N: 8}, diagram.Families{Boards: allQueens(5, nil)},
		diagram.Board{Placement: board.Queens(30, nil)}, bishops, diagram.Graph{Board: bishops},
		diagram.Gallery{Boards: slices.Repeat([]diagram.Board{bishops}, 3)}, diagram.Chain{Links: []diagram.Board{bishops, {Caption: long}}},
		diagram.Tree{Root: diagram.Node{Children: slices.Repeat([]diagram.Node{{Text: long, Mark: diagram.Bad}}, 5)}},
		diagram.Flags{Name: long, Values: make([]bool, 40)}, diagram.Grid{Rows: [][]diagram.Cell{make([]diagram.Cell, 20)}},
		table, diagram.Chart{Table: table}, diagram.Chart{Table: table, Lines: true})
	result.Records = append(result.Records, output.Record{Kind: output.KindText, Text: long.Key})
	result.Failure = &output.Failure{Cause: output.Panic, Message: long.Key, Places: []output.Place{{Cell: "a", Line: 1, Text: long.Key}}}

	tab.Resize(360, 740)
	for lang, scheme := range map[string]string{"en": "light", "ko": "dark"} {
		tab.Scheme(scheme)
		openOutput(t, tab, lang, result)
		if scheme == "dark" {
			tab.Click(".fig-families .primary")
			tab.Wait(`document.querySelector(".families-all").hidden`)
		}
		if over := browsertest.Eval[int](tab, "document.documentElement.scrollWidth - innerWidth"); over > 0 {
			t.Errorf("%s: the page is %d pixels too wide", lang, over)
		}
		if key := browsertest.Eval[string](tab, `output.innerHTML.match(/(figure|boards|output)\.\w+/)?.[0] ?? ""`); key != "" {
			t.Errorf("%s: the label %s is missing", lang, key)
		}
		tab.Axe()
	}
}

// The solver cannot read the theme's files, so it has its own copy of the English.
func TestFigureLabelsMatchTheDefaults(t *testing.T) {
	for key, want := range web.Labels("en") {
		if got := (diagram.Label{Key: key}).In(nil); strings.HasPrefix(key, "figure.") && got != want {
			t.Errorf("%s is %q in package diagram and %q in the theme", key, got, want)
		}
	}
}
