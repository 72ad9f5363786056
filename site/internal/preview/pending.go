package preview

import (
	"fmt"
	"html"
	"net/http"
	"strings"
)

// A Pending is a page that is still to be built.
type Pending struct {
	Lang, Title string
	Notice      string // that it is being built, in Lang
	Want        func() // called whenever the page is asked for; it must not block
}

type progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// Progress tells the pages that are pending how far the work has come.
func (s *Server) Progress(done, total int) {
	if len(s.snapshot().site.Pending) > 0 {
		s.update(func(next *snapshot) { next.progress = &progress{done, total} })
	}
}

// servePending shows a browser a page's progress, or the faults that hold it
// up. Any other client would take that for the page, so it is left to wait.
func (s *snapshot) servePending(w http.ResponseWriter, r *http.Request, name string) (answered bool) {
	page, isPage := s.site.Pending[name]
	if isPage {
		page.Want()
	}
	switch {
	case len(s.faults) > 0:
		s.serveError(w, http.StatusInternalServerError, name, faultPage(s.faults))
	case isPage && strings.Contains(r.Header.Get("Accept"), "text/html"):
		s.serveError(w, http.StatusAccepted, name, page.standIn())
	default:
		return false
	}
	return true
}

func (p Pending) standIn() []byte {
	return fmt.Appendf(nil, `<!doctype html><html lang="%s"><meta charset="utf-8"><link rel="icon" href="data:,">`+
		`<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>%s</title>`+
		`<body><main style="max-width:32rem;margin:25vh auto 0;padding:0 1rem;font:1rem/1.6 system-ui,sans-serif;word-break:keep-all;overflow-wrap:anywhere">`+
		`<h1>%[2]s</h1><label>%s<progress id="boardbook-progress" style="display:block;width:100%%;margin-top:1rem"></progress></label>`+
		`</main></body></html>`, html.EscapeString(p.Lang), html.EscapeString(p.Title), html.EscapeString(p.Notice))
}
