package browsertest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A Reader uses a book in a browser, with the mouse and the keyboard. Its
// methods name a cell by its id.
type Reader struct {
	*Tab
	Host *Host
}

// NewReader starts a browser, and a host for the site in a folder.
func NewReader(t testing.TB, dir string) Reader {
	t.Helper()
	host := NewHost(t, dir) // first, so that it stops after the browser
	r := Reader{New(t), host}
	r.Timeout = 3 * time.Minute
	return r
}

// For returns the same reader, reporting to a subtest.
func (r Reader) For(t testing.TB) Reader {
	return Reader{r.Tab.For(t), r.Host}
}

// Step runs a subtest in the same page, where the compiler is loaded already.
func (r Reader) Step(name string, test func(t *testing.T, r Reader)) {
	r.t.(*testing.T).Run(name, func(t *testing.T) { test(t, r.For(t)) })
}

// Visit opens a page of the site, such as "en/queens.html".
func (r Reader) Visit(page string) {
	r.t.Helper()
	r.Open(r.Host.URL + page)
}

// Quote returns a JavaScript string that holds the text.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

// InCell returns JavaScript for the first element that matches a selector in a cell.
func InCell(cell, selector string) string {
	return fmt.Sprintf("document.querySelector(%s)", Quote("#cell-"+cell+selector))
}

// Act clicks the button of a cell that has the given data-action, such as "stop".
// A page that is restoring edits can move the button between the aim and the
// click. That click is kept from the page, and made again.
func (r Reader) Act(cell, action string) {
	r.t.Helper()
	button := fmt.Sprintf(`#cell-%s [data-action="%s"]`, cell, action)
	for range 3 {
		r.Wait(query(button) + "?.checkVisibility()")
		r.Exec(`window.missed = false; addEventListener("click", event => {
			if (missed = !event.target.closest(` + Quote(button) + `)) { event.preventDefault(); event.stopImmediatePropagation() }
		}, {capture: true, once: true})`)
		r.Click(button)
		if missed, _ := try(r.Tab, chromedp.Evaluate[bool]("window.missed === true")); !missed { // a hit may start a reload
			return
		}
	}
	r.t.Fatalf("three clicks missed %s", button)
}

// Edit opens the editor, and replaces all its text.
func (r Reader) Edit(cell, code string) {
	r.t.Helper()
	r.Act(cell, "edit")
	r.Wait(InCell(cell, " textarea:focus"))
	r.Exec(InCell(cell, " textarea") + ".select()")
	r.Type(code)
}

// Start presses a button that runs the cell, and waits until the run has begun.
func (r Reader) Start(cell string, press func()) {
	r.t.Helper()
	r.Exec(fmt.Sprintf(`{
		const cell = %s, observer = new MutationObserver(() => {
			if (cell.matches(".running")) { window.begun = true; observer.disconnect(); }
		});
		window.begun = false;
		observer.observe(cell, {attributeFilter: ["class"]});
	}`, InCell(cell, "")))
	press()
	r.Wait("window.begun")
}

// Finish waits for the end of a cell's run, and returns the text of its output.
func (r Reader) Finish(cell string) string {
	r.t.Helper()
	r.Wait(InCell(cell, ":not(.running)"))
	return r.Output(cell)
}

// Run presses a cell's Run button, and returns the text of the output.
func (r Reader) Run(cell string) string {
	r.t.Helper()
	r.Start(cell, func() { r.Act(cell, "run") })
	return r.Finish(cell)
}

// Check presses an exercise's Check button, and returns the text of the output.
func (r Reader) Check(cell string) string {
	r.t.Helper()
	r.Start(cell, func() { r.Act(cell, "check") })
	return r.Finish(cell)
}

// Try runs code in a cell with Shift+Enter, and returns the text of the output.
func (r Reader) Try(cell, code string) string {
	r.t.Helper()
	r.Launch(cell, code)
	return r.Finish(cell)
}

// Launch is [Reader.Try] without the wait for the end.
func (r Reader) Launch(cell, code string) {
	r.t.Helper()
	r.Edit(cell, code)
	r.Start(cell, func() {
		const shift = 8
		Call(r.Tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, Modifiers: shift,
		})
	})
}

// Output returns the text of a cell's output.
func (r Reader) Output(cell string) string {
	r.t.Helper()
	return r.Text("#cell-" + cell + " .cell-output")
}

// Code returns the code that the cell shows.
func (r Reader) Code(cell string) string {
	r.t.Helper()
	return strings.TrimSuffix(r.Text("#cell-"+cell+" .cell-code code"), "\n")
}

// Await waits until an element of a cell contains the text.
func (r Reader) Await(cell, selector, text string) {
	r.t.Helper()
	r.Wait(InCell(cell, selector) + ".textContent.includes(" + Quote(text) + ")")
}

// AwaitStale waits until just these cells are marked stale.
func (r Reader) AwaitStale(cells ...string) {
	r.t.Helper()
	r.Wait(`[...document.querySelectorAll(".cell.stale")].map(c => c.dataset.cell).join() === ` + Quote(strings.Join(cells, ",")))
}
