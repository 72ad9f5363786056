package playground_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

// buildFixture builds testdata/book.txtar, with pairs of old and new text
// replaced, and returns the site's folder.
func buildFixture(config site.Config, replacements ...string) (string, error) {
	text, err := os.ReadFile(filepath.Join("testdata", "book.txtar"))
	if err != nil {
		return "", err
	}
	parent, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return "", err
	}
	config.Book, config.Cache = filepath.Join(parent, "book"), cache
	archive := txtar.Parse([]byte(strings.NewReplacer(replacements...).Replace(string(text))))
	if err := txtar.Write(archive, config.Book); err != nil {
		return "", err
	}
	report, err := site.Build(context.Background(), config)
	return report.Out, err
}

var fixtureOnce = sync.OnceValues(func() (string, error) { return buildFixture(site.Config{}) })

func fixture(t testing.TB) string {
	t.Helper()
	browsertest.Require(t)
	dir, err := fixtureOnce()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// A host is a static host, under the path /course/, that notes what it is asked for.
type host struct {
	url string

	mu        sync.Mutex
	dir       string
	requested []string
	intercept func(w http.ResponseWriter, name string) (answered bool)
}

func newHost(t testing.TB, dir string) *host {
	h := &host{dir: dir}
	server := httptest.NewServer(http.StripPrefix("/course/", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mu.Lock()
		h.requested = append(h.requested, r.URL.Path)
		dir, intercept := h.dir, h.intercept
		h.mu.Unlock()
		// Whatever the browser keeps, it keeps because the playground asked it to.
		w.Header().Set("Cache-Control", "no-store")
		if intercept == nil || !intercept(w, r.URL.Path) {
			http.FileServerFS(os.DirFS(dir)).ServeHTTP(w, r)
		}
	})))
	t.Cleanup(server.Close)
	h.url = server.URL + "/course/"
	return h
}

// change changes the host between two requests.
func (h *host) change(change func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	change()
}

// fetched returns the paths asked for since the last call that contain any of the parts.
func (h *host) fetched(parts ...string) []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	paths := slices.DeleteFunc(h.requested, func(path string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(path, part) })
	})
	h.requested = nil
	return paths
}

// A reader uses a book in a browser, with the mouse and the keyboard.
type reader struct {
	*browsertest.Tab
	t    testing.TB
	host *host
}

func newReader(t testing.TB, dir string) reader {
	t.Helper()
	r := reader{browsertest.New(t), t, newHost(t, dir)}
	r.Timeout = 3 * time.Minute
	return r
}

// step runs a subtest in the same page, where the compiler is loaded already.
func (r reader) step(name string, test func(t *testing.T, r reader)) {
	r.t.(*testing.T).Run(name, func(t *testing.T) { test(t, reader{r.For(t), t, r.host}) })
}

func (r reader) visit(page string) {
	r.t.Helper()
	r.Open(r.host.url + page)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

// js returns JavaScript for the first element that matches a selector in a cell.
func js(cell, selector string) string {
	return fmt.Sprintf("document.querySelector(%s)", quote("#cell-"+cell+selector))
}

func (r reader) press(cell, action string) {
	r.t.Helper()
	r.Click(fmt.Sprintf(`#cell-%s [data-action="%s"]`, cell, action))
}

// edit opens the editor, and replaces all its text.
func (r reader) edit(cell, code string) {
	r.t.Helper()
	r.press(cell, "edit")
	r.Wait(js(cell, " textarea:focus"))
	r.Exec(js(cell, " textarea") + ".select()")
	r.Type(code)
}

// start presses a button that runs the cell, and waits until the run has begun.
func (r reader) start(cell string, press func()) {
	r.t.Helper()
	r.Exec(fmt.Sprintf(`{
		const cell = %s, observer = new MutationObserver(() => {
			if (cell.matches(".running")) { window.begun = true; observer.disconnect(); }
		});
		window.begun = false;
		observer.observe(cell, {attributeFilter: ["class"]});
	}`, js(cell, "")))
	press()
	r.Wait("window.begun")
}

// finish waits for the end of a cell's run, and returns the text of its output.
func (r reader) finish(cell string) string {
	r.t.Helper()
	r.Wait(js(cell, ":not(.running)"))
	return r.output(cell)
}

// do presses Run or Check, and returns the text of the output.
func (r reader) do(cell, action string) string {
	r.t.Helper()
	r.start(cell, func() { r.press(cell, action) })
	return r.finish(cell)
}

// try runs code in a cell with Shift+Enter, and returns the text of the output.
func (r reader) try(cell, code string) string {
	r.t.Helper()
	r.launch(cell, code)
	return r.finish(cell)
}

func (r reader) launch(cell, code string) {
	r.t.Helper()
	r.edit(cell, code)
	r.start(cell, func() {
		r.key(input.DispatchKeyEventParams{Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, Modifiers: shift})
	})
}

func (r reader) output(cell string) string {
	r.t.Helper()
	return r.Text("#cell-" + cell + " .cell-output")
}

// code returns the code that the cell shows.
func (r reader) code(cell string) string {
	r.t.Helper()
	return strings.TrimSuffix(r.Text("#cell-"+cell+" .cell-code code"), "\n")
}

// await waits until an element of a cell contains the text.
func (r reader) await(cell, selector, text string) {
	r.t.Helper()
	r.Wait(js(cell, selector) + ".textContent.includes(" + quote(text) + ")")
}

// awaitStale waits until just these cells are marked stale.
func (r reader) awaitStale(cells ...string) {
	r.t.Helper()
	r.Wait(`[...document.querySelectorAll(".cell.stale")].map(c => c.dataset.cell).join() === ` + quote(strings.Join(cells, ",")))
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from %.1500q", part, text)
		}
	}
}
