package playground_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/boardbook/site/internal/browsertest"
)

// wantCode checks both the textarea and the highlighted text beneath it.
func (r reader) wantCode(cell, want string) {
	r.t.Helper()
	equal(r.t, "the textarea's text", browsertest.Eval[string](r.Tab, js(cell, " textarea")+".value"), want)
	equal(r.t, "the text shown", r.code(cell), want)
}

// The modifiers of a key event.
const (
	alt   = 1
	shift = 8
)

// key sends one key event, with the text that it types, as a keyboard does.
func (r reader) key(params input.DispatchKeyEventParams) {
	r.t.Helper()
	params.Type = "keyDown"
	browsertest.Call(r.Tab, input.DispatchKeyEvent, params)
}

func (r reader) enter() {
	r.t.Helper()
	r.key(input.DispatchKeyEventParams{Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13})
}

func (r reader) undo() {
	r.t.Helper()
	r.key(input.DispatchKeyEventParams{Commands: []string{"undo"}})
}

func TestEditor(t *testing.T) {
	r := newReader(t, fixture(t))
	r.visit("en/cells.html")

	r.step("indentation", func(t *testing.T, r reader) {
		r.edit("scratch", "for {")
		for _, line := range []string{`if f("}") {`, "break", "}", "}"} {
			r.enter()
			r.Type(line)
		}
		const code = "for {\n\tif f(\"}\") {\n\t\tbreak\n\t}\n}"
		r.wantCode("scratch", code)
		r.Exec("document.activeElement.select()")
		r.Press(kb.Tab)
		r.wantCode("scratch", "\tfor {\n\t\tif f(\"}\") {\n\t\t\tbreak\n\t\t}\n\t}")
		r.Press(kb.Tab, chromedp.ModifierShift)
		r.wantCode("scratch", code)

		r.edit("scratch", "if x {}")
		r.Press(kb.ArrowLeft)
		r.enter()
		r.Type("y")
		r.wantCode("scratch", "if x {\n\ty\n}")
	})

	r.step("highlighting follows the text", func(t *testing.T, r reader) {
		r.edit("scratch", "x := \"<퀸>\" // note\n")
		r.await("scratch", " .line .c1", "// note")
		equal(t, "the string", r.Text("#cell-scratch .line .s"), `"<퀸>"`)
		equal(t, "the number of lines", r.Count("#cell-scratch .line"), 2)
	})

	r.step("gofmt, Reset and undo", func(t *testing.T, r reader) {
		const untidy, tidy = "func f( ){\nprintln(1+2)}\nf( )", "func f() {\n\tprintln(1 + 2)\n}\nf()"
		r.edit("scratch", untidy)
		r.press("scratch", "format")
		r.await("scratch", " code", "1 + 2")
		r.wantCode("scratch", tidy)
		r.press("scratch", "reset")
		r.wantCode("scratch", `fmt.Println("scratch")`)
		r.undo()
		r.wantCode("scratch", tidy)
		r.undo()
		r.wantCode("scratch", untidy)

		r.press("scratch", "close")
		r.press("scratch", "reset")
		r.press("scratch", "undo")
		r.wantCode("scratch", untidy)

		r.edit("scratch", "x := 1\ny := := 2")
		r.press("scratch", "format")
		r.await("scratch", " .run-status", "Cannot format line 2")
		r.wantCode("scratch", "x := 1\ny := := 2")
	})

	r.step("a syllable is composed undisturbed", func(t *testing.T, r reader) {
		r.edit("scratch", "\t// ")
		for _, syllable := range []string{"ㅋ", "쿠", "퀴", "퀸"} {
			browsertest.Call(r.Tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: syllable, SelectionStart: 1, SelectionEnd: 1})
			r.wantCode("scratch", "\t// "+syllable)
		}
		r.key(input.DispatchKeyEventParams{Key: "Enter", WindowsVirtualKeyCode: 229, Modifiers: shift})
		r.Type("퀸")
		r.wantCode("scratch", "\t// 퀸")
		equal(t, "the number of running cells", r.Count(".cell.running"), 0)

		r.edit("scratch", "x:=1")
		r.key(input.DispatchKeyEventParams{Key: "ㄹ", Code: "KeyF", Modifiers: shift | alt})
		r.await("scratch", " code", "x := 1")
	})

	r.step("the keyboard gets out", func(t *testing.T, r reader) {
		r.edit("scratch", "x")
		r.Press(kb.Escape)
		equal(t, "the focus", browsertest.Eval[string](r.Tab, "document.activeElement.textContent"), "Edit")
		for range 10 {
			r.Press(kb.Tab)
		}
		r.wantCode("scratch", "x")
		equal(t, "the number of focused elements in the cell", r.Count("#cell-scratch :focus"), 0)
	})

	r.step("the textarea lies exactly over the text, on a phone too", func(t *testing.T, r reader) {
		r.Resize(360, 740)
		r.edit("scratch", "\tx := \"한글\"\n\t// a line that is far longer than the screen of any phone is wide, and more\n")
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

	r.step("axe finds nothing", func(t *testing.T, r reader) {
		r.Resize(1280, 900)
		r.edit("size", "func size() int { return 5 }")
		r.try("scratch", "x := \"unused\" // note")
		r.do("diagonal", "check")
		r.awaitStale("area", "picture")
		for _, scheme := range []string{"light", "dark"} {
			r.Scheme(scheme)
			r.Axe()
		}
	})
}
