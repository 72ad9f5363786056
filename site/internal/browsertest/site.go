package browsertest

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Serve serves a folder on loopback until the test ends, and returns its URL,
// which ends in a slash. Like a static host, it puts the folder under a path,
// and answers an unknown address with the folder's 404.html.
func Serve(t testing.TB, dir string) string {
	t.Helper()
	const prefix = "/course/"
	files := os.DirFS(dir)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, prefix)
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		if file, err := files.Open(name); err == nil {
			defer file.Close()
			if info, err := file.Stat(); err == nil && inside && !info.IsDir() {
				http.ServeContent(w, r, name, info.ModTime(), file.(*os.File))
				return
			}
		}
		notFound, _ := os.ReadFile(filepath.Join(dir, "404.html")) // without one, the body is empty
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(notFound)
	}))
	t.Cleanup(server.Close)
	return server.URL + prefix
}

// FileURL returns the file: URL of an absolute folder, ending in a slash.
func FileURL(dir string) string {
	path := "/" + strings.Trim(filepath.ToSlash(dir), "/") + "/"
	return (&url.URL{Scheme: "file", Path: path}).String()
}

// Write writes files, by slash-separated path, into a temporary folder, and returns the folder.
func Write(t testing.TB, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// ModuleRoot returns the folder that holds go.mod, at or above the test's folder.
func ModuleRoot(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatalf("no go.mod above the test's folder (%v)", err)
	return ""
}
