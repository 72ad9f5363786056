package trace

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/web"
)

// playable lists the examples that have a page, by that page's name.
var playable = []string{
	"searches/queens", "searches/states", "searches/cps", "searches/coins", "searches/unbounded",
	"searches/sudoku", "searches/sudoku9", "searches/coloring", "searches/permutations", "searches/subsets", "searches/blocked",
	"steps/recursion", "steps/continuations", "steps/statements", "steps/panic", "steps/cut",
}

// writePages writes LANG-NAME.html, a page with one player, for each example.
// It returns the folder.
func writePages(t *testing.T) string {
	t.Helper()
	assets, err := web.Bundle()
	if err != nil {
		t.Fatal(err)
	}
	files := maps.Clone(assets.Files)
	for _, example := range playable {
		name := path.Base(example)
		data, err := Render(recorded(t, "testdata/"+example+".txtar"), asTyped)
		if err != nil {
			t.Fatal(err)
		}
		files[name+".js"] = fmt.Appendf(nil, "boardbookData(%s)", data)
		for _, lang := range []string{"en", "ko"} {
			kit := assets.Kits(web.Labels(lang))("figures", "player") // a player with a board has to fetch the rest
			maps.Copy(files, kit.Files)
			config, _ := json.Marshal(map[string]any{"assets": assets.Scripts})
			files[lang+"-"+name+".html"] = fmt.Appendf(nil, `<!doctype html><html lang="%s"><meta charset="utf-8">
				<meta name="viewport" content="width=device-width"><title>Player</title><link rel="stylesheet" href="%s">
				<script type="application/json" id="boardbook">%s</script><script src="%s"></script><script defer src="%s"></script>
				<main style="max-width: 46rem; margin: auto; padding: 1rem">%s<h1 class="visually-hidden">Player</h1>
				<div class="cell" data-cell="%s"><div class="cell-player" data-recording="%[7]s.js"></div></div></main>`,
				lang, kit.Style, config, kit.Scripts[0], assets.Scripts["player"], kit.Sprite, name)
		}
	}
	return browsertest.Write(t, files)
}

// A reader drives the pages of writePages, which it opens from disk.
type reader struct {
	*browsertest.Tab
	t    *testing.T
	root string
}

func (r reader) open(page string) {
	r.t.Helper()
	r.Open(r.root + page + ".html")
	r.Click(".player-launcher button")
	r.Wait(`document.querySelector(".player")`)
}

func (r reader) expect(selector, want string) {
	r.t.Helper()
	if got := r.Text(selector); !strings.Contains(got, want) {
		r.t.Errorf("%s reads %q, want %q", selector, got, want)
	}
}

func (r reader) expectCount(selector string, want int) {
	r.t.Helper()
	if got := r.Count(selector); got != want {
		r.t.Errorf("%d elements match %s, want %d", got, selector, want)
	}
}

func (r reader) step() int {
	return browsertest.Eval[int](r.Tab, `document.querySelector(".player-slider input").valueAsNumber`)
}

func TestPlayer(t *testing.T) {
	tab := browsertest.New(t)
	root := browsertest.FileURL(writePages(t))
	for _, test := range []struct {
		name string
		run  func(reader)
	}{
		{"loads on demand", loadsOnDemand},
		{"steps through queens", stepsThroughQueens},
		{"obeys the keyboard", obeysTheKeyboard},
		{"plays to the end", playsToTheEnd},
		{"shows chains", showsChains},
		{"marks a false solution", marksAFalseSolution},
		{"shows other scenes", showsOtherScenes},
		{"says how a run ends", saysHowARunEnds},
		{"takes the reader's recording", takesTheReadersRecording},
		{"keeps still and fits", keepsStillAndFits},
		{"is accessible", isAccessible},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(reader{tab.For(t), t, root}) })
	}
}

func loadsOnDemand(r reader) {
	lazy := func(url string) bool {
		return strings.Contains(url, "queens.js") || strings.Contains(url, "player-view")
	}
	r.Open(r.root + "en-queens.html")
	r.Wait(`document.querySelector(".player-launcher")`)
	if requests := r.Requests(); slices.ContainsFunc(requests, lazy) {
		r.t.Errorf("before any press, the page asked for %q", requests)
	}

	r.Exec(`document.querySelector(".cell-player").dataset.recording = "missing.js"`)
	r.Click(".player-launcher button")
	r.expect(".player-launcher.failed", "could not be loaded")
	r.Exec(`document.querySelector(".cell-player").dataset.recording = "queens.js"`)
	r.Click(".player-launcher button")
	r.Wait(`document.activeElement.matches(".player-forward")`)
}

func stepsThroughQueens(r reader) {
	r.open("en-queens")
	r.expect(".player-sentence", "set(i=0) is called.")
	for step := range 7 {
		r.Click(".player-forward")
		if step == 1 {
			r.expect(".player-sentence", "The test on line 18 is false.")
		}
	}
	r.expect(".line.next", "set(i + 1)")
	r.expect(".player-sentence", "flagA[0] = true, flagB[0] = true, flagC[3] = true")
	r.expectCount(".player-cell.on.changed", 3)
	r.Click(".player-forward")
	r.expect(".player-sentence", "A queen goes on (0,0).")
	r.expect(".player-stack ol", "set(i=1)set(i=0)")

	r.Click(".player-backtrack")
	r.expect(".player-sentence", "taking back (2,1)")
	r.expectCount(".player-removed", 1)
	r.expectCount(".player-canvas g.refused", 6)

	r.Click(".player-solution")
	r.expect(".player-sentence", "This is solution 1.")
	r.expectCount(`.player-board [aria-label$="(1,0) (3,1) (0,2) (2,3)."]`, 1)
	r.Click(".player-solution")
	r.expectCount(".player-canvas g.solved", 2)
	r.expectCount(`.player-solution[aria-disabled="true"]`, 1)
	r.expectCount(".player-slider circle", 2)
	r.Click(".player-back")
	r.expectCount(".player-canvas g.solved", 1)

	r.Click(`.player-canvas [data-node="1"] rect`)
	r.expect(".player-sentence", "A queen goes on (0,0).")
	r.expectCount(".player-canvas [data-node]:not(.unborn)", 2)
}

func obeysTheKeyboard(r reader) {
	r.open("ko-queens")
	r.Press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	r.Press(kb.ArrowRight, chromedp.ModifierShift)
	if got := r.step(); got != 12 {
		r.t.Errorf("the arrows led to step %d, want 12", got)
	}
	// In Hangul mode the S key is ㄴ.
	r.Exec(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "ㄴ", code: "KeyS", bubbles: true}))`)
	r.expect(".player-sentence", "1번째 해를 찾았습니다.")
	r.Press(kb.End)
	r.expect(".player-sentence", "마지막 단계입니다.")
	r.Press("S", chromedp.ModifierShift)
	r.expect(".player-sentence", "2번째 해")
	r.Exec(`document.querySelector(".player-slider input").focus()`)
	r.Press(kb.Home + kb.ArrowRight + kb.ArrowUp)
	if got := r.step(); got != 3 {
		r.t.Errorf("the slider's keys led to step %d, want 3", got)
	}
}

func playsToTheEnd(r reader) {
	r.open("en-recursion")
	r.Click(".player-play")
	r.expect(".player-play", "Pause")
	r.Exec(`const speed = document.querySelector(".player-speed"); speed.value = 16; speed.dispatchEvent(new Event("change"))`)
	r.Wait(`document.querySelector(".player-play").textContent === "Play"`)
	r.expect(".player-sentence", "factorial(n=2) returns 2. That was the last step.")
}

func showsChains(r reader) {
	r.open("en-states")
	r.expectCount(".player-cards svg", 1)
	r.Click(".player-backtrack")
	r.expect(".player-watch .player-count", "states: 6")
	r.expectCount(".player-cards svg", 6)

	r.open("en-cps")
	r.Click(".player-backtrack")
	r.expect(".player-sentence", "Backtrack")
	r.expect(".player-watch:last-child .player-count", "pending: 5")
	r.expectCount(".player-watch:last-child .closures svg", 5)
	r.expect(".player-stack .player-more", "more")

	r.open("en-continuations")
	r.Press(kb.ArrowRight, chromedp.ModifierShift)
	r.expect(".closures", "k(total + x)x=4line 9k(total + x)x=3line 9return total * scalescale=10")
}

func marksAFalseSolution(r reader) {
	r.open("en-unbounded")
	r.Click(".player-solution")
	r.expect(".player-sentence", "counts this as result 1, but the marked pieces break the rule")
	r.expectCount(`.player-board [href="#dg-bad-badge"]`, 2)
	r.Press(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight)
	r.expect(".player-sentence", "Printed “[(0,0) (0,1)]”. set(i=2) returns.")
}

func saysHowARunEnds(r reader) {
	r.open("en-cut")
	r.expect(".player-cut", "cut after 7 steps")
	r.Press(kb.End)
	r.expect(".player-sentence", "The recording is cut here.")

	r.open("en-panic")
	r.expectCount(".player-cut", 0)
	r.expect(".player-values", "n/a")
	r.Press(kb.End)
	r.expect(".player-sentence", "This line panics.")
	r.expect(".line.panicked", "pos[i] = i + 5")
}

func takesTheReadersRecording(r reader) {
	announce := func(detail string) {
		r.Exec(`document.querySelector(".cell").dispatchEvent(new CustomEvent("boardbook:output", {detail: ` + detail + `}))`)
	}
	data, _ := Render(recorded(r.t, "testdata/steps/recursion.txtar"), asTyped)
	r.open("en-queens")
	announce(`{record: async () => (` + string(data) + `)}`)
	r.Wait(`document.querySelector(".player-code").textContent.includes("factorial")`)

	announce(`{record: async () => { throw new Error("undefined: flag") }}`)
	r.expect(".player-launcher.failed", "could not be recorded: undefined: flag")

	// A slow recording must not replace a later one.
	announce(`{record: () => new Promise((resolve) => { window.finish = () => resolve(` + string(data) + `) })}`)
	announce(`{}`)
	r.expect(".player-code", "func set")
	browsertest.Eval[bool](r.Tab, `finish(), new Promise((resolve) => setTimeout(resolve, 0, true))`)
	r.expect(".player-code", "func set")
}

// keepsStillAndFits samples the steps, and collects where the panels are.
func keepsStillAndFits(r reader) {
	const layouts = `(() => {
		const slider = document.querySelector(".player-slider input"), seen = new Set();
		for (let step = 1; step <= slider.max; step += Math.ceil(slider.max / 50)) {
			slider.value = step;
			slider.dispatchEvent(new Event("input"));
			const parts = document.querySelectorAll(".player-stage > *, .player-stage > * > *, .player-watch, .player-controls .button");
			seen.add([...parts].map((e) => [e.offsetLeft, e.offsetTop, e.offsetWidth, e.offsetHeight]).join(" "));
		}
		return [...seen];
	})()`
	defer r.Resize(1280, 800)
	for _, width := range []int{360, 1280} {
		r.Resize(width, 680)
		for _, example := range playable {
			r.open("en-" + path.Base(example))
			if got := browsertest.Eval[[]string](r.Tab, layouts); len(got) != 1 {
				r.t.Errorf("%s at %d px moves:\n%s", example, width, strings.Join(got[:2], "\n"))
			}
			if browsertest.Eval[bool](r.Tab, `document.documentElement.scrollWidth > innerWidth`) {
				r.t.Errorf("%s at %d px scrolls sideways", example, width)
			}
			height := browsertest.Eval[int](r.Tab, `document.querySelector(".player").offsetHeight`)
			if example == "searches/queens" && width == 1280 && height > 680-56 {
				r.t.Errorf("the player is %d px tall, and does not fit under the header of a laptop's window", height)
			}
		}
	}
}

func isAccessible(r reader) {
	for _, scheme := range []string{"dark", "light"} {
		r.Scheme(scheme)
		for _, page := range []string{"ko-queens", "en-cps", "en-coins"} {
			r.open(page)
			r.Press("b")
			r.Axe()
		}
	}
}
