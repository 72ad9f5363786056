package playground_test

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	_ "embed"
	"encoding/base64"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
	"example.com/boardbook/site/internal/read/lesson"
)

// savedWork is a file of version 1, which every later edition must load. Never change it.
//
//go:embed testdata/work-1.json
var savedWork string

const myWork = "my~work.html"

func workBook(t testing.TB, config site.Config) string {
	t.Helper()
	question := "> [!QUESTION] %s {#even}\n> - [ ] 3\n>\n>   No.\n> - [x] 4\n>\n>   Yes.\n\n## "
	book := strings.NewReplacer(
		"## Steps", fmt.Sprintf(question, "Which `n` is even?")+"Steps",
		"## 단계", fmt.Sprintf(question, "어느 것이 짝수입니까?")+"단계",
	).Replace(fixtureBook)
	return booktest.Build(t, config, book+"-- lessons/book.yaml --\nid: fixture\nlanguages: [en, ko]\n")
}

// loadFile chooses a file, given as JavaScript for its content, and returns what the page says.
func loadFile(r reader, content string) string {
	r.Wait(`document.querySelector(".work-list section")`)
	r.Exec(`{
		document.querySelector(".work-status").textContent = "";
		const chosen = new DataTransfer(), picker = document.querySelector("input[type=file]");
		chosen.items.add(new File([` + content + `], "work.json"));
		picker.files = chosen.files;
		picker.dispatchEvent(new Event("change"));
	}`)
	return r.Text(".work-status:not(:empty)")
}

// saved clicks something, and returns the file that the page then makes.
func saved(r reader, selector string) []byte {
	r.Exec(`window.saved = null; onclick = e => {
		if (!e.target.href?.startsWith("blob:")) return;
		e.preventDefault();
		fetch(e.target.href).then(r => r.arrayBuffer()).then(data => { window.saved = [...new Uint8Array(data)] });
	};0`)
	r.Click(selector)
	r.Wait("window.saved")
	var content []byte
	for _, b := range browsertest.Eval[[]int](r.Tab, "saved") {
		content = append(content, byte(b))
	}
	return content
}

// zipped returns one file of an archive.
func zipped(t *testing.T, content []byte, name string) string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	data, err := fs.ReadFile(archive, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func allRecords(r reader) string {
	return browsertest.Eval[string](r.Tab, `JSON.stringify(Object.entries(localStorage).filter(([k]) => k.startsWith("boardbook:")).sort())`)
}

func onPaper(r reader, look func()) {
	browsertest.Call(r.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	defer browsertest.Call(r.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	look()
}

func TestNoLessonCanTakeTheAddressOfMyWork(t *testing.T) {
	if lesson.CheckSlug(strings.TrimSuffix(myWork, ".html")) == nil {
		t.Error("a lesson may have the slug")
	}
}

func TestMyWork(t *testing.T) {
	dir := workBook(t, site.Config{NoPlayground: true})
	r := browsertest.NewReader(t, dir)
	sample := browsertest.Quote(savedWork)
	await := func(r reader, selector, text string) {
		r.Wait("document.querySelector(" + browsertest.Quote(selector) + ")?.textContent.includes(" + browsertest.Quote(text) + ")")
	}

	r.Step("counts an answer, and loads version 1", func(t *testing.T, r reader) {
		r.Visit("en/cells.html")
		r.Click("#even input[value=B]")
		r.Click("#even button")
		await(r, ".contents .tally", "1 of 2 done")
		r.Click(".contents .my-work")
		await(r, "[data-work=even]", "B. 4 Right")
		equal(t, "the code in the title", r.Text("[data-work=even] h3 code"), "n")
		contains(t, r.Text("[data-work=diagonal]"), "Fill the diagonal", "Not started")

		contains(t, loadFile(r, sample), "New here: 6", "yours: 1")
		await(r, "[data-work=diagonal]", "Has passed its checkfunc diagonal")
		contains(t, r.Text(".work-list"), "<b>내 답</b>", "2 of 2 done", "no cell", "left the book", "92 Right", "64 Not right", "a kind to come")
		before := allRecords(r)
		contains(t, loadFile(r, `"\uFEFF" + `+sample), "already here")
		equal(t, "the storage after a second load", allRecords(r), before)
	})

	r.Step("keeps both of two answers", func(t *testing.T, r reader) {
		other := browsertest.Quote(strings.Replace(savedWork, "내 답", "another", 1))
		contains(t, loadFile(r, other), "New here: 0", "yours: 1")
		await(r, "[data-work=diagonal] .work-spare", "another")
		contains(t, r.Text("[data-work=diagonal] > pre"), "내 답")
		r.Axe()
		r.Shots("work-en", "main")
		r.Click("[data-work=diagonal] [data-action=use-spare]")
		await(r, "[data-work=diagonal] > pre", "another")
		contains(t, r.Text("[data-work=diagonal] .work-spare"), "내 답")
		contains(t, loadFile(r, other), "already here")
		contains(t, loadFile(r, sample), "already here")
	})

	r.Step("prints", func(t *testing.T, r reader) {
		onPaper(r, func() {
			text := browsertest.Eval[string](r.Tab, "document.body.innerText")
			contains(t, text, "Name", "another", "Which n is even?")
			equal(t, "buttons on paper", strings.Contains(text, "Save to a file"), false)
		})
		if dir := os.Getenv("BOARDBOOK_SHOTS"); dir != "" {
			pdf := browsertest.Call(r.Tab, page.PrintToPDF, page.PrintToPDFParams{}).Data
			equal(t, "the error", os.WriteFile(filepath.Join(dir, "work.pdf"), pdf, 0o666), nil)
		}
	})

	r.Step("refuses a bad file, and changes nothing", func(t *testing.T, r reader) {
		before := allRecords(r)
		fresh := strings.ReplaceAll(savedWork, `"cells"`, `"fresh"`)
		with := func(old, text string) string { return browsertest.Quote(strings.Replace(fresh, old, text, 1)) }
		for content, reason := range map[string]string{
			`""`:                                    "damaged",
			browsertest.Quote(fresh[:len(fresh)/2]): "damaged",
			with(`"id": "removed"`, `"id": 7`):      "damaged",
			`"[1]"`:                                 "not a file that",
			with(`"fixture"`, `"<i>other</i>"`):     "another book, “<i>other</i>”",
			with(`"version": 1`, `"version": 2`):    "newer edition",
			with(`{"version": 1}`, `{"version":2}`): "newer edition",
			"new ArrayBuffer(21e6)":                 "larger than 20 MB",
			sample + `.replaceAll('"cells"', '"fresh"').replace("to come", "x".repeat(6e6))`: "storage is full",
		} {
			contains(t, loadFile(r, content), reason, "Nothing was changed")
			equal(t, "the storage", allRecords(r), before)
		}
	})

	r.Step("moves whole to a page on disk", func(t *testing.T, r reader) {
		before, file := allRecords(r), saved(r, "[data-action=save-work]")
		r.Open("file://" + dir + "/ko/" + myWork)
		loadFile(r, browsertest.Quote(string(file)))
		await(r, ".work-list", "2개 중 2개 완료")
		contains(t, r.Text(".work-list"), "another", "내 답", "before Reset")
		key := `"boardbook:answer:fixture:cells:even"`
		contains(t, before, key)
		contains(t, allRecords(r), key)
		r.Resize(320, 700)
		defer r.Resize(1280, 900)
		equal(t, "the page's width", browsertest.Eval[bool](r.Tab, "document.documentElement.scrollWidth <= 320"), true)
		r.Axe()
		r.Shots("work-ko", "main")
	})

	r.Step("shows on the home page, and says when the module lacks it", func(t *testing.T, r reader) {
		r.Visit("en/index.html")
		await(r, ".cards .tally", "2 of 2 done")
		r.Axe()
		r.Shots("work-home", "main")
		equal(t, "the links to My work", r.Count(`main a[href="`+myWork+`"]`), 1)
		r.Visit("en/cells.html")
		await(r, ".contents .tally", "2/2")
		r.Click(`.downloads a[href$=".zip"]`)
		await(r, ".module-status", "cannot be put into the module")
		r.Axe()
		r.Shots("work-lesson", "")
	})

	r.Step("without JavaScript, says where the work is", func(t *testing.T, r reader) {
		browsertest.Call(r.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		r.Visit("en/cells.html")
		r.Click(".contents .my-work")
		r.Wait(`document.querySelector(".work-note")?.checkVisibility()`)
		contains(t, r.Text(".work-note"), "Turn JavaScript on")
		equal(t, "the buttons that would do nothing", r.Count("main button"), 0)
		r.Shots("work-no-script", "")
	})
}

// fragment returns the end of a link that carries JSON.
func fragment(t testing.TB, json string) string {
	t.Helper()
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if _, err := w.Write([]byte(json)); err != nil || w.Close() != nil {
		t.Fatal("cannot compress")
	}
	return "#share=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestWorkInALesson(t *testing.T) {
	r := browsertest.NewReader(t, workBook(t, site.Config{}))
	r.Visit("en/cells.html")
	const size, area = "func size() int { return 9 } // <img src=x>", "import \"fmt\"\n\narea := size() + 1\nfmt.Println(area)"
	r.Edit("size", size)
	r.Edit("area", area)
	r.Edit("diagonal", "func diagonal(n int) []int { return make([]int, n) }")
	r.Edit("countdown", "func down(n int) {}\n\ndown(5)")

	r.Step("an old result is marked on paper and in a player", func(_ *testing.T, r reader) {
		onPaper(r, func() {
			r.Wait(browsertest.InCell("area", " .outdated-print") + ".checkVisibility()")
			r.Wait("!" + browsertest.InCell("scratch", " .outdated-print") + ".checkVisibility()")
		})
		r.Click("#cell-countdown .player-launcher button")
		r.Wait(browsertest.InCell("countdown", " .outdated-player") + ".checkVisibility()")
		r.Shots("outdated", "#cell-countdown")
	})

	r.Step("the module holds the edits", func(t *testing.T, r reader) {
		content := saved(r, `.downloads > a[href$=".zip"]`)
		archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		if err != nil {
			t.Fatal(err)
		}
		dir := t.TempDir()
		equal(t, "the error", os.CopyFS(dir, archive), nil)
		equal(t, "the output", runOffline(t, filepath.Join(dir, "cells"), "./area"), "10")
		for name, text := range map[string]string{"README.md": "# Cells", "diagonal/README.md": "diagonal", "diagonal/main.go": "make([]int, n)"} {
			data, _ := fs.ReadFile(archive, "cells/"+name)
			contains(t, string(data), text)
		}
	})

	r.Step("the module waits for its script, or says that it failed", func(t *testing.T, r reader) {
		const button = `.downloads > a[href$=".zip"]`
		r.Host.Intercept("assets/progress", func(w http.ResponseWriter, _ string) { w.WriteHeader(http.StatusBadGateway) })
		r.Visit("en/cells.html")
		r.Host.Fetched()
		r.Click(button)
		r.Wait(`document.querySelector(".module-status a")`)
		contains(t, r.Text(".module-status"), "nothing was saved", "without my edits")
		equal(t, "the modules fetched", len(r.Host.Fetched(".zip")), 0)
		r.Host.Intercept("", nil)
		contains(t, zipped(t, saved(r, button), "cells/size/main.go"), "return 9")
	})

	var link string
	r.Step("Share makes a link", func(_ *testing.T, r reader) {
		r.Edit("scratch", "println(1)")
		r.Act("area", "share")
		r.Wait(browsertest.InCell("area", " .share-link"))
		link = browsertest.Eval[string](r.Tab, browsertest.InCell("area", " .share-link")+".value")
		r.Shots("share", "#cell-area")
		r.Axe()
	})

	r.Step("a double click on Reset loses nothing", func(t *testing.T, r reader) {
		r.Exec(`{ const reset = ` + browsertest.InCell("size", " [data-action=reset]") + `; reset.click(); reset.click() }`)
		r.Act("size", "undo")
		wantCode(t, r, "size", size)
		r.Act("size", "reset")
		r.Visit("en/cells.html")
		contains(t, r.Text("#cell-size .run-offer"), "You reset this", size)
		r.Act("size", "use-mine")
		wantCode(t, r, "size", size)
	})

	r.Step("the link offers its code", func(t *testing.T, r reader) {
		const mine = "func size() int { return 2 }"
		r.Edit("size", mine)
		r.Visit("en/index.html")
		r.Open(link)
		contains(t, r.Text(".share-offer"), size, area)
		equal(t, "the edits that it carries", r.Count(".share-offer pre"), 2)
		r.Await("size", " code", mine)
		r.Axe()
		r.Shots("shared", "")
		r.Click("[data-action=use-shared]")
		r.Await("size", " .cell-code code", size)
		contains(t, r.Text("#cell-size .run-offer"), mine)
		contains(t, r.Output("area"), "area 16")
		equal(t, "the images made of code", r.Count("img[src=x]"), 0)
	})

	r.Step("a bad link is explained", func(t *testing.T, r reader) {
		whole := fragment(t, `{"version":1,"cell":"size","edits":{"size":"x"}}`)
		for hash, reason := range map[string]string{
			whole[:len(whole)-3]: "cut short",
			"#share=%":           "cut short",
			fragment(t, `{"version":1,"cell":"size","edits":{"size":1}}`): "cut short",
			fragment(t, `{"version":2}`):                                  "newer edition",
			fragment(t, strings.Repeat(" ", 5e6)):                         "too much",
			"#share=" + strings.Repeat("A", 40_000):                       "too much",
		} {
			r.Exec("void (location.hash = " + browsertest.Quote(hash) + ")")
			contains(t, r.Text(".share-offer [role=alert]"), reason)
			r.Click("[data-action=close-shared]")
		}
	})
}
