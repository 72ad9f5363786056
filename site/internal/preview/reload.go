package preview

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"net/http"
	"slices"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// The server's own addresses. No site has a file under this folder.
const (
	eventsPath = "/.boardbook/events"
	scriptPath = "/.boardbook/reload.js"
)

// A Fault is one reason why the book does not build.
type Fault struct {
	Place   string `json:"place"` // "file:line", "file" or ""
	Message string `json:"message"`
}

// A status is what the server tells open pages; see reload.ts.
type status struct {
	Build  string  `json:"build"` // names the site being served; "" before the first good one
	Faults []Fault `json:"faults,omitempty"`
}

// serveEvents sends the status at once, and again after every update.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		current := s.snapshot()
		data, _ := json.Marshal(current.status) // strings always encode
		_, _ = fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", data)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-current.replaced:
		case <-r.Context().Done():
			return
		}
	}
}

//go:embed reload.ts
var scriptSource string

var script = sync.OnceValues(func() ([]byte, error) {
	result := api.Transform(scriptSource, api.TransformOptions{Loader: api.LoaderTS, Format: api.FormatIIFE})
	if len(result.Errors) > 0 {
		return nil, errors.New("reload.ts: " + result.Errors[0].Text)
	}
	return result.Code, nil
})

func serveScript(w http.ResponseWriter, r *http.Request) {
	code, err := script()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	serveFile(w, r, scriptPath, code)
}

// withScript returns a copy of page that loads the reload script.
func withScript(page []byte, build string) []byte {
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	tag := fmt.Appendf(nil, `<script defer src="%s" data-events="%s" data-build="%s"></script>`, scriptPath, eventsPath, build)
	return slices.Concat(page[:end], tag, page[end:])
}

// faultPage stands in for every page until the book has built once.
func faultPage(faults []Fault) []byte {
	page := []byte(`<!doctype html><html lang="en"><meta charset="utf-8">` +
		`<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">` +
		`<title>The book does not build</title><body><h1>The book does not build</h1>`)
	for _, fault := range faults {
		page = fmt.Appendf(page, `<p style="white-space:pre-wrap"><b>%s</b> %s</p>`,
			html.EscapeString(fault.Place), html.EscapeString(fault.Message))
	}
	return append(page, "</body></html>"...)
}
