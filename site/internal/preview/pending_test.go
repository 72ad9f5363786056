package preview

import (
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
)

// half returns a site whose home page is done, and whose lesson is not.
func half(want func()) Site {
	site := siteOf("")
	delete(site.Files, "ko/퀸.html")
	site.Pending = map[string]Pending{"ko/퀸.html": {Lang: "ko", Title: "퀸 <8>", Notice: "실행 중", Want: want}}
	return site
}

func TestOtherClientsWaitForAPendingPage(t *testing.T) {
	for want, end := range map[string]func(*Server){
		"queens":         func(s *Server) { s.Advance(siteOf("queens")) },
		"does not build": func(s *Server) { s.Fail([]Fault{{"a.md:1", "bad"}}) },
	} {
		s := NewServer()
		s.Show(half(func() { end(s) }))
		if got := get(s, "/ko/퀸.html").Body.String(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyThePagesThatAdvanceReload(t *testing.T) {
	s := NewServer()
	s.Show(half(func() {}))
	before := s.snapshot()
	s.Advance(siteOf("queens"))
	for name, same := range map[string]bool{"ko/index.html": true, "ko/퀸.html": false} {
		if got := s.snapshot().version(name) == before.version(name); got != same {
			t.Errorf("%s keeps its version: %v", name, got)
		}
	}
}

func TestProgressWarningsAndStopInABrowser(t *testing.T) {
	s := NewServer()
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	tab := browsertest.New(t)
	const notice = `document.getElementById("boardbook-notice")`

	s.Show(half(func() {}))
	tab.Open(server.URL + "/ko/퀸.html")
	s.Progress(1, 4)
	tab.Wait(`document.documentElement.lang === "ko" && document.title === "퀸 <8>" && document.querySelector("progress").value === 0.25`)

	done := siteOf("<!doctype html><body><h1>queens</h1></body>")
	done.Warnings = []Fault{{"ko.md:3", "<b> leads nowhere"}}
	s.Advance(done)
	tab.Wait(`document.querySelector("h1")?.textContent === "queens" && ` + notice + `?.textContent.includes("1 warningko.md:3<b> leads nowhere")`)
	done.Warnings = nil
	s.Show(done)
	tab.Wait("!" + notice)

	_ = server.Listener.Close()
	server.CloseClientConnections()
	tab.Wait(notice + `?.textContent.includes("serve has stopped")`)
}
