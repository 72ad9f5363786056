package browsertest

import (
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A Host is a static host that notes what it is asked for, and that a test can
// change while a page is open. Until told otherwise it forbids HTTP caching, so
// whatever the browser keeps, it keeps because the page asked it to.
type Host struct {
	// URL is the address of the site's folder, ending in a slash.
	URL string

	server *httptest.Server

	mu        sync.Mutex
	header    http.Header
	dir       string
	requested []string
	part      string
	answer    func(w http.ResponseWriter, name string)
}

// NewHost serves a folder on loopback until the test ends.
func NewHost(t testing.TB, dir string) *Host {
	h := &Host{dir: dir, header: http.Header{"Cache-Control": {"no-store"}}}
	h.server = httptest.NewServer(http.StripPrefix("/course/", http.HandlerFunc(h.serve)))
	t.Cleanup(h.Stop)
	h.URL = h.server.URL + "/course/"
	return h
}

// Stop closes the host's port, as if the network were gone.
func (h *Host) Stop() { h.server.Close() }

// Restart opens the same port again, after [Host.Stop].
func (h *Host) Restart(t testing.TB) {
	t.Helper()
	listener, err := net.Listen("tcp", h.server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	h.server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: h.server.Config.Handler}}
	h.server.Start()
}

// SetHeader adds a header to every answer from now on.
func (h *Host) SetHeader(name, value string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.header.Set(name, value)
}

func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.requested = append(h.requested, r.URL.Path)
	dir, part, answer := h.dir, h.part, h.answer
	maps.Copy(w.Header(), h.header.Clone())
	h.mu.Unlock()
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
