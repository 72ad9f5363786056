package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A Host is a static host that notes what it is asked for, and that a test can
// change while a page is open. It forbids HTTP caching, so whatever the browser
// keeps, it keeps because the page asked it to.
type Host struct {
	// URL is the address of the site's folder, ending in a slash.
	URL string

	mu        sync.Mutex
	dir       string
	requested []string
	part      string
	answer    func(w http.ResponseWriter, name string)
}

// NewHost serves a folder on loopback until the test ends.
func NewHost(t testing.TB, dir string) *Host {
	h := &Host{dir: dir}
	server := httptest.NewServer(http.StripPrefix("/course/", http.HandlerFunc(h.serve)))
	t.Cleanup(server.Close)
	h.URL = server.URL + "/course/"
	return h
}

func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.requested = append(h.requested, r.URL.Path)
	dir, part, answer := h.dir, h.part, h.answer
	h.mu.Unlock()
	w.Header().Set("Cache-Control", "no-store")
	if answer != nil && strings.Contains(r.URL.Path, part) {
		answer(w, r.URL.Path)
		return
	}
	http.FileServerFS(os.DirFS(dir)).ServeHTTP(w, r)
}

// Publish serves another folder at the same address, and returns the one before.
func (h *Host) Publish(dir string) (before string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	before, h.dir = h.dir, dir
	return before
}

// Intercept has answer reply to the requests whose path contains part, until the
// next call. With a nil answer, the folder replies to all again.
func (h *Host) Intercept(part string, answer func(w http.ResponseWriter, name string)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.part, h.answer = part, answer
}

// Fetched returns the paths asked for since the last call that contain any of the parts.
func (h *Host) Fetched(parts ...string) []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	paths := slices.DeleteFunc(h.requested, func(path string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(path, part) })
	})
	h.requested = nil
	return paths
}
