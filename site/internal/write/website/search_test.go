package website_test

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site/internal/browsertest"
)

const searchIsOpen = `document.querySelector(".search")?.open`

// search types a query into a fresh search, and returns each result as its address and first marked text.
func search(tab *browsertest.Tab, query string) []string {
	tab.Press("/")
	tab.Wait(searchIsOpen)
	tab.Type(query)
	tab.Wait(`!document.querySelector(".search-status").textContent.endsWith("…")`)
	found := browsertest.Eval[[]string](tab, `[...document.querySelectorAll(".search-results a")].map(
		a => a.getAttribute("href") + " " + a.querySelector("mark")?.textContent)`)
	tab.Press(kb.Escape)
	tab.Wait("!" + searchIsOpen)
	return found
}

func TestSearch(t *testing.T) {
	browser, root, dir := openSample(t)

	t.Run("finds sections", func(t *testing.T) {
		tab := browser.For(t)
		for lang, queries := range map[string]map[string][]string{
			"ko": {
				"대각":                             {"first.html#table 대각"},
				"대각선":                            {"first.html#table 대각선"},
				"대각선으로는":                         {"first.html#table 대각선"},
				"퀸은":                             {"first.html 퀸", "first.html#safe 퀸"},
				"행은":                             {"first.html#safe 행"}, // not 실행 or 행렬
				"비숍이":                            {"first.html#end 비숍"},
				"대각ㅅ":                            {"first.html#table 대각"},
				"\u1107\u1175\u1109\u116d\u11b8": {"first.html#end 비숍"}, // decomposed
				"칸 역대각선":                         {"first.html#table 역대각선"},
				"겹치는칸":                           {"first.html#table 겹치는 칸"},
				"flag_a를":                        {"first.html#safe flag_a"},
				"룩":                              {},
			},
			"en": {
				"issafeboard()":         {"first.html#safe isSafeBoard", "second.html#last isSafeBoard"},
				"queens":                {"first.html#end queen"},
				"40,320":                {"first.html#count 40,320"},
				"<text>":                {"first.html#table <text>"},
				"mend":                  {"first.html#exercise-double Mend"},
				`[\(*`:                  {},
				`"ends here"`:           {"first.html#end ends here"},
				`"here ends"`:           {},
				"ends-here":             {"first.html#end ends here"},
				"What is backtracking?": {"first.html#end Backtracking"},
				"backtracked":           {"first.html#end Backtrack"},
				"i+1":                   {"first.html#count i + 1"},
				"spoiler":               {},
			},
		} {
			tab.Open(root + lang + "/index.html")
			for query, want := range queries {
				if got := search(tab, query); !slices.Equal(got, want) {
					t.Errorf("%q finds %q, want %q", query, got, want)
				}
			}
		}
	})

	t.Run("works from disk and by keyboard", func(t *testing.T) {
		tab := browser.For(t)
		disk := browsertest.FileURL(dir)
		tab.Open(disk + "en/index.html")
		tab.Press("/isSafe")
		tab.Wait(`document.querySelectorAll(".search-results a").length === 2`)
		tab.Press(kb.ArrowDown + kb.ArrowDown + kb.Enter)
		waitForAddress(tab, disk+"en/second.html#last")
	})

	t.Run("Enter only commits a syllable", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(root + "ko/first.html")
		tab.Press("/")
		tab.Type("비")
		browsertest.Call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "숍", SelectionStart: 1, SelectionEnd: 1})
		tab.Wait(`document.querySelector(".search mark")?.textContent === "비숍"`)
		press(tab, "Enter", "Enter", 0)
		tab.Type("숍")
		tab.Wait(searchIsOpen + ` && location.hash === "" && document.activeElement.value === "비숍"`)
		tab.Press(kb.Enter)
		tab.Wait(`location.hash === "#end" && !` + searchIsOpen)
	})

	t.Run("shortcuts work in Hangul mode", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(root + "ko/second.html")
		press(tab, "ㅏ", "KeyK", chromedp.ModifierCtrl)
		tab.Wait(searchIsOpen)
		tab.Press(kb.Escape)
		press(tab, "Process", "Slash", 0)
		tab.Wait(searchIsOpen)
	})

	t.Run("the slash can be turned off", func(t *testing.T) {
		tab := browser.For(t)
		tab.Open(root + "en/second.html")
		tab.Click("#bb-search")
		tab.Wait(`document.querySelector(".search-status").textContent === ""`) // until then, the box may move
		tab.Click(".search-help input")
		tab.Wait(`!document.querySelector(".search-help input").checked`)
		tab.Do(chromedp.Reload())
		tab.Press("/")
		if tab.Count(".search") > 0 {
			t.Error("/ still opens the search")
		}
	})
}

// press sends a key whose name and place on the keyboard may differ, as they do under an input method.
func press(tab *browsertest.Tab, key, code string, modifiers chromedp.Modifier) {
	browsertest.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeRawKeyDown, Key: key, Code: code, Modifiers: int64(modifiers),
	})
}
