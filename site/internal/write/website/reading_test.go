package website_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site/internal/browsertest"
)

// openSample serves the sample book under a path, and returns a browser, the site's URL and its folder.
func openSample(t *testing.T) (tab *browsertest.Tab, root, dir string) {
	t.Helper()
	tab = browsertest.New(t)
	dir = browsertest.Write(t, sampleSite(t))
	return tab, browsertest.Serve(t, dir), dir
}

func waitForAddress(tab *browsertest.Tab, url string) {
	tab.Wait(fmt.Sprintf(`location.href === %q && document.readyState === "complete"`, url))
}

const currentSection = `document.querySelector(".sections [aria-current]")?.hash`

func TestReading(t *testing.T) {
	browser, root, _ := openSample(t)
	run := func(name string, test func(t *testing.T, tab *browsertest.Tab)) {
		t.Run(name, func(t *testing.T) {
			tab := browser.For(t)
			tab.Resize(1280, 700)
			tab.Scheme("light")
			tab.Open(root + "en/second.html")
			tab.Exec("localStorage.clear()")
			test(t, tab)
		})
	}

	run("contents follow the scroll", func(_ *testing.T, tab *browsertest.Tab) {
		tab.Open(root + "en/first.html")
		for _, id := range []string{"table", "safe", "count"} {
			tab.Exec(fmt.Sprintf(`document.getElementById(%q).scrollIntoView()`, id))
			tab.Wait(currentSection + ` === "#` + id + `"`)
		}
		tab.Click(`.sections a[href="#end"]`) // too near the end to reach the top
		tab.Wait(currentSection + ` === "#end"`)
		tab.Click(`#safe + .heading-link`)
		tab.Wait(`location.hash === "#safe" && document.getElementById("safe").getBoundingClientRect().top > 56`)
	})

	run("above the first section the contents show the lesson", func(_ *testing.T, tab *browsertest.Tab) {
		const lessonShows = `(link => link.contains(document.elementFromPoint(link.getBoundingClientRect().x + 9, link.getBoundingClientRect().y + 9)))(document.querySelector(".here > a"))`
		tab.Resize(1280, 200)
		tab.Open(root + "en/first.html#end")
		tab.Wait("!" + lessonShows)
		tab.Exec(`scrollTo(0, 0)`)
		tab.Wait(lessonShows)
	})

	run("the language switch keeps the section", func(_ *testing.T, tab *browsertest.Tab) {
		tab.Open(root + "en/first.html#safe")
		tab.Click("a.language")
		waitForAddress(tab, root+"ko/first.html#safe")
		tab.Exec(`document.getElementById("count").scrollIntoView()`)
		tab.Click("a.language")
		waitForAddress(tab, root+"en/first.html#count")
	})

	run("the root chooses a language", func(_ *testing.T, tab *browsertest.Tab) {
		for _, c := range [][2]string{{"fr,en-GB", "en"}, {"fr", "ko"}, {"ko-KR,en", "ko"}} {
			browsertest.Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: c[0]})
			tab.Exec(fmt.Sprintf(`location.href = %q; document.querySelector(".hero")?.remove()`, root))
			tab.Wait(fmt.Sprintf(`document.querySelector(".hero") && location.href === %q`, root+c[1]+"/index.html"))
		}
		waitForAddress(tab, root+"ko/index.html")
		tab.Click("a.language")
		waitForAddress(tab, root+"en/index.html")
		tab.Open(root + "ko/second.html")
		tab.Exec(fmt.Sprintf("location.href = %q", root))
		waitForAddress(tab, root+"en/index.html")
	})

	run("the home page offers the last place", func(_ *testing.T, tab *browsertest.Tab) {
		tab.Open(root + "en/first.html#safe")
		tab.Click(".brand")
		tab.Click(".resume")
		waitForAddress(tab, root+"en/first.html#safe")
	})

	run("copy takes just the code", func(t *testing.T, tab *browsertest.Tab) {
		tab.Open(root + "en/first.html")
		tab.Exec(`navigator.clipboard.writeText = async text => { window.copied = text }`)
		tab.Click("#cell-fewer .copy")
		tab.Wait("window.copied")
		const start = "import \"fmt\"\n\nways := 1\nfor i := range 7 {\n\tways *= i + 1\n}\n"
		selected := `getSelection().selectAllChildren(document.querySelector("#cell-fewer code")), getSelection().toString()`
		for _, expression := range []string{"copied", selected} {
			if got := browsertest.Eval[string](tab, expression); !strings.HasPrefix(got, start) {
				t.Errorf("%s = %q", expression, got)
			}
		}
		tab.Click(".listing .copy")
		tab.Wait(`copied.startsWith("def attacks")`)
	})

	run("the theme follows the system until it is switched", func(_ *testing.T, tab *browsertest.Tab) {
		const dark = `getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128`
		tab.Wait("!(" + dark + ")")
		tab.Scheme("dark")
		tab.Wait(dark)
		tab.Scheme("light")
		tab.Click("#bb-scheme")
		tab.Open(root + "ko/index.html")
		tab.Wait(dark + ` && document.getElementById("bb-scheme").ariaPressed === "true"`)
	})

	run("a phone has the contents in a drawer", func(_ *testing.T, tab *browsertest.Tab) {
		tab.Resize(360, 640)
		tab.Open(root + "ko/first.html")
		const hidden = `!document.getElementById("bb-contents").checkVisibility()`
		tab.Wait(hidden)
		tab.Click(".menu")
		tab.Click(`.sections a[href="#safe"]`)
		tab.Wait(hidden + ` && location.hash === "#safe"`)
		tab.Do(chromedp.Focus(chromedp.CSS(".menu")))
		tab.Press(kb.Enter)
		tab.Wait("!" + hidden)
		tab.Press(kb.Escape)
		tab.Wait(hidden)
	})

	run("Korean words are not split", func(t *testing.T, tab *browsertest.Tab) {
		tab.Open(root + "ko/first.html")
		for width := 360; width < 420; width += 15 {
			tab.Resize(width, 640)
			lines := browsertest.Eval[[]int](tab, `(text => [...text.data.matchAll(/백트래킹/g)].map(({index}) => {
				const range = new Range();
				range.setStart(text, index);
				range.setEnd(text, index + 4);
				return range.getClientRects().length;
			}))(document.querySelector(".heading:has(#table) + p").firstChild)`)
			if got := strings.Trim(fmt.Sprint(lines), "[1 ]"); len(lines) != 20 || got != "" {
				t.Errorf("at %d px the words take %v lines", width, lines)
			}
			starts := browsertest.Eval[string](tab, lineStarts+`(document.querySelector(".prose > p:last-child"))`)
			if len(starts) < 4 || strings.Trim(starts, "셀a") != "" {
				t.Errorf("at %d px lines start with %s: a particle has come loose", width, starts)
			}
		}
	})

	run("the 404 page finds the site from any depth", func(t *testing.T, tab *browsertest.Tab) {
		for _, path := range []string{"gone", "ko/no/such/page.html"} {
			tab.Open(root + path)
			tab.Wait(fmt.Sprintf(`document.querySelector("a[hreflang=en]").href === %q`, root+"en/index.html"))
			if got := browsertest.Eval[string](tab, `getComputedStyle(document.querySelector("main")).textAlign`); got != "center" {
				t.Errorf("at %s the page has no style", path)
			}
		}
	})

	run("a box that scrolls has a shadow on its own ground", func(_ *testing.T, tab *browsertest.Tab) {
		tab.Resize(360, 640)
		tab.Open(root + "en/first.html")
		for box, ground := range map[string]string{"#cell-fewer pre": ".cell-code", ".table-box": "body"} {
			tab.Wait(fmt.Sprintf(`(box => box.scrollWidth > box.clientWidth && getComputedStyle(box).backgroundImage.startsWith(
				"linear-gradient(" + getComputedStyle(box.closest(%q)).backgroundColor))(document.querySelector(%q))`, ground, box))
		}
	})

	run("forced colours keep the icons and the current section", func(_ *testing.T, tab *browsertest.Tab) {
		tab.Open(root + "en/first.html#safe")
		tab.Prefer("forced-colors", "active")
		defer tab.Prefer("forced-colors", "none")
		tab.Wait(`getComputedStyle(document.querySelector(".sections [aria-current]") ?? document.body).textDecorationLine === "underline"`)
		tab.Wait(`getComputedStyle(document.querySelector(".callout-title"), "::before").backgroundColor === getComputedStyle(document.body).color`)
	})

	run("print leaves out the controls and cuts no code", func(t *testing.T, tab *browsertest.Tab) {
		tab.Open(root + "en/first.html")
		tab.Click("#bb-scheme")
		browsertest.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		tab.Resize(680, 900)
		if got := visible(tab, "button, nav, summary"); got != 0 {
			t.Errorf("%d controls are printed", got)
		}
		tab.Wait(`getComputedStyle(document.querySelector("h1")).color.match(/\d+/)[0] < 128`)
		tab.Wait(`[...document.querySelectorAll("pre")].every(pre => pre.scrollWidth <= pre.clientWidth)`)
	})
}

// lineStarts is a JavaScript function that returns the first character of each line of an element.
const lineStarts = `(element => {
	const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
	let starts = "", last = Infinity;
	for (let text; text = walker.nextNode();) {
		for (const {0: character, index} of text.data.matchAll(/\S/g)) {
			range.setStart(text, index);
			range.setEnd(text, index + 1);
			const {x} = range.getBoundingClientRect();
			if (x < last) starts += character;
			last = x;
		}
	}
	return starts;
})`

// visible counts the elements that match a selector and can be seen.
func visible(tab *browsertest.Tab, selector string) int {
	return browsertest.Eval[int](tab, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).length`, selector))
}

func TestWithoutJavaScript(t *testing.T) {
	tab, root, _ := openSample(t)
	browsertest.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	tab.Resize(360, 640)
	tab.Open(root)
	tab.Click("a[hreflang=en]")
	tab.Click(".hero .primary")
	waitForAddress(tab, root+"en/first.html")
	for selector, want := range map[string]int{
		"#cell-ways .cell-code, #cell-ways .cell-output, #cell-picture svg, .value": 4,
		"#bb-search, #bb-scheme, .copy":                                             0,
	} {
		if got := visible(tab, selector); got != want {
			t.Errorf("%d of %s can be seen, want %d", got, selector, want)
		}
	}
	tab.Click(".solution summary")
	tab.Wait(`document.getElementById("cell-double-solution").checkVisibility()`)
	tab.Click(".menu")
	tab.Click(`.contents a[href="second.html"]`)
	waitForAddress(tab, root+"en/second.html")
}

// fitsWindow checks that a page does not scroll sideways, from a small phone to a wide screen.
func fitsWindow(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	for _, width := range []int{320, 360, 640, 1056, 1920} {
		tab.Resize(width, 800)
		if over := browsertest.Eval[int](tab, `(e => e.scrollWidth - e.clientWidth)(document.documentElement)`); over > 0 {
			t.Errorf("at %d px the page is %d px too wide", width, over)
		}
	}
}

const openDetails = `for (const details of document.querySelectorAll("details")) details.open = true`

func TestEveryPartIsAccessible(t *testing.T) {
	browser, root, _ := openSample(t)
	for _, path := range []string{"en/first.html", "ko/only-english.html", "ko/index.html", "404.html"} {
		t.Run(path, func(t *testing.T) {
			tab := browser.For(t)
			tab.Open(root + path)
			tab.Exec(openDetails)
			fitsWindow(t, tab)
			tab.Scheme("light")
			tab.Axe()
			tab.Scheme("dark")
			tab.Resize(360, 640)
			tab.Axe()
		})
	}
	t.Run("drawer and search", func(t *testing.T) {
		tab := browser.For(t)
		tab.Resize(360, 640)
		tab.Open(root + "en/first.html")
		tab.Click(".menu")
		tab.Axe()
		tab.Press(kb.Escape + "/a")
		tab.Wait(`document.querySelector(".search mark")`)
		for _, scheme := range []string{"light", "dark"} {
			tab.Scheme(scheme)
			tab.Axe()
		}
	})
}
