package website_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
	"example.com/boardbook/site/internal/write/website"
)

// marks waits until the word that a result led to is marked, in the window and below the header.
func marks(tab *browsertest.Tab, word string) {
	tab.Wait(fmt.Sprintf(`(marks => marks.map(m => m.textContent).join("") === %q &&
		marks.every(m => (b => document.elementFromPoint(b.x + b.width/2, b.y + b.height/2) === m)(m.getClientRects()[0]))
	)([...document.querySelectorAll("mark.found")])`, word))
}

func openHit(p pupil, query string) {
	p.Click("#bb-search")
	p.Type(query)
	p.Press(kb.Enter)
}

func aHitOpensAtItsWord(p pupil) {
	openHit(p, "gray heron")
	marks(p.Tab, "grey heron")
	p.Shots("hit", "")
	openHit(p, "pelican") // in the same section, so the address stays
	marks(p.Tab, "pelican")
	openHit(p, "stork")
	marks(p.Tab, "stork")
	p.sees("!.held")

	p.Visit("en/short.html")
	p.Visit("en/long.html#guess")
	passFrames(p)
	if p.Count("mark.found") > 0 {
		p.t.Error("a later visit marks the word again")
	}
}

func aHitInHeldText(p pupil) {
	for query, want := range map[string]string{"stork": "The stork comes", "walrus": "after a prediction"} {
		p.Click("#bb-search")
		p.Type(query)
		p.Wait(`document.querySelector(".search-results")?.textContent.includes(` + browsertest.Quote(want) + ")")
		if got := p.Text(".search-results"); strings.Contains(got, "14,200") || strings.Contains(got, "Paragraph") {
			p.t.Errorf("the result for %s quotes what is held back: %s", query, got)
		}
		p.Shots("held-"+query, "")
		p.Press(kb.Escape)
	}
	openHit(p, "walrus")
	marks(p.Tab, "walrus")
}

func enterWaitsForTheIndex(p pupil) {
	index := browsertest.Eval[string](p.Tab, `fetch("../data/search-en.js").then(r => r.text())`)
	release := make(chan struct{})
	p.Host.Intercept("search-en", func(w http.ResponseWriter, _ string) {
		<-release
		fmt.Fprint(w, index)
	})
	defer p.Host.Intercept("", nil)
	func() {
		defer close(release)
		openHit(p, "pelican")
		p.Wait(`document.querySelector(".search-status").textContent === "Loading…"`)
	}()
	marks(p.Tab, "pelican")
}

func aLoginPage(p pupil) {
	login := func(w http.ResponseWriter, _ string) {
		w.Header().Set("Cache-Control", "max-age=600")
		fmt.Fprint(w, "<!doctype html><title>Sign in</title>")
	}
	for _, part := range []string{"search-en", "assets/search", "assets/feature"} {
		p.Visit("en/long.html")
		p.Exec(`addEventListener("error", event => event.preventDefault())`) // the page is no script
		p.Host.Intercept(part, login)
		openHit(p, "pelican")
		p.Wait(`document.querySelector(".search-status").textContent.includes("sign in")`)
		p.Host.Intercept("", nil)
		p.Press(kb.Enter)
		marks(p.Tab, "pelican")
		p.Exec(`Promise.all(performance.getEntriesByType("resource").map(r => fetch(r.name, {cache: "reload"}))).then(() => {})`)
	}

	p.Visit("en/long.html")
	p.Exec(`addEventListener("error", event => event.preventDefault())`)
	p.Host.Intercept(".js", login)
	p.Click(".player-launcher button")
	p.Wait(`document.querySelector(".player-launcher.failed")`)
	p.Host.Intercept("", nil)
	p.Click(".player-launcher button")
	p.Wait(`document.querySelector(".player")`)
}

func TestSearchingTheBook(t *testing.T) {
	browsertest.Require(t)
	root := browsertest.Serve(t, browsertest.Write(t, booktest.Site(t)))
	browser := browsertest.New(t)
	for _, c := range []struct{ lang, query, word string }{
		{"en", "n-queens", "n queens"},
		{"en", "nqueens", "n queens"},
		{"en", "8x8", "8×8"},
		{"en", "40320", "40,320"},
		{"en", "color", "colour"},
		{"en", "'flag'", "flag"},
		{"en", "What is backtracking?", "backtracking"},
		{"ko", "8x8", "8×8"},
		{"ko", "40320", "40,320"},
		{"ko", "8-퀸", "8퀸"},
		{"ko", "n비숍", "n-비숍"},
		{"ko", "'flag'", "flag"},
		{"ko", "백트래킹이란 무엇인가", "백트래킹"},
		{"ko", "‘가지치기’가 뭐예요?", "가지치기"},
		{"ko", "스도쿠는 어떻게 풀어요?", "스도쿠"},
	} {
		t.Run(c.lang+" "+c.query, func(t *testing.T) {
			tab := browser.For(t)
			tab.Open(root + c.lang + "/index.html")
			found := search(tab, c.query)
			if !slices.ContainsFunc(found, func(hit string) bool { return strings.HasSuffix(strings.ToLower(hit), " "+c.word) }) {
				t.Fatalf("found %q, want %q among them", found, c.word)
			}
			tab.Press("/")
			tab.Click(".search-results a:has(mark, .search-held)") // one found by its anchor has no word
			tab.Wait(`document.querySelector("mark.found")?.checkVisibility()`)
			marks(tab, browsertest.Eval[string](tab, `[...document.querySelectorAll("mark.found")].map(m => m.textContent).join("")`))
		})
	}
}

func TestTheDefinitionComesFirst(t *testing.T) {
	files := sampleFiles(t)
	files["lessons/02-second/en.md"].Data = append(files["lessons/02-second/en.md"].Data, `
## Pruning, and more pruning {#often}

Pruning is good. **Pruning helps.** We like pruning.

## Cuts {#dead-branches}

To cut a branch is called **pruning**.
`...)
	tab := browsertest.New(t)
	tab.Open(browsertest.Serve(t, browsertest.Write(t, renderFiles(t, files, website.Options{}))) + "en/index.html")
	for query, want := range map[string][]string{
		"What is pruning?": {"second.html#dead-branches pruning", "second.html#often Pruning"},
		"dead-branches":    {"second.html#dead-branches undefined"}, // by its anchor, so with nothing to mark
	} {
		if got := search(tab, query); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}
