package playground_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

func (r reader) intercept(part string, answer func(w http.ResponseWriter, name string)) {
	r.host.change(func() {
		r.host.intercept = func(w http.ResponseWriter, name string) bool {
			matches := answer != nil && strings.Contains(name, part)
			if matches {
				answer(w, name)
			}
			return matches
		}
	})
}

func TestLoading(t *testing.T) {
	dir := fixture(t)
	r := newReader(t, dir)
	r.visit("en/cells.html")

	r.step("nothing is fetched before the first edit or run", func(t *testing.T, r reader) {
		r.Click("#cell-area .line")
		r.Exec("scrollTo(0, document.body.scrollHeight)")
		r.Exec("new Promise(resolve => setTimeout(resolve, 300))")
		if early := r.host.fetched("playground/", "editor", "worker", "notebook"); len(early) > 0 {
			t.Errorf("fetched %q", early)
		}
	})

	r.step("a server that is still preparing is waited for", func(t *testing.T, r reader) {
		r.intercept("manifest", func(w http.ResponseWriter, _ string) { w.WriteHeader(http.StatusServiceUnavailable) })
		r.press("area", "run")
		r.await("area", " .run-status", "still preparing")
		r.press("area", "stop")
		r.await("area", " .run-status", "Stopped.")
		r.press("area", "run")
		r.intercept("manifest", func(w http.ResponseWriter, _ string) { http.Error(w, "disk full", http.StatusInternalServerError) })
		r.await("area", " .run-status", "disk full")
	})

	r.step("a wrong file is reported, and not kept", func(t *testing.T, r reader) {
		r.intercept("/link-", func(w http.ResponseWriter, _ string) { _, _ = io.WriteString(w, "Please log in to the Wi-Fi") })
		equal(t, "the output", r.do("area", "run"), "area 16")
		r.await("area", " .run-status", "could not be started (link-")
	})

	r.step("progress shows, and a host may unpack the files", func(t *testing.T, r reader) {
		release := make(chan struct{})
		r.intercept("/link-", func(w http.ResponseWriter, name string) {
			select {
			case <-release:
			case <-t.Context().Done():
			}
			file, _ := os.Open(filepath.Join(dir, name))
			defer file.Close()
			if unpacked, err := gzip.NewReader(file); err == nil {
				_, _ = io.Copy(w, unpacked)
			}
		})
		r.launch("scratch", "fmt.Print(42)")
		r.Wait(js("scratch", " progress") + ".position > 0")
		r.Axe()
		close(release)
		equal(t, "the output", r.finish("scratch"), "42")
	})

	r.step("the files are kept for later visits", func(t *testing.T, r reader) {
		defer r.intercept("", nil) // until then the host goes on unpacking
		revisit := func() []string {
			r.host.fetched()
			r.visit("ko/cells.html")
			equal(t, "the output", r.do("scratch", "run"), "42")
			return r.host.fetched(".gz")
		}
		again := revisit()
		// Rarely, for no known reason, a file or two are missing from Cache Storage
		// on one visit. A file that the page cannot keep is missing on every visit.
		if len(again) == 1 || len(again) == 2 {
			t.Logf("fetched %q once more", again)
			again = revisit()
		}
		if len(again) > 0 {
			t.Errorf("fetched %q again", again)
		}
	})

	r.step("a warm page needs no network", func(t *testing.T, r reader) {
		equal(t, "the output", r.try("scratch", "fmt.Print(43)"), "43")
		if asked := r.host.fetched(""); len(asked) > 0 {
			t.Errorf("fetched %q", asked)
		}
	})

	r.step("a changed package is all that is fetched", func(t *testing.T, r reader) {
		revised, err := buildFixture(site.Config{}, "return n + Sum", "return 1 + Sum")
		if err != nil {
			t.Fatal(err)
		}
		r.host.change(func() { r.host.dir = revised })
		r.visit("en/cells.html")
		equal(t, "the output", r.try("own", "import \"example.org/fixture/tally\"\nprint(tally.Sum(20))"), "20")
		if got := r.host.fetched(".gz"); len(got) != 1 || !strings.Contains(got[0], "/book-") {
			t.Errorf("fetched %q", got)
		}
		kept := `caches.open("boardbook-playground").then(c => c.keys()).then(all => all.filter(r => r.url.includes("/book-")).length)`
		equal(t, "the number of the book's files that are kept", browsertest.Eval[int](r.Tab, kept), 1)
	})
}

func TestWhereCellsCannotRun(t *testing.T) {
	dir := fixture(t)
	bare, err := buildFixture(site.Config{NoPlayground: true})
	if err != nil {
		t.Fatal(err)
	}
	r := newReader(t, bare)
	for url, reason := range map[string]string{browsertest.FileURL(dir): "opened from disk", r.host.url: "built without"} {
		r.Open(url + "en/cells.html")
		r.press("area", "run")
		contains(t, r.Text("#cell-area .run-notice"), reason, "boardbook run cells area")
		r.press("diagonal", "check")
		contains(t, r.Text("#cell-diagonal .run-notice"), reason, "boardbook exercise cells diagonal")
	}
}
