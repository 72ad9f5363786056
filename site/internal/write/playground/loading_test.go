package playground_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

// keptFiles is JavaScript for the addresses in Cache Storage.
const keptFiles = `caches.open("boardbook-playground").then(c => c.keys()).then(all => all.map(r => r.url))`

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

	release := make(chan struct{}) // ends the downloads that the next two steps hold back
	hold := func() {
		select {
		case <-release:
		case <-t.Context().Done():
		}
	}

	r.Step("a wrong file is reported, and not kept", func(t *testing.T, r reader) {
		r.Host.Intercept(".wasm.gz", func(w http.ResponseWriter, name string) {
			if strings.Contains(name, "/link-") {
				_, _ = io.WriteString(w, "Please log in to the Wi-Fi")
				return
			}
			if strings.Contains(name, "/compile-") {
				hold()
			}
			content, _ := os.ReadFile(filepath.Join(dir, name))
			_, _ = w.Write(content)
		})
		equal(t, "the output", r.Run("area"), "area 16")
		r.Await("area", " .run-status", "could not be started (link-")
	})

	r.Step("progress shows, and a host may unpack the files", func(t *testing.T, r reader) {
		r.Host.Intercept("/link-", func(w http.ResponseWriter, name string) {
			hold()
			sendUnpacked(w, filepath.Join(dir, name))
		})
		r.Launch("scratch", "fmt.Print(42)")
		r.Wait(browsertest.InCell("scratch", " progress") + ".position > 0")
		r.Axe()
		close(release)
		equal(t, "the output", r.Finish("scratch"), "42")
	})

	r.Step("a second attempt waits for the first one's downloads", func(t *testing.T, r reader) {
		r.Host.Intercept("", nil)
		equal(t, "the number of requests for the compiler", len(r.Host.Fetched("/compile-")), 1)
	})

	r.Step("the files are kept for later visits", func(t *testing.T, r reader) {
		kept := browsertest.Eval[[]string](r.Tab, keptFiles)
		r.Visit("ko/cells.html")
		equal(t, "the output", r.Run("scratch"), "42")
		if again, warnings := r.Host.Fetched(".gz"), r.Warnings(); len(again)+len(warnings) > 0 {
			t.Errorf("fetched %q again\nkept on leaving the first page: %q\nconsole: %s", again, kept, warnings)
		}
	})

	r.Step("a warm page needs no network", func(t *testing.T, r reader) {
		equal(t, "the output", r.Try("scratch", "fmt.Print(43)"), "43")
		if asked := r.Host.Fetched(""); len(asked) > 0 {
			t.Errorf("fetched %q", asked)
		}
	})

	const big = "import \"math/big\"\nprint(big.NewInt(44).String())"
	r.Step("a package that fails to come spoils no other cell", func(t *testing.T, r reader) {
		r.Host.Intercept("playground/", func(w http.ResponseWriter, _ string) { w.WriteHeader(http.StatusBadGateway) })
		r.Try("scratch", big)
		r.Await("scratch", " .run-status", "HTTP 502")
		equal(t, "the output", r.Try("scratch", "fmt.Print(45)"), "45")
	})

	r.Step("a package comes when it is imported, with progress", func(t *testing.T, r reader) {
		r.Host.Fetched()
		shown := make(chan struct{})
		r.Host.Intercept("/math_big-", func(w http.ResponseWriter, name string) {
			select {
			case <-shown:
			case <-t.Context().Done():
			}
			content, _ := os.ReadFile(filepath.Join(dir, name))
			_, _ = w.Write(content)
		})
		r.Launch("scratch", big)
		r.Wait(browsertest.InCell("scratch", " progress") + "?.max < 1e6")
		close(shown)
		equal(t, "the output", r.Finish("scratch"), "44")
		r.Host.Intercept("", nil)
		equal(t, "the number of requests for what it does not import", len(r.Host.Fetched("encoding_json", "solver")), 0)
	})

	r.Step("a page that finds a package gone moves to the new edition", func(t *testing.T, r reader) {
		r.Host.Publish(fixture(t, site.Config{}, "return n + Sum", "return 2 + Sum"))
		r.Edit("own", "import \"example.org/fixture/tally\"\nprint(tally.Sum(20))")
		r.Act("own", "run")
		r.Wait(`document.querySelector(".edition-notice")`)
		equal(t, "the output", r.Run("own"), "40")
		r.Host.Fetched()
	})

	r.Step("a changed package is all that is fetched", func(t *testing.T, r reader) {
		revised := fixture(t, site.Config{}, "return n + Sum", "return 1 + Sum")
		r.Host.Publish(revised)
		r.Visit("en/cells.html")
		equal(t, "the output", r.Try("own", "import \"example.org/fixture/tally\"\nprint(tally.Sum(20))"), "20")
		if got := r.Host.Fetched(".gz"); len(got) != 1 || !strings.Contains(got[0], "_tally-") {
			t.Errorf("fetched %q", got)
		}
		kept := keptFiles + `.then(all => all.filter(url => url.includes("_tally-")).length)`
		equal(t, "the number of the book's files that are kept", browsertest.Eval[int](r.Tab, kept), 1)
	})
}

// A cell's download needs only the helper, which is quick to start.
// The compiler is put together while it arrives, so no piece of a failed attempt may reach the next.
func TestCompilerInPieces(t *testing.T) {
	dir := fixture(t, site.Config{})
	r := browsertest.NewReader(t, dir)
	r.Visit("en/cells.html")
	for _, fault := range []struct {
		name  string
		spoil func([]byte) []byte
	}{
		{"cut short", func(file []byte) []byte { return file[:len(file)/2] }},
		{"damaged", func(file []byte) []byte { file[len(file)/2]++; return file }},
	} {
		r.Step(fault.name, func(t *testing.T, r reader) {
			r.Host.Intercept("/compile-", func(w http.ResponseWriter, name string) {
				content, _ := os.ReadFile(filepath.Join(dir, name))
				_, _ = w.Write(fault.spoil(content))
			})
			r.Run("area")
			contains(t, r.Text("#cell-area .run-status"), "could not be started")
		})
	}
	r.Step("unpacked by the host", func(t *testing.T, r reader) {
		r.Host.Fetched()
		r.Host.Intercept("/compile-", func(w http.ResponseWriter, name string) { sendUnpacked(w, filepath.Join(dir, name)) })
		equal(t, "the output", r.Try("scratch", "fmt.Print(42)"), "42")
		equal(t, "the number of requests for the compiler", len(r.Host.Fetched("/compile-")), 1)
	})
}

func sendUnpacked(w io.Writer, path string) {
	file, _ := os.Open(path)
	defer file.Close()
	if unpacked, err := gzip.NewReader(file); err == nil {
		_, _ = io.Copy(w, unpacked)
	}
}

func TestKeptFiles(t *testing.T) {
	r := booktest.Open(t, fixtureBook, "en/cells.html")
	download(t, r, "area")
	failOnce := func(t *testing.T, r reader) (fetched []string) {
		r.Host.Fetched()
		r.Visit("en/cells.html")
		r.Act("area", "download")
		r.Await("area", " .run-status", "could not be started")
		r.Host.Intercept("", nil)
		download(t, r, "area")
		return r.Host.Fetched(".gz")
	}

	r.Step("outlast a worker that fails to start", func(t *testing.T, r reader) {
		r.Host.Intercept("helper-worker", func(w http.ResponseWriter, _ string) { w.WriteHeader(http.StatusBadGateway) })
		if again := failOnce(t, r); len(again) > 0 {
			t.Errorf("fetched %q again", again)
		}
	})

	r.Step("are dropped when damaged", func(t *testing.T, r reader) {
		r.Exec(keptFiles + `.then(async all => {
			const cache = await caches.open("boardbook-playground"), url = all.find(url => url.includes("/helper-"));
			const bytes = new Uint8Array(await (await cache.match(url)).arrayBuffer());
			bytes[bytes.length >> 1]++;
			await cache.put(url, new Response(bytes));
		})`)
		if again := failOnce(t, r); len(again) != 1 || !strings.Contains(again[0], "/helper-") {
			t.Errorf("fetched %q, want the helper", again)
		}
		contains(t, strings.Join(r.Warnings(), "\n"), "may be damaged")
		equal(t, "the number of notices", r.Count(".run-unkept"), 0)
	})
}

func TestFullStorageIsReported(t *testing.T) {
	r := booktest.Open(t, fixtureBook, "en/cells.html")
	browsertest.Call(r.Tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{
		Origin: browsertest.Eval[string](r.Tab, "origin"), QuotaSize: new(100e3),
	})
	for lang, notice := range map[string]string{"en": "could not keep the Go compiler", "ko": "보관하지 못했습니다"} {
		r.Visit(lang + "/cells.html")
		download(t, r, "area")
		download(t, r, "size")
		contains(t, r.Text("#cell-area .run-unkept"), notice)
		equal(t, "the number of notices", r.Count(".run-unkept"), 1)
		contains(t, strings.Join(r.Warnings(), "\n"), "could not keep helper-", "QuotaExceededError")
		r.Shots("unkept-"+lang, "#cell-area")
	}
	r.Axe()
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

func TestACellIsCompiledBeforeTheLastFileComes(t *testing.T) {
	r := browsertest.NewReader(t, fixture(t, site.Config{}))
	r.Visit("en/cells.html")
	compiled := make(chan struct{})
	r.Host.Intercept("/os-", func(w http.ResponseWriter, _ string) {
		select {
		case <-compiled:
		case <-t.Context().Done():
		}
		w.WriteHeader(http.StatusBadGateway)
	})
	r.Launch("scratch", "fmt.Print(nowhere)")
	r.Await("scratch", " .cell-output", "undefined: nowhere")

	close(compiled)
	r.Try("scratch", "fmt.Print(42)")
	r.Await("scratch", " .run-status", "HTTP 502")
	r.Host.Intercept("", nil)
	equal(t, "the output", r.Try("scratch", "fmt.Print(43)"), "43")
}
