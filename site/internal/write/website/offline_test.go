package website_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

// advisedPolicy returns the Content Security Policy that the docs give.
func advisedPolicy(t *testing.T) string {
	docs, err := os.ReadFile(filepath.Join(browsertest.ModuleRoot(t), "docs", "playground.md"))
	policy := regexp.MustCompile(`(?m)^Content-Security-Policy: (.+)$`).FindSubmatch(docs)
	if policy == nil {
		t.Fatalf("the docs give no policy (%v)", err)
	}
	return string(policy[1])
}

func pressOffline(r browsertest.Reader, action, state string) {
	r.Click("#bb-offline [data-action=" + action + "]")
	awaitOffline(r, state)
}

func awaitOffline(r browsertest.Reader, state string) {
	r.Wait(`document.querySelector("#bb-offline[data-state=` + state + `]")`)
}

// settle waits for the update that a page has begun, or is about to.
func settle(r browsertest.Reader) {
	r.Exec(`new Promise(done => setTimeout(done, 300)).then(() => navigator.locks.request("boardbook-offline:" + new URL("..", location), () => {}))`)
}

// withoutHost runs a part of a test while the host's port is closed.
func withoutHost(t *testing.T, r browsertest.Reader, part func()) {
	r.Host.Stop()
	defer r.Host.Restart(t)
	part()
}

const (
	workerScopes = `navigator.serviceWorker.getRegistrations().then(all => all.map(r => new URL(r.scope).pathname).sort().join())`
	storedURLs   = `caches.keys().then(names => Promise.all(names.map(n => caches.open(n).then(c => c.keys())))).then(all => all.flat().map(r => r.url))`
)

func evaluates(t *testing.T, r browsertest.Reader, expression, want string) {
	t.Helper()
	if got := browsertest.Eval[string](r.Tab, expression); got != want {
		t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func TestOfflineUnderTheAdvisedPolicy(t *testing.T) {
	first, second := twoEditions(t, site.Config{})
	r := browsertest.NewReader(t, first)
	r.Host.SetHeader("Content-Security-Policy", advisedPolicy(t))
	browsertest.Call(r.Tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `addEventListener("securitypolicyviolation", e => sessionStorage.blocked = e.violatedDirective + " " + e.blockedURI)`,
	})
	defer evaluates(t, r, `sessionStorage.blocked ?? ""`, "")

	r.Step("nothing is registered until the reader asks", func(t *testing.T, r browsertest.Reader) {
		r.Visit("en/first.html")
		r.Run("hello")
		r.Visit("")
		awaitOffline(r, "absent")
		evaluates(t, r, workerScopes, "")
		if text := r.Text("#bb-offline"); !regexp.MustCompile(`\d\d\.\d MB`).MatchString(text) {
			t.Errorf("%q gives no size", text)
		}
		r.Axe()
		r.Shots("offline-absent", "")
	})

	r.Step("saving shows progress, and takes the toolchain that is there", func(t *testing.T, r browsertest.Reader) {
		release := make(chan struct{})
		r.Host.Fetched()
		r.Host.Intercept("second.html", func(w http.ResponseWriter, name string) {
			<-release
			content, _ := os.ReadFile(filepath.Join(first, name))
			_, _ = w.Write(content)
		})
		func() {
			defer close(release)
			pressOffline(r, "save", "saving")
			r.Wait(`document.querySelector("#bb-offline progress").position > 0.9`)
			r.Axe()
			r.Shots("offline-saving", ".hero")
		}()
		awaitOffline(r, "saved")
		r.Host.Intercept("", nil)
		if again := r.Host.Fetched("/compile-", "/link-"); len(again) > 0 {
			t.Errorf("fetched %q again", again)
		}
	})

	r.Step("everything works with the host stopped", func(t *testing.T, r browsertest.Reader) {
		withoutHost(t, r, func() {
			r.Visit("")
			awaitOffline(r, "saved")
			r.Visit("ko/")
			awaitOffline(r, "saved")
			r.Shots("offline-saved-ko", ".hero")
			r.Visit("ko/second.html")
			shows(r, "바뀌지 않습니다")
			r.Click("#predict-guess input")
			r.Type("2")
			r.Press(kb.Enter)
			r.Wait(`localStorage["boardbook:answer:shelf:second:predict-guess"]`)

			r.Visit("en/first.html?from=mail#cell-hello")
			r.Wait(`document.querySelector("article img").naturalWidth === 20`)
			r.Click("#bb-scheme")
			r.Wait(`document.documentElement.dataset.theme === "dark"`)
			r.Click(`[id="cell-hello.python.tab"]`)
			r.Wait(`document.getElementById("cell-hello.python").checkVisibility()`)
			r.Click(`[id="cell-hello.go.tab"]`)
			openPlayer(r)
			r.Edit("double", answer)
			r.Check("double")
			r.Wait(`localStorage["boardbook:solved:shelf:first:double"]`)
			if got := r.Try("hello", "import \"fmt\"\nfmt.Print(6 * 7)"); got != "42" {
				t.Errorf("the output is %q", got)
			}
			r.Click("#bb-search")
			r.Wait(`document.activeElement.matches("input")`)
			r.Type("lanterns")
			r.Wait(`document.querySelector("dialog mark")`)

			r.Visit("en/index.html")
			r.Click(`.hero-actions a[href*="work"]`)
			shows(r, "n + n")
		})
	})

	r.Step("the toolchain is held once", func(t *testing.T, r browsertest.Reader) {
		evaluates(t, r, storedURLs+`.then(all => String(all.filter(url => url.includes("/link-")).length))`, "1")
	})

	r.Step("a new edition arrives, and keeps the reader's work", func(t *testing.T, r browsertest.Reader) {
		r.Host.Publish(second)
		r.Host.Intercept("/book-", func(w http.ResponseWriter, name string) { // as a host that unpacks files
			file, _ := os.Open(filepath.Join(second, name))
			defer file.Close()
			if unpacked, err := gzip.NewReader(file); err == nil {
				_, _ = io.Copy(w, unpacked)
			} else {
				_, _ = file.Seek(0, io.SeekStart)
				_, _ = io.Copy(w, file)
			}
		})
		r.Visit("en/second.html")
		settle(r)
		withoutHost(t, r, func() {
			r.Visit("en/first.html")
			shows(r, "second edition")
			r.Await("double", " .cell-code", "n + n")
			if got := r.Try("hello", "import (\"fmt\"; \"hash/adler32\")\nfmt.Print(adler32.Size)"); got != "4" {
				t.Errorf("the output is %q", got)
			}
		})
	})
}

func TestOfflineEditions(t *testing.T) {
	first, second := twoEditions(t, site.Config{NoPlayground: true})
	r := browsertest.NewReader(t, first)
	r.Timeout = 30 * time.Second
	savedEditionIs := func(t *testing.T, r browsertest.Reader, edition string) {
		withoutHost(t, r, func() {
			r.Visit("en/first.html")
			shows(r, edition)
			openPlayer(r)
		})
	}

	r.Step("a full disk is reported", func(t *testing.T, r browsertest.Reader) {
		r.Visit("en/index.html")
		quota := storage.OverrideQuotaForOriginParams{Origin: browsertest.Eval[string](r.Tab, "origin"), QuotaSize: new(50e3)}
		browsertest.Call(r.Tab, storage.OverrideQuotaForOrigin, quota)
		pressOffline(r, "save", "failed")
		shows(r, "does not have enough storage")
		evaluates(t, r, workerScopes, "")
		r.Axe()
		r.Shots("offline-failed", ".hero")
		quota.QuotaSize = nil
		browsertest.Call(r.Tab, storage.OverrideQuotaForOrigin, quota)
		r.Visit("en/index.html")
		pressOffline(r, "retry", "saved")
	})

	r.Step("a half-published edition changes nothing", func(t *testing.T, r browsertest.Reader) {
		half := union(t, second)
		half["ko/first.html"] = union(t, first)["ko/first.html"]
		r.Host.Publish(browsertest.Write(t, half))
		r.Visit("en/index.html")
		awaitOffline(r, "failed")
		shows(r, "did not send ko/first.html")
		r.Visit("en/first.html")
		shows(r, "second edition") // online, the reader is not held back
		savedEditionIs(t, r, "first edition")
	})

	r.Step("nor does an interrupted one", func(t *testing.T, r browsertest.Reader) {
		r.Host.Publish(second)
		r.Host.Intercept("ko/first.html", func(w http.ResponseWriter, _ string) {
			w.Header().Set("Content-Length", "1000")
			_, _ = io.WriteString(w, "<!doctype html>")
		})
		r.Visit("en/index.html")
		awaitOffline(r, "failed")
		shows(r, "Check your connection")
		savedEditionIs(t, r, "first edition")
	})

	r.Step("only what is missing is fetched, and the old files go", func(t *testing.T, r browsertest.Reader) {
		r.Host.Intercept("", nil)
		r.Host.Fetched()
		r.Visit("en/second.html")
		settle(r)
		if got := r.Host.Fetched("ko/", "data/", "downloads/"); !slices.Equal(got, []string{"ko/first.html"}) {
			t.Errorf("fetched %q", got)
		}
		savedEditionIs(t, r, "second edition")
		if stored, want := browsertest.Eval[[]string](r.Tab, storedURLs), len(listedPaths(t, second))+1; len(stored) != want {
			t.Errorf("%d files are stored, want %d", len(stored), want)
		}
	})

	r.Step("a book inside another's folder is its own", func(t *testing.T, r browsertest.Reader) {
		files := union(t, second)
		for name, content := range union(t, first) {
			files["inner/"+name] = content
		}
		r.Host.Publish(browsertest.Write(t, files))
		r.Visit("inner/en/index.html")
		pressOffline(r, "save", "saved")
		evaluates(t, r, workerScopes, "/course/,/course/inner/")
		withoutHost(t, r, func() {
			r.Visit("inner/en/first.html")
			shows(r, "first edition")
			r.Visit("inner/en/index.html")
			pressOffline(r, "remove", "absent")
		})
		evaluates(t, r, workerScopes, "/course/")
		savedEditionIs(t, r, "second edition")
	})

	r.Step("removing leaves only the reader's work", func(t *testing.T, r browsertest.Reader) {
		r.Visit("en/index.html")
		r.Exec(`localStorage["boardbook:solved:shelf:first:double"] = '{"version":1}'`)
		pressOffline(r, "remove", "absent")
		r.Visit("en/first.html")
		evaluates(t, r, workerScopes, "")
		evaluates(t, r, storedURLs+".then(String)", "")
		evaluates(t, r, `localStorage["boardbook:solved:shelf:first:double"]`, `{"version":1}`)
	})

	r.Step("where it is off", func(t *testing.T, r browsertest.Reader) {
		r.Open(browsertest.FileURL(first) + "en/index.html")
		r.Wait(`!document.getElementById("bb-offline")`)

		preview := union(t, first) // serve stamps no page
		preview["en/index.html"] = regexp.MustCompile(`,"(stamp|size)":"?\w+"?`).ReplaceAll(preview["en/index.html"], nil)
		r.Host.Publish(browsertest.Write(t, preview))
		r.Visit("en/index.html")
		shows(r, "off in this preview")

		browsertest.Call(r.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		r.Visit("en/index.html")
		evaluates(t, r, `document.getElementById("bb-offline").textContent`, "Saving the book for offline needs JavaScript.")
	})
}

func listedPaths(t *testing.T, dir string) (paths []string) {
	var listing struct{ Files []struct{ Path string } }
	if err := json.Unmarshal(union(t, dir)["offline.json"], &listing); err != nil {
		t.Fatal(err)
	}
	for _, file := range listing.Files {
		paths = append(paths, file.Path)
	}
	return paths
}

func TestTheListingHoldsWhatIsPublished(t *testing.T) {
	dir := booktest.Build(t, site.Config{NoPlayground: true}, shelf)
	want := slices.DeleteFunc(slices.Sorted(maps.Keys(union(t, dir))), func(name string) bool {
		return strings.HasPrefix(name, ".boardbook/") || slices.Contains([]string{"404.html", "offline.js", "offline.json"}, name)
	})
	if got := listedPaths(t, dir); !slices.Equal(got, want) {
		t.Errorf("listed %q, want %q", got, want)
	}
}
