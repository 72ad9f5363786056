package preview

import (
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/boardbook/site/internal/browsertest"
)

func TestReloadInABrowser(t *testing.T) {
	s := NewServer()
	server := httptest.NewServer(s)
	t.Cleanup(server.Close) // after the browser has gone
	tab := browsertest.New(t)
	tall := func(title string) Site {
		return siteOf(`<!doctype html><body><h1 id="top">` + title + `</h1><div style="height:9000px"></div></body>`)
	}
	const overlay = `document.getElementById("boardbook-faults")`

	s.Fail([]Fault{{"lessons/01-a/ko.md:3", "the first build failed"}})
	tab.Open(server.URL + "/ko/퀸.html#top")
	tab.Wait(overlay)
	s.Show(tall("one"))
	tab.Wait(`document.querySelector("h1")?.textContent === "one" && document.readyState === "complete"`)

	tab.Exec(`window.untouched = true`)
	s.Fail([]Fault{{"lessons/01-a/ko.md:7", "<b> is undefined"}})
	if got := tab.Text("#boardbook-faults pre"); !strings.Contains(got, "ko.md:7") || !strings.Contains(got, "<b> is") {
		t.Errorf("the overlay says %q", got)
	}
	s.Show(tall("one"))
	tab.Wait("!" + overlay + " && window.untouched")

	s.Fail([]Fault{{"lessons/01-a/ko.md:8", "again"}})
	tab.Wait(overlay)
	tab.Exec(`document.body.onclick = () => { window.untouched = false }`)
	tab.Do(chromedp.MouseClickXY(100, 800))
	tab.Wait("!" + overlay + " && window.untouched")

	s.Show(tall("two"))
	tab.Wait(`document.querySelector("h1")?.textContent === "two" && document.readyState === "complete"`)
}
