package playground_test

import (
	_ "embed"
	"net/http"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

//go:embed testdata/input.txtar
var inputBook string

func inputOf(cell string) string { return `.cell-input[data-input="` + cell + `"]` }

// editInput opens the editor of a cell's input, and replaces all its text.
func editInput(r reader, cell, text string) {
	r.Click(inputOf(cell) + ` [data-action="edit-input"]`)
	r.Wait(`document.activeElement.matches('` + inputOf(cell) + ` textarea')`)
	r.Exec("document.activeElement.select()")
	r.Type(text)
}

// downloaded returns a file of the module that a cell's button saves.
func downloaded(t *testing.T, r reader, cell, name string) string {
	t.Helper()
	_, content := download(t, r, cell)
	return zipped(t, content, cell+"/"+name)
}

func TestInputAndFiles(t *testing.T) {
	book := strings.Replace(inputBook, "RAW", "\x00\xff\r", 1)
	out := booktest.Build(t, site.Config{}, book)
	r := browsertest.NewReader(t, out)
	r.Visit("en/io.html")

	r.Step("an edited input is run, kept and reset", func(t *testing.T, r reader) {
		contains(t, r.Text(inputOf("judge")), "3 4\n<b>퀸</b>")
		contains(t, r.Run("judge"), "sum 7")
		editInput(r, "judge", "10 20")
		r.AwaitStale("judge")
		r.Await("judge", " .run-status", "the input has changed")
		r.Axe()
		r.Shots("input-editing", "#cell-judge")
		contains(t, r.Run("judge"), "sum 30")
		r.AwaitStale()
		equal(t, "the download's input", downloaded(t, r, "judge", "input.txt"), "10 20\n")
		r.Await("judge", " .run-status", "go run . < input.txt")

		r.Visit("ko/io.html")
		r.AwaitStale("judge")
		contains(t, r.Text(inputOf("judge")), "10 20")
		equal(t, "the edits with no cell", r.Count(".run-offer"), 0)
		r.Shots("input-page", "main")
		r.Act("judge", "reset-input")
		r.AwaitStale()
		r.Act("judge", "undo")
		r.AwaitStale("judge")
		r.Act("judge", "reset")
		r.AwaitStale()
		equal(t, "the stored edits", browsertest.Eval[int](r.Tab, `Object.keys(localStorage).filter(k => k.includes(":edit:")).length`), 0)
		r.Visit("en/io.html")
	})

	r.Step("an input apart runs its cell, and feeds the player", func(t *testing.T, r reader) {
		editInput(r, "count", "5")
		r.Exec(`addEventListener("boardbook:output", e => { window.record = e.detail.record })`)
		r.Start("count", func() { r.Click(inputOf("count") + ` [data-action="run"]`) })
		contains(t, r.Finish("count"), "from 5")
		contains(t, browsertest.Eval[string](r.Tab, "record().then(JSON.stringify)"), `"text":"5"`)
	})

	r.Step("a solution follows the reader's input, and a check does not", func(t *testing.T, r reader) {
		editInput(r, "double", "4")
		r.AwaitStale("double", "double-solution")
		contains(t, r.Try("double", "func double() (n int) { fmt.Scan(&n); return n + n }\nfmt.Println(double())"), "8")
		r.Check("double")
		r.Wait(`document.querySelector(".exercise.solved")`)
	})

	r.Step("an edited input goes wherever the reader's work does", func(t *testing.T, r reader) {
		const text = "7 8\n<i>여덟</i>"
		editInput(r, "judge", text)
		module := saved(r, `.downloads > a[href$=".zip"]`)
		equal(t, "the module's input", zipped(t, module, "io/judge/input.txt"), text+"\n")
		equal(t, "its solution's input", zipped(t, module, "io/double-solution/input.txt"), "4\n")
		contains(t, zipped(t, module, "io/double/testdata/check.json"), `"21\n"`)
		r.Act("judge", "share")
		r.Wait(browsertest.InCell("judge", " .share-link"))
		link := browsertest.Eval[string](r.Tab, browsertest.InCell("judge", " .share-link")+".value")

		r.Visit("en/" + myWork)
		contains(t, r.Text(`[data-work="judge.input"]`), "Input of judge", text)
		equal(t, "the notes of an older version", strings.Contains(r.Text(".work-list"), "earlier version"), false)
		r.Shots("work-input", "main")
		before, file := allRecords(r), saved(r, "[data-action=save-work]")

		r.Exec("localStorage.clear()")
		r.Open(link)
		contains(t, r.Text(".share-offer"), text)
		equal(t, "the edits that the link carries", r.Count(".share-offer pre"), 1)
		r.Shots("shared-input", "")
		r.Click("[data-action=use-shared]")
		r.AwaitStale("judge")
		contains(t, r.Text(inputOf("judge")), text)

		r.Exec("localStorage.clear()")
		r.Visit("en/" + myWork)
		loadFile(r, browsertest.Quote(string(file)))
		equal(t, "the storage", allRecords(r), before)
		r.Visit("en/io.html")
		contains(t, r.Run("judge"), "sum 15")
	})

	r.Step("files are fetched for a cell that needs them", func(t *testing.T, r reader) {
		const fetched = `performance.getEntriesByType("resource").filter(e => e.name.endsWith(".bin")).length`
		equal(t, "the files fetched so far", browsertest.Eval[int](r.Tab, fetched), 0)
		r.Host.Intercept("data/", func(w http.ResponseWriter, _ string) { _, _ = w.Write([]byte("a captive portal")) })
		r.Run("later")
		r.Await("later", " .run-status", "could not be fetched")
		r.Host.Intercept("", nil)
		r.Run("later")
		r.Await("later", " .run-status", "Done")
		contains(t, r.Output("later"), "x,y\n00ff0d0a")
		equal(t, "the download's file", downloaded(t, r, "later", "data/raw.bin"), "\x00\xff\r\n")
	})

	r.Step("an edit is offered when the author changes the input", func(t *testing.T, r reader) {
		r.Host.Publish(booktest.Build(t, site.Config{}, strings.Replace(book, "\n2\n", "\n3\n", 1)))
		r.Visit("en/io.html")
		r.Click(inputOf("count") + ` [data-action="use-mine"]`)
		contains(t, r.Run("count"), "from 5")
	})

	r.Step("from disk, it says why it cannot be edited", func(t *testing.T, r reader) {
		r.Open(browsertest.FileURL(out) + "en/io.html")
		r.Click(inputOf("count") + ` [data-action="edit-input"]`)
		contains(t, r.Text(inputOf("count")+" .run-elsewhere"), "opened from disk", "boardbook run io count")
		r.Resize(320, 640)
		equal(t, "the page's width", browsertest.Eval[int](r.Tab, "document.documentElement.scrollWidth"), 320)
	})
}
