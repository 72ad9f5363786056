package website_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

// A pupil answers the questions of testdata/questions.txtar.
type pupil struct {
	browsertest.Reader
	t *testing.T
}

// sees checks which of the elements are shown; a selector that starts with ! must exist, and be hidden.
func (p pupil) sees(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		selector, hidden := strings.CutPrefix(selector, "!")
		if browsertest.Eval[bool](p.Tab, "document.querySelector("+browsertest.Quote(selector)+").checkVisibility()") == hidden {
			p.t.Errorf("%s: hidden is %t, want %t", selector, !hidden, hidden)
		}
	}
}

func (p pupil) told(id, verdict string) {
	p.t.Helper()
	if got := p.Text("#" + id + " .question-verdict"); !strings.HasPrefix(got, verdict) {
		p.t.Errorf("%s: the verdict is %q, want %q", id, got, verdict)
	}
}

// stored checks a JavaScript expression about the record r of a question.
func (p pupil) stored(id, expression string) {
	p.t.Helper()
	record := browsertest.Eval[string](p.Tab, `localStorage["boardbook:answer:quiz:ask:`+id+`"] ?? "null"`)
	if !browsertest.Eval[bool](p.Tab, "(r => "+expression+")("+record+")") {
		p.t.Errorf("%s is false of %s", expression, record)
	}
}

func (p pupil) guess(cell, text string) {
	p.t.Helper()
	p.Click("#predict-" + cell + " input")
	p.Exec("document.activeElement.select()")
	p.Type(text)
	p.Press(kb.Enter)
}

func why(question, letter string) string {
	return fmt.Sprintf("#%s .question-choice:has([value=%s]) .choice-verdict", question, letter)
}

func TestQuestionsAndPredictions(t *testing.T) {
	archive, err := os.ReadFile("testdata/questions.txtar")
	if err != nil {
		t.Fatal(err)
	}
	dir := booktest.Build(t, site.Config{NoPlayground: true}, string(archive))
	reader := browsertest.NewReader(t, dir)
	step := func(name string, test func(p pupil)) {
		reader.Step(name, func(t *testing.T, r browsertest.Reader) {
			r.Visit("en/index.html")
			r.Exec("localStorage.clear()")
			r.Visit("en/ask.html")
			test(pupil{r, t})
		})
	}
	step("one right choice, by keyboard", oneRightChoice)
	step("several right choices", severalRightChoices)
	step("a prediction", aPrediction)
	step("ways into held text", waysIntoHeldText)
	step("another tab, and an older question", otherRecords)
	t.Run("in the notebook", func(t *testing.T) { inTheNotebook(t, dir) })
	step("from disk", func(p pupil) {
		p.Open(browsertest.FileURL(dir) + "en/ask.html")
		p.guess("rows", "1,3,0,2")
		p.Open(browsertest.FileURL(dir) + "en/ask.html")
		p.told("predict-rows", "Correct!")
	})
	step("in print", func(p pupil) {
		browsertest.Call(p.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		defer p.Scheme("light")
		p.sees("#cell-count .cell-output", ".held", "!.held-notice", "!.prediction form", "!.question .why", "!.question-actions")
	})
	step("before the script has run", func(p pupil) {
		p.Exec(`fetch(location.href).then(r => r.text()).then(page => new Promise(loaded => {
			const frame = Object.assign(document.createElement("iframe"), {srcdoc: page.replace(/<script defer.*?<\/script>/g, ""), onload: loaded});
			document.body.append(frame);
		})).then(() => {})`)
		if text := browsertest.Eval[string](p.Tab, "frames[0].document.body.innerText"); !strings.Contains(text, "12×12") ||
			strings.Contains(text, "14,200") || strings.Contains(text, "7100") || strings.Contains(text, "Right.") {
			p.t.Errorf("the page shows:\n%s", text)
		}
	})
	step("without JavaScript", func(p pupil) {
		browsertest.Call(p.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		p.Visit("en/ask.html")
		p.sees("#cell-count .cell-output", ".held", "!.held-notice", "!.prediction form", "!"+why("clear", "A"), "!.question-actions")
		p.Click("#clear summary")
		p.sees(why("clear", "A"), "!"+why("clear", "B"))
	})
}

func oneRightChoice(p pupil) {
	p.sees("!#clear .why", "!#clear > .why")
	p.Axe()
	p.Shots("unanswered", "article")
	p.Click("#clear .primary")
	p.told("clear", "Choose an answer")
	p.stored("clear", "r === null")

	p.Exec(`document.querySelector("#clear input").focus()`)
	p.Press(" " + kb.Enter)
	p.told("clear", "Not yet. Read why, and try again. A: Not right. The flags take")
	p.sees(why("clear", "A"), "!"+why("clear", "B"), "!"+why("clear", "C"), "!#clear > .why")
	p.Press(kb.ArrowDown)
	p.sees("!" + why("clear", "B"))
	p.Press(kb.Enter)
	p.told("clear", "Correct!")
	p.sees(why("clear", "B"), why("clear", "C"), "#clear > .why")
	p.stored("clear", `r.version === 1 && r.right && r.last.letters === "B" && !r.first.right && r.first.text === "To save memory, as there are 4 flags."`)
	p.Axe()
	p.Shots("answered", "#clear")

	p.Visit("ko/ask.html")
	p.told("clear", "정답입니다!")
	p.Click("#clear .question-actions .quiet")
	p.sees("!" + why("clear", "B"))
	p.stored("clear", `!r.right && r.last === null && r.first.letters === "A" && r.earlier.length === 0`)
}

func severalRightChoices(p pupil) {
	const id = "question-questions-2"
	for _, step := range [][2]string{{"A", "Right so far"}, {"B", "Not yet"}, {"C", "Not yet"}, {"B", "Correct!"}} {
		p.Click("#" + id + " label:has([value=" + step[0] + "])")
		p.Click("#" + id + " .primary")
		p.told(id, step[1])
	}
	p.stored(id, `r.right && r.last.text === "2; 4"`)
}

func aPrediction(p pupil) {
	p.sees("!#cell-count .cell-output", "!#cell-later", ".held-notice", "#cell-rows .cell-code", "!#cell-rows .cell-player", "#end")
	p.guess("count", "many")
	p.told("predict-count", "Type one number")
	p.guess("count", "14000")
	p.told("predict-count", "Not quite. Your prediction: 14000 · The answer: 14,200")
	p.sees("#cell-count .cell-output", "#cell-later", "!.held-notice", "!#cell-rows .cell-output", ".question-verdict:focus")
	p.Click("#predict-count > .quiet")
	p.sees("!#cell-later")
	p.guess("count", "14 200")
	p.stored("predict-count", `r.right && r.first.text === "14000"`)

	p.Click("#predict-rows form [type=button]")
	p.told("predict-rows", "The answer: [1 3 0 2]")
	p.sees("#cell-rows .cell-player")
	p.stored("predict-rows", `!r.right && r.first === null && r.last.text === ""`)
	p.guess("hidden", "False")
	p.Axe()

	p.Click("#clear label")
	p.Click("#clear .primary")
	p.Visit("ko/ask.html")
	p.told("predict-count", "맞혔습니다!")
	p.sees("#cell-later")
	p.Shots("korean", "article")
	p.Resize(320, 600)
	defer p.Resize(1280, 800)
	if browsertest.Eval[bool](p.Tab, "document.documentElement.scrollWidth > innerWidth") {
		p.t.Error("the page scrolls sideways")
	}
}

func waysIntoHeldText(p pupil) {
	const inView = `(box => box.height > 0 && box.top >= 0 && box.top < innerHeight)(document.querySelector("%s").getBoundingClientRect())`
	p.Click(`article p > a[href="#cell-later"]`)
	p.Wait(fmt.Sprintf(inView, "#cell-later"))
	p.Wait(`document.querySelector("#cell-count.revealed")`)
	p.sees("#predict-count form")
	p.stored("predict-count", "r === null")

	p.Visit("ko/ask.html#cell-later")
	p.Wait(fmt.Sprintf(inView, "#cell-later"))

	p.Visit("en/index.html")
	p.Press("/")
	p.Type("zebra")
	p.Wait(`document.querySelector(".search-status").textContent.includes("zebra")`) // nothing is found
	p.Exec("document.activeElement.select()")
	p.Type("walrus")
	p.Click(".search-results a")
	p.Wait(fmt.Sprintf(inView, "#after-predict-count"))
}

func otherRecords(p pupil) {
	const old = `{version: 1, stamp: "old", right: true, first: {text: "Gone", letters: "C", right: true}, last: {text: "Gone", letters: "C", right: true}}`
	p.Exec(`localStorage["boardbook:answer:quiz:ask:clear"] = JSON.stringify(` + old + `)`)
	p.Exec(`localStorage["boardbook:answer:quiz:ask:predict-count"] = '{"version":2}'`)
	p.Visit("en/ask.html")
	p.sees("!#clear .why")

	// A frame hears of changes to storage as another tab does.
	p.Exec(`document.body.append(Object.assign(document.createElement("iframe"), {src: "../ko/ask.html"}))`)
	p.Wait(`frames[0].document.querySelector("#clear[data-state]")`)
	p.Click("#clear label")
	p.Click("#clear .primary")
	p.Wait(`frames[0].document.querySelector("#clear[data-state=wrong] [value=A]:checked")`)
	p.stored("clear", `r.first.letters === "A" && r.earlier.length === 1 && r.earlier[0].first.text === "Gone"`)

	p.guess("count", "14200")
	p.told("predict-count", "Correct! The answer: 14,200 This browser could not save")
	p.stored("predict-count", "r.version === 2")
}

func inTheNotebook(t *testing.T, dir string) {
	data, err := os.ReadFile(filepath.Join(dir, "downloads", "en", "ask.ipynb"))
	if err != nil {
		t.Fatal(err)
	}
	var notebook struct {
		Cells []struct {
			Source   []string
			Metadata struct{ Collapsed bool }
		}
	}
	if err := json.Unmarshal(data, &notebook); err != nil {
		t.Fatal(err)
	}
	var text string
	for _, cell := range notebook.Cells {
		text += fmt.Sprintf("\n(collapsed: %t)\n%s", cell.Metadata.Collapsed, strings.Join(cell.Source, ""))
	}
	for _, want := range []string{
		"> - **A.** To save memory, as there are 4 flags.\n",
		"<details><summary>Answer</summary>\n> \n> - **A.** Not right.\n>   \n>   The flags take",
		"(collapsed: true)\nimport \"fmt\"",
		"board have?\n> \n> <details><summary>Answer</summary>\n> \n> 14,200\n> \n> </details>\n\nThere are 14,200",
		"fmt.Println(count / 2)",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the notebook lacks %q:%s", want, text)
		}
	}
}
