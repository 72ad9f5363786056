package website_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

// buildLongLesson builds testdata/place.txtar, with some text added under its first heading.
func buildLongLesson(t *testing.T, added string) string {
	t.Helper()
	archive, err := os.ReadFile("testdata/place.txtar")
	if err != nil {
		t.Fatal(err)
	}
	book := strings.Replace(string(archive), "{#things}\n", "{#things}\n\n"+added, 1)
	for strings.Contains(book, "\nFILLER\n") {
		var filler strings.Builder
		for i := range 30 {
			fmt.Fprintf(&filler, "\nParagraph %d of many.\n", i)
		}
		book = strings.Replace(book, "\nFILLER\n", filler.String(), 1)
	}
	return booktest.Build(t, site.Config{NoPlayground: true}, book)
}

// reload reloads the page as the preview does, and waits for the new one.
func reload(p pupil) {
	p.Exec("window.old = true; location.reload()")
	p.Wait(`!window.old && document.readyState === "complete"`)
}

// passFrames lets a few frames pass, in which the page may scroll.
func passFrames(p pupil) {
	p.Exec("(async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame) })()")
}

func TestThePlaceIsKept(t *testing.T) {
	dir := buildLongLesson(t, "")
	reader := browsertest.NewReader(t, dir)
	step := func(name string, test func(p pupil)) {
		reader.Step(name, func(t *testing.T, r browsertest.Reader) {
			r.Resize(1280, 700)
			r.Visit("en/short.html")
			r.Exec("localStorage.clear()")
			test(pupil{r, t})
		})
	}
	step("over a reload", overAReload)
	step("a tap on the backdrop only closes", aTapOnTheBackdrop)
	step("a hit opens at its word", aHitOpensAtItsWord)
	step("a hit gives no prediction away", aHitInHeldText)
	step("Enter waits for the index", enterWaitsForTheIndex)
	step("a login page is an error, and passes", aLoginPage)
}

func overAReload(p pupil) {
	const (
		top  = `document.querySelector("#cell-far").getBoundingClientRect().top`
		open = `document.querySelector(".player") && document.querySelector(".hint").open && ` +
			`document.querySelector(".families-all").hidden && document.querySelectorAll("#even .why[open]").length === 2`
	)
	p.Visit("en/long.html#things") // the browser would return to this anchor
	p.Click("#cell-down .player-launcher button")
	p.Wait(`document.querySelector(".player")`)
	first := p.Text(".player-sentence")
	p.Press(kb.Enter + kb.Enter)
	sentence := p.Text(".player-sentence")
	p.Click("#cell-families .touch-controls button")
	p.Wait(`document.querySelector(".families-all").hidden && !document.querySelector(".flying")`)
	p.Click(".hint summary")
	p.Click("#even label")
	p.Click("#even .primary")
	p.Wait(open)
	p.Exec("scrollBy(0, " + top + " - 300)")

	same := func(when string) {
		p.Wait(open)
		passFrames(p)
		if got := browsertest.Eval[float64](p.Tab, top); math.Abs(got-300) > 2 {
			p.t.Errorf("%s, the cell is at %v, want 300", when, got)
		}
		if got := p.Text(".player-sentence"); got != sentence || got == first {
			p.t.Errorf("%s, the player says %q, want %q", when, got, sentence)
		}
	}
	reload(p)
	same("after a reload")
	defer p.Host.Publish(p.Host.Publish(buildLongLesson(p.t, strings.Repeat("The author has written more.\n\n", 20))))
	reload(p)
	same("after an edit above")

	p.Exec("scrollTo(0, 0)") // as by the scroll bar, which sends no other event
	passFrames(p)
	p.Exec(`document.querySelector(".hint").open = false`)
	passFrames(p)
	if y := browsertest.Eval[float64](p.Tab, "scrollY"); y != 0 {
		p.t.Errorf("the page pulled the reader back to %v", y)
	}

	p.Visit("en/short.html")
	p.Visit("en/long.html")
	passFrames(p)
	p.Wait(`scrollY === 0 && document.querySelector(".player-launcher") && !document.querySelector(".families-all").hidden`)
}

func aTapOnTheBackdrop(p pupil) {
	p.Resize(360, 640)
	p.Visit("en/long.html")
	at := browsertest.Eval[[]float64](p.Tab, `(b => [b.right - 4, b.y + b.height/2])(document.getElementById("bb-scheme").getBoundingClientRect())`)
	touch := func(on bool) {
		browsertest.Call(p.Tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: on})
	}
	touch(true)
	defer touch(false)
	tap := func() {
		browsertest.Call(p.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}})
		browsertest.Call(p.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	}
	for _, opener := range []string{".menu", "#bb-search"} {
		p.Click(opener)
		p.Wait(`document.querySelector(":popover-open, :modal")`)
		if opener == "#bb-search" {
			at[0] = 357 // beside the box
		}
		tap()
		p.Wait(`!document.querySelector(":popover-open, :modal")`)
		passFrames(p)
		if theme := browsertest.Eval[string](p.Tab, "document.documentElement.dataset.theme"); theme != "" {
			p.t.Errorf("the tap that closed what %s opens also chose the %s theme", opener, theme)
		}
	}
	p.Click("#bb-scheme")
	p.Wait(`document.documentElement.dataset.theme === "dark"`)
}

func TestBackToAPageThatWasKept(t *testing.T) {
	t.Setenv("BOARDBOOK_CHROMIUM", strings.Replace(os.Getenv("BOARDBOOK_CHROMIUM"), "-headless-shell", "", 1)) // the shell keeps no pages
	tab := browsertest.New(t)
	root := browsertest.Serve(t, browsertest.Write(t, sampleSite(t))) // a Host forbids caching
	tab.Open(root + "en/second.html#last")
	tab.Open(root + "en/index.html")
	tab.Wait(`document.querySelector(".resume").href.includes("second.html")`)
	tab.Exec(`addEventListener("pageshow", event => { window.kept = event.persisted });
		window.heard = [];
		addEventListener("storage", event => heard.push(event.key));
		location.href = "first.html#safe"`)
	waitForAddress(tab, root+"en/first.html#safe")
	tab.Click("#bb-scheme")
	tab.Exec(`const {book} = JSON.parse(document.getElementById("boardbook").textContent);
		localStorage["boardbook:solved:" + encodeURIComponent(book) + ":first:double"] = '{"version":1}';
		history.back()`)
	waitForAddress(tab, root+"en/index.html")
	if !browsertest.Eval[bool](tab, "window.kept === true") {
		t.Fatal("the page did not come from the back/forward cache")
	}
	tab.Wait(`document.querySelectorAll(".resume").length === 1 && document.querySelector(".resume").href.endsWith("first.html#safe")`)
	tab.Wait(`document.documentElement.dataset.theme === "dark" && document.getElementById("bb-scheme").ariaPressed === "true"`)
	tab.Wait(`heard.some(key => key.endsWith(":first:double"))`)
	tab.Wait(`document.querySelector(".cards .tally progress")?.value === 1`)
}
