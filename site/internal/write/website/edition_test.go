package website_test

import (
	_ "embed"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

//go:embed testdata/offline.txtar
var shelf string

// twoEditions builds testdata/offline.txtar, and a revision with other prose,
// cells, recording and playground.
func twoEditions(t *testing.T, config site.Config) (first, second string) {
	revise := strings.NewReplacer("first edition", "second edition", "down(2)", "down(3)",
		`fmt.Println("hello")`, "import \"hash/adler32\"\n\nfmt.Println(\"hello\"[:adler32.Size+1])")
	return booktest.Build(t, config, shelf), booktest.Build(t, config, revise.Replace(shelf))
}

const answer = "func double(n int) int { return n + n }"

// shows waits until the page has the text, and has loaded.
func shows(r browsertest.Reader, text string) {
	r.Wait(`document.readyState === "complete" && document.body.textContent.includes(` + browsertest.Quote(text) + ")")
}

func openPlayer(r browsertest.Reader) {
	r.Click("#cell-countdown .player-launcher button")
	r.Wait(`!document.querySelector("#cell-countdown .player-launcher")`)
}

func TestPublishingAgain(t *testing.T) {
	first, second := twoEditions(t, site.Config{})
	r := browsertest.NewReader(t, first)
	step := func(name string, test func(t *testing.T, r browsertest.Reader)) {
		r.Step(name, func(t *testing.T, r browsertest.Reader) {
			r.Host.Publish(first)
			r.Host.Intercept("", nil)
			r.Visit("en/second.html")
			r.Exec("sessionStorage.clear(), localStorage.clear()")
			r.Visit("en/first.html")
			test(t, r)
		})
	}

	step("an open page reloads at its place", func(t *testing.T, r browsertest.Reader) {
		r.Resize(1280, 500)
		defer r.Resize(1280, 900)
		const top = `Math.round(document.getElementById("cell-countdown").getBoundingClientRect().top)`
		r.Exec(`document.getElementById("cell-countdown").scrollIntoView({block: "center", behavior: "instant"})`)
		before := browsertest.Eval[string](r.Tab, "String("+top+")")
		r.Host.Publish(second)
		r.Click("#cell-countdown .player-launcher button")
		shows(r, "second edition")
		shows(r, "this page was reloaded")
		r.Wait("Math.abs(" + top + " - " + before + ") < 3")
		r.Shots("edition", "")
		r.Exec(`scrollTo({top: 0, behavior: "instant"})`)
		r.Wait(`!document.querySelector("#cell-countdown .player-launcher")`) // the player that was asked for opens
		r.Axe()
	})

	step("a page never takes another edition's toolchain", func(t *testing.T, r browsertest.Reader) {
		r.Host.Intercept("manifest", func(w http.ResponseWriter, _ string) { w.WriteHeader(http.StatusBadGateway) })
		r.Edit("double", answer)
		r.Act("hello", "run")
		r.Await("hello", " .run-status", "Check your connection") // and so it is, while the edition stands
		r.Host.Publish(second)
		r.Host.Intercept("", nil)
		r.Act("hello", "run")
		shows(r, "second edition")
		r.Await("double", " .cell-code", "n + n")
	})

	step("an edit that is not saved is not reloaded away", func(t *testing.T, r browsertest.Reader) {
		r.Exec(`localStorage["boardbook:edit:shelf:first:double"] = '{"version":99}'`)
		r.Edit("double", answer)
		r.Host.Publish(second)
		r.Click("#cell-countdown .player-launcher button")
		shows(r, "Reload this page")
		shows(r, "first edition")
		r.Await("double", " .cell-code", "n + n")
	})

	step("a saved edit that cannot be shown is said to be safe", func(t *testing.T, r browsertest.Reader) {
		r.Edit("double", answer)
		r.Host.Intercept("editor", func(w http.ResponseWriter, _ string) { w.WriteHeader(http.StatusBadGateway) })
		r.Visit("en/first.html")
		r.Await("double", " .run-hidden-edit", "Your edit is saved")
		r.Host.Intercept("", nil)
		r.Act("double", "edit")
		r.Await("double", " .cell-code", "n + n")
		r.Wait(`!document.querySelector(".run-hidden-edit")`)
	})

	step("a host that wavers causes no loop", func(t *testing.T, r browsertest.Reader) {
		r.Host.Publish(second)
		dirs := make(chan string, 2) // the page's check gets the second edition, and its reload the first
		dirs <- second
		dirs <- first
		r.Host.Intercept("first.html", func(w http.ResponseWriter, name string) {
			dir := <-dirs
			dirs <- dir
			page, _ := os.ReadFile(filepath.Join(dir, name))
			_, _ = w.Write(page)
		})
		r.Click("#cell-countdown .player-launcher button")
		// After the reload the player asks for its files again, and they fail again.
		shows(r, "Reload this page")
		r.Wait(`performance.getEntriesByType("navigation")[0].type === "reload"`)
	})

	step("a login page in place of a script is an error, and passes", func(t *testing.T, r browsertest.Reader) {
		r.Exec(`addEventListener("error", event => event.preventDefault())`)
		r.Host.Intercept("", func(w http.ResponseWriter, _ string) { _, _ = io.WriteString(w, "<html>Please log in") })
		r.Click("#cell-countdown .player-launcher button")
		r.Await("countdown", " .player-launcher", "Check your connection")
		r.Host.Intercept("", nil)
		openPlayer(r)
	})

	// From here on the browser may keep pages, but none of the files that they name.
	cacheOnlyPages := func(r browsertest.Reader, dir string) {
		r.Host.Intercept("first.html", func(w http.ResponseWriter, name string) {
			w.Header().Set("Cache-Control", "max-age=600")
			page, _ := os.ReadFile(filepath.Join(dir, name))
			_, _ = w.Write(page)
		})
	}
	fromCache := func(r browsertest.Reader, published, query string) {
		cacheOnlyPages(r, first)
		r.Visit("en/first.html?" + query)
		r.Edit("double", answer)
		r.Visit("en/second.html")
		r.Host.Publish(published)
		cacheOnlyPages(r, published)
		r.Exec("location.href = " + browsertest.Quote("first.html?"+query))
	}

	step("a cached page shows a saved answer", func(t *testing.T, r browsertest.Reader) {
		fromCache(r, second, "deleted")
		shows(r, "this page was reloaded")
		shows(r, "second edition")
		r.Await("double", " .cell-code", "n + n")
	})

	step("a cached page recovers though a script that it starts with is gone", func(t *testing.T, r browsertest.Reader) {
		relabelled := shelf + "-- lessons/labels.en.yaml --\nsearch.open: Find\n"
		upgraded := booktest.Build(t, site.Config{NoPlayground: true}, strings.Replace(relabelled, "first edition", "third edition", 1))
		fromCache(r, upgraded, "upgraded")
		shows(r, "third edition")
	})

	step("a cached page works on a host that keeps old files", func(t *testing.T, r browsertest.Reader) {
		both := browsertest.Write(t, union(t, first, second))
		r.Host.Fetched()
		fromCache(r, both, "kept")
		shows(r, "first edition")
		r.Await("double", " .cell-code", "n + n")
		openPlayer(r)
		r.Check("double")
		r.Wait(`localStorage["boardbook:solved:shelf:first:double"]`)
		for _, name := range r.Host.Fetched("manifest") {
			if _, err := os.Stat(filepath.Join(first, name)); err != nil {
				t.Errorf("the page took %s", name)
			}
		}
	})
}

// union returns the files of the folders. A later one's replace an earlier one's.
func union(t *testing.T, dirs ...string) map[string][]byte {
	files := map[string][]byte{}
	for _, dir := range dirs {
		err := filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[filepath.ToSlash(path[len(dir)+1:])], err = os.ReadFile(path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}
