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

func TestLoading(t *testing.T) {
	dir := fixture(t, site.Config{})
	r := browsertest.NewReader(t, dir)
	r.Visit("en/cells.html")

	r.Step("nothing is fetched before the first edit or run", func(t *testing.T, r reader) {
		r.Click("#cell-area .line")
		r.Exec("scrollTo(0, document.body.scrollHeight)")
		r.Exec("new Promise(resolve => setTimeout(resolve, 300))")
		if early := r.Host.Fetched("playground/", "editor", "worker", "notebook"); len(early) > 0 {
			t.Errorf("fetched %q", early)
		}
	})

	r.Step("a server that is still preparing is waited for", func(t *testing.T, r reader) {
		r.Host.Intercept("manifest", func(w http.ResponseWriter, _ string) { w.WriteHeader(http.StatusServiceUnavailable) })
		r.Act("area", "run")
		r.Await("area", " .run-status", "still preparing")
		r.Act("area", "stop")
		r.Await("area", " .run-status", "Stopped.")
		r.Act("area", "run")
		r.Host.Intercept("manifest", func(w http.ResponseWriter, _ string) { http.Error(w, "disk full", http.StatusInternalServerError) })
		r.Await("area", " .run-status", "disk full")
	})

	r.Step("a wrong file is reported, and not kept", func(t *testing.T, r reader) {
		r.Host.Intercept("/link-", func(w http.ResponseWriter, _ string) { _, _ = io.WriteString(w, "Please log in to the Wi-Fi") })
		equal(t, "the output", r.Run("area"), "area 16")
		r.Await("area", " .run-status", "could not be started (link-")
	})

	r.Step("progress shows, and a host may unpack the files", func(t *testing.T, r reader) {
		release := make(chan struct{})
		r.Host.Intercept("/link-", func(w http.ResponseWriter, name string) {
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
		r.Launch("scratch", "fmt.Print(42)")
		r.Wait(browsertest.InCell("scratch", " progress") + ".position > 0")
		r.Axe()
		close(release)
		equal(t, "the output", r.Finish("scratch"), "42")
	})

	r.Step("the files are kept for later visits", func(t *testing.T, r reader) {
		defer r.Host.Intercept("", nil) // until then the host goes on unpacking
		revisit := func() []string {
			r.Host.Fetched()
			r.Visit("ko/cells.html")
			equal(t, "the output", r.Run("scratch"), "42")
			return r.Host.Fetched(".gz")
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

	r.Step("a warm page needs no network", func(t *testing.T, r reader) {
		equal(t, "the output", r.Try("scratch", "fmt.Print(43)"), "43")
		if asked := r.Host.Fetched(""); len(asked) > 0 {
			t.Errorf("fetched %q", asked)
		}
	})

	r.Step("a changed package is all that is fetched", func(t *testing.T, r reader) {
		revised := fixture(t, site.Config{}, "return n + Sum", "return 1 + Sum")
		r.Host.Publish(revised)
		r.Visit("en/cells.html")
		equal(t, "the output", r.Try("own", "import \"example.org/fixture/tally\"\nprint(tally.Sum(20))"), "20")
		if got := r.Host.Fetched(".gz"); len(got) != 1 || !strings.Contains(got[0], "/book-") {
			t.Errorf("fetched %q", got)
		}
		kept := `caches.open("boardbook-playground").then(c => c.keys()).then(all => all.filter(r => r.url.includes("/book-")).length)`
		equal(t, "the number of the book's files that are kept", browsertest.Eval[int](r.Tab, kept), 1)
	})
}

func TestWhereCellsCannotRun(t *testing.T) {
	dir := fixture(t, site.Config{})
	bare := fixture(t, site.Config{NoPlayground: true})
	r := browsertest.NewReader(t, bare)
	for url, reason := range map[string]string{browsertest.FileURL(dir): "opened from disk", r.Host.URL: "built without"} {
		r.Open(url + "en/cells.html")
		r.Act("area", "run")
		contains(t, r.Text("#cell-area .run-notice"), reason, "boardbook run cells area")
		r.Act("diagonal", "check")
		contains(t, r.Text("#cell-diagonal .run-notice"), reason, "boardbook exercise cells diagonal")
	}
}
