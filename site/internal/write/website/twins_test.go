package website_test

import (
	"archive/zip"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

func TestTwinsOnThePage(t *testing.T) {
	archive, err := os.ReadFile("testdata/twins.txtar")
	if err != nil {
		t.Fatal(err)
	}
	out := booktest.Build(t, site.Config{NoPlayground: true}, string(archive))
	r := browsertest.NewReader(t, out)
	r.Timeout = 30 * time.Second
	step := func(name string, test func(p pupil)) {
		r.Step(name, func(t *testing.T, r browsertest.Reader) {
			r.Resize(1280, 800)
			r.Visit("en/first.html")
			r.Exec("localStorage.clear()")
			r.Visit("en/first.html")
			test(pupil{r, t})
		})
	}
	tab := func(cell, language string) string { return fmt.Sprintf(`[id="cell-%s.%s.tab"]`, cell, language) }
	panel := func(cell, language string) string { return fmt.Sprintf(`[id="cell-%s.%s"]`, cell, language) }
	box := func(p pupil, selector, side string) float64 {
		return browsertest.Eval[float64](p.Tab, "document.querySelector("+browsertest.Quote(selector)+").getBoundingClientRect()."+side)
	}
	clickInPlace := func(p pupil, selector string) {
		p.t.Helper()
		before := box(p, selector, "top")
		p.Click(selector)
		if after := box(p, selector, "top"); after-before > 1 || before-after > 1 {
			p.t.Errorf("%s moved from %v to %v", selector, before, after)
		}
	}

	step("the choice holds across cells, pages and visits", func(p pupil) {
		p.sees(panel("count", "go"), "!"+panel("count", "python"), "#cell-count [data-action=run]")
		p.Axe()
		p.Shots("twins-go", "#cell-count")
		p.Exec(`document.getElementById("cell-last").scrollIntoView({block: "center", behavior: "instant"})`)
		clickInPlace(p, tab("last", "python"))
		p.sees("!"+panel("count", "go"), panel("count", "python"), "!"+panel("count", "sml"), panel("fewer", "python"),
			"#cell-last .twin-output", "!#cell-guess .twin-output", "!"+panel("twice-solution", "python"))
		p.Wait(`getComputedStyle(document.querySelector("#cell-count [data-action=run]")).visibility === "hidden"`)
		if got := p.Text("#cell-fewer .twin .changed"); !strings.Contains(got, "(N - i)") || p.Count("#cell-fewer .twin .changed") != 1 {
			p.t.Errorf("the changed line is %q", got)
		}
		clickInPlace(p, tab("last", "sml"))
		clickInPlace(p, tab("last", "python"))
		p.Exec(`scrollTo({top: 0, behavior: "instant"})`) // axe takes a button that is half under the masthead for a small one
		p.Axe()
		p.Shots("twins-python", "article")

		p.Click(tab("last", "sml"))
		p.sees(panel("count", "sml"), panel("fewer", "go"), tab("fewer", "go")+"[aria-selected=true]")
		p.Visit("ko/first.html")
		p.sees(panel("count", "sml"), "!"+panel("count", "go"))
		p.Scheme("dark")
		p.Axe()
		p.Scheme("light")
		p.Resize(320, 700)
		p.Wait("document.documentElement.scrollWidth <= innerWidth")
		p.Shots("twins-ko", "article")
	})

	step("the keyboard moves among the tabs", func(p pupil) {
		p.Click(tab("count", "go"))
		for _, move := range [][2]string{{kb.ArrowRight, "python"}, {kb.End, "sml"}, {kb.ArrowRight, "go"}, {kb.ArrowLeft, "sml"}, {kb.Home, "go"}} {
			p.Press(move[0])
			p.sees(tab("count", move[1])+`[aria-selected=true][tabindex="0"]:focus`, panel("count", move[1]))
		}
	})

	step("a page that shrinks stays in place", func(p pupil) {
		p.Resize(1280, 500)
		p.Visit("en/second.html")
		p.Exec(`scrollBy({top: document.querySelector(".twin-tabs").getBoundingClientRect().top - 100, behavior: "instant"})`)
		clickInPlace(p, tab("only", "python"))
	})

	step("a wide screen has them side by side", func(p pupil) {
		prose := box(p, "article > p", "left")
		p.Click("#cell-fewer .twin-beside")
		p.Visit("en/first.html")
		goCode, python := panel("fewer", "go"), panel("fewer", "python")
		p.sees(goCode, python, "#cell-fewer .twin-beside[aria-pressed=true]")
		if box(p, goCode, "top") != box(p, python, "top") || box(p, goCode, "right") > box(p, python, "left") || box(p, "article > p", "left") != prose {
			p.t.Error("the code is not side by side, or the prose has moved")
		}
		p.Axe()
		p.Shots("twins-beside", "", 1024, 1440)
		for _, width := range []int{960, 1056, 1200, 1920, 800} {
			p.Resize(width, 800)
			p.Wait("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
		}
		p.sees("!"+goCode, python, "!#cell-fewer .twin-beside")
	})

	step("search leads to the tab, and gives no solution away", func(p pupil) {
		for range 2 { // the second time, the address does not change
			p.Click(tab("count", "go"))
			p.Click("#bb-search")
			p.Type("shrinking")
			p.Click(".search-results a")
			p.Wait(`document.getElementById("cell-fewer.python").checkVisibility()`)
			marks(p.Tab, "shrinking")
		}
		openHit(p, "shrinks") // behind Python's tab
		marks(p.Tab, "shrinks")
		p.Visit("en/second.html")
		p.Visit("en/first.html#cell-last.sml")
		p.sees(panel("last", "sml"))
		if top := box(p, tab("last", "sml"), "top"); top < 50 || top > 200 {
			p.t.Errorf("the tab is at %v", top)
		}
		if index, _ := os.ReadFile(filepath.Join(out, "data", "search-en.js")); strings.Contains(string(index), "giveaway") {
			p.t.Error("the index has a solution's twin")
		}
	})

	step("copy takes the whole file, also from disk", func(p pupil) {
		p.Open(browsertest.FileURL(out) + "en/first.html")
		p.Exec(`navigator.clipboard.writeText = async text => { window.copied = text }`)
		p.Click(tab("count", "python"))
		p.Click(panel("count", "python") + " .copy")
		p.Wait(`window.copied?.startsWith("N = 3") && copied.endsWith("# <unshown> & plain\n")`)
		p.Click(tab("count", "sml"))
		p.Click(panel("count", "sml") + " .copy")
		p.Wait(`copied.startsWith("val n = 3;\n\nfun count")`)
	})

	step("a download runs with the page's command", func(p pupil) {
		for twin, want := range map[string]string{panel("count", "python"): "boards: 27\n", panel("count", "sml"): "boards: 27\n", panel("reads", "python"): "42\n"} {
			href, _ := url.PathUnescape(browsertest.Eval[string](p.Tab, "document.querySelector("+browsertest.Quote(twin+" a")+`).getAttribute("href")`))
			file := filepath.Join(out, "en", href)
			dir := filepath.Dir(file)
			if filepath.Ext(file) == ".zip" {
				dir = unzip(p.t, file)
			}
			runTwin(p.t, dir, p.Text(twin+" .twin-run code"), want)
		}
	})

	step("in print and without JavaScript all are there", func(p pupil) {
		all := []string{panel("count", "python") + " .twin-name", panel("count", "sml"), "#cell-count > .cell-code", "!#cell-count .twin-tabs"}
		p.Click(tab("count", "python"))
		browsertest.Call(p.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		p.sees(all...)
		p.Scheme("light")
		browsertest.Call(p.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		p.Visit("en/first.html")
		p.sees(all...)
	})

	t.Run("the lesson's downloads carry them all", func(t *testing.T) {
		module := unzip(t, filepath.Join(out, "downloads", "en", "first.zip"))
		readme, _ := os.ReadFile(filepath.Join(module, "README.md"))
		notebook, _ := os.ReadFile(filepath.Join(out, "downloads", "en", "first.ipynb"))
		for command, want := range map[string]string{
			"cd twins/ml && poly --script count.sml":            "boards: 27\n",
			"cd twins/python && python3 reads.py < reads.stdin": "42\n",
			"cd twins/python && python3 secret.py":              "",
		} {
			if !strings.Contains(string(readme), command) || !strings.Contains(string(notebook), command) {
				t.Errorf("the README or the notebook lacks %s", command)
			}
			runTwin(t, module, command, want)
		}
		for _, text := range []string{"# <unshown> & plain", "Exception- Subscript raised", "<details><summary>Python"} {
			if !strings.Contains(string(notebook), text) {
				t.Errorf("the notebook lacks %s", text)
			}
		}
	})
}

// unzip unpacks an archive, and returns the folder in it, which has its name.
func unzip(t *testing.T, file string) string {
	t.Helper()
	archive, err := zip.OpenReader(file)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, strings.TrimSuffix(filepath.Base(file), ".zip"))
}

func runTwin(t *testing.T, dir, command, want string) {
	t.Helper()
	for _, program := range []string{"sh", "python3", "poly"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir = dir
	if got, err := cmd.CombinedOutput(); err != nil || string(got) != want {
		t.Errorf("%s printed %q, want %q: %v", command, got, want, err)
	}
}
