package playground_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

// wantCode checks both the textarea and the highlighted text beneath it.
func wantCode(t testing.TB, r reader, cell, want string) {
	t.Helper()
	equal(t, "the textarea's text", browsertest.Eval[string](r.Tab, browsertest.InCell(cell, " textarea")+".value"), want)
	equal(t, "the text shown", r.Code(cell), want)
}

// The modifiers of a key event.
const (
	alt   = 1
	shift = 8
)

// key sends one key event, with the text that it types, as a keyboard does.
func key(r reader, params input.DispatchKeyEventParams) {
	params.Type = "keyDown"
	browsertest.Call(r.Tab, input.DispatchKeyEvent, params)
}

func enter(r reader) {
	key(r, input.DispatchKeyEventParams{Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13})
}

func undo(r reader) {
	key(r, input.DispatchKeyEventParams{Commands: []string{"undo"}})
}

func TestEditor(t *testing.T) {
	r := booktest.Open(t, fixtureBook, "en/cells.html")

	r.Step("indentation", func(t *testing.T, r reader) {
		r.Edit("scratch", "for {")
		for _, line := range []string{`if f("}") {`, "break", "}", "}"} {
			enter(r)
			r.Type(line)
		}
		const code = "for {\n\tif f(\"}\") {\n\t\tbreak\n\t}\n}"
		wantCode(t, r, "scratch", code)
		r.Exec("document.activeElement.select()")
		r.Press(kb.Tab)
		wantCode(t, r, "scratch", "\tfor {\n\t\tif f(\"}\") {\n\t\t\tbreak\n\t\t}\n\t}")
		r.Press(kb.Tab, chromedp.ModifierShift)
		wantCode(t, r, "scratch", code)

		r.Edit("scratch", "if x {}")
		r.Press(kb.ArrowLeft)
		enter(r)
		r.Type("y")
		wantCode(t, r, "scratch", "if x {\n\ty\n}")
	})

	r.Step("highlighting follows the text", func(t *testing.T, r reader) {
		r.Edit("scratch", "x := \"<퀸>\" // note\n")
		r.Await("scratch", " .line .c1", "// note")
		equal(t, "the string", r.Text("#cell-scratch .line .s"), `"<퀸>"`)
		equal(t, "the number of lines", r.Count("#cell-scratch .line"), 2)
	})

	r.Step("gofmt, Reset and undo", func(t *testing.T, r reader) {
		const untidy, tidy = "func f( ){\nprintln(1+2)}\nf( )", "func f() {\n\tprintln(1 + 2)\n}\nf()"
		r.Edit("scratch", untidy)
		r.Act("scratch", "format")
		r.Await("scratch", " code", "1 + 2")
		wantCode(t, r, "scratch", tidy)
		r.Act("scratch", "reset")
		wantCode(t, r, "scratch", `fmt.Println("scratch")`)
		undo(r)
		wantCode(t, r, "scratch", tidy)
		undo(r)
		wantCode(t, r, "scratch", untidy)

		r.Act("scratch", "close")
		r.Act("scratch", "reset")
		r.Act("scratch", "undo")
		wantCode(t, r, "scratch", untidy)

		r.Edit("scratch", "x := 1\ny := := 2")
		r.Act("scratch", "format")
		r.Await("scratch", " .run-status", "Cannot format line 2")
		wantCode(t, r, "scratch", "x := 1\ny := := 2")
	})

	r.Step("a syllable is composed undisturbed", func(t *testing.T, r reader) {
		r.Edit("scratch", "\t// ")
		for _, syllable := range []string{"ㅋ", "쿠", "퀴", "퀸"} {
			browsertest.Call(r.Tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: syllable, SelectionStart: 1, SelectionEnd: 1})
			wantCode(t, r, "scratch", "\t// "+syllable)
		}
		key(r, input.DispatchKeyEventParams{Key: "Enter", WindowsVirtualKeyCode: 229, Modifiers: shift})
		r.Type("퀸")
		wantCode(t, r, "scratch", "\t// 퀸")
		equal(t, "the number of running cells", r.Count(".cell.running"), 0)

		r.Edit("scratch", "x:=1")
		key(r, input.DispatchKeyEventParams{Key: "ㄹ", Code: "KeyF", Modifiers: shift | alt})
		r.Await("scratch", " code", "x := 1")
	})

	r.Step("the keyboard gets out", func(t *testing.T, r reader) {
		r.Edit("scratch", "x")
		r.Press(kb.Escape)
		equal(t, "the focus", browsertest.Eval[string](r.Tab, "document.activeElement.textContent"), "Edit")
		for range 10 {
			r.Press(kb.Tab)
		}
		wantCode(t, r, "scratch", "x")
		equal(t, "the number of focused elements in the cell", r.Count("#cell-scratch :focus"), 0)
	})

	r.Step("the textarea lies exactly over the text, on a phone too", func(t *testing.T, r reader) {
		r.Resize(360, 740)
		r.Edit("scratch", "\tx := \"한글\"\n\t// a line that is far longer than the screen of any phone is wide, and more\n")
		equal(t, "the page's width", browsertest.Eval[int](r.Tab, "document.documentElement.scrollWidth"), 360)
		equal(t, "what differs", browsertest.Eval[string](r.Tab, `{
			const area = document.activeElement, code = area.previousElementSibling;
			const box = e => JSON.stringify(e.getBoundingClientRect());
			const [a, line] = [area, code.firstChild].map(e => getComputedStyle(e));
			[
				...["font", "lineHeight", "tabSize", "paddingLeft", "letterSpacing", "wordSpacing"].filter(p => a[p] !== line[p]),
				box(area) !== box(code) && "box",
				(area.scrollWidth > area.clientWidth || area.scrollHeight > area.clientHeight) && "overflow",
			].filter(Boolean).join()
		}`), "")
	})

	r.Step("axe finds nothing", func(t *testing.T, r reader) {
		r.Resize(1280, 900)
		r.Edit("size", "func size() int { return 5 }")
		r.Try("scratch", "x := \"unused\" // note")
		r.Check("diagonal")
		r.AwaitStale("area", "picture")
		for _, scheme := range []string{"light", "dark"} {
			r.Scheme(scheme)
			r.Axe()
		}
	})
}
