package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Run runs a chromedp action and returns its value.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	value, err := try(tab, action)
	if err != nil {
		tab.t.Fatal(err)
	}
	return value
}

func try[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.Ctx, tab.Timeout)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return Run(tab, func(ctx context.Context, _ *chromedp.Target) (R, error) {
		return chromedp.Call(ctx, command, params)
	})
}

// Eval returns the value of a JavaScript expression, awaiting it if it is a promise.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	value, err := try(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		tab.t.Fatalf("%.300s: %v", expression, err)
	}
	return value
}

// Do runs chromedp actions in order.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	Run(tab, chromedp.Steps(actions...))
}

// Exec runs JavaScript for its effect.
func (tab *Tab) Exec(script string) {
	tab.t.Helper()
	Eval[chromedp.Void](tab, script)
}

// Open loads a page and waits for its load event.
func (tab *Tab) Open(url string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(url))
}

// Wait waits until a JavaScript expression is truthy. It outlasts a navigation.
func (tab *Tab) Wait(expression string) {
	tab.t.Helper()
	for deadline := time.Now().Add(tab.Timeout); ; time.Sleep(20 * time.Millisecond) {
		ok, err := try(tab, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if ok {
			return
		}
		if time.Now().After(deadline) {
			tab.t.Fatalf("still false after %v: %s (last error: %v)", tab.Timeout, expression, err)
		}
	}
}

// query returns JavaScript for the first element that a CSS selector matches.
func query(selector string) string {
	return "document.querySelector(" + strconv.Quote(selector) + ")"
}

// Text waits for an element and returns its text content.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	tab.Wait(query(selector))
	return Eval[string](tab, query(selector)+".textContent")
}

// Count returns how many elements a CSS selector matches.
func (tab *Tab) Count(selector string) int {
	tab.t.Helper()
	return Eval[int](tab, "document.querySelectorAll("+strconv.Quote(selector)+").length")
}

// Click waits for an element to show, scrolls to it if need be, and clicks its middle with the mouse.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Wait(query(selector) + "?.checkVisibility()")
	at := Eval[[]float64](tab, `(e => {
		const middle = () => (box => [box.x + box.width/2, box.y + box.height/2])(e.getClientRects()[0]);
		if (!e.contains(document.elementFromPoint(...middle()))) e.scrollIntoView({block: "center", behavior: "instant"});
		return middle();
	})(`+query(selector)+")")
	tab.Do(chromedp.MouseClickXY(at[0], at[1]))
}

// Press presses keys, one for each rune; package chromedp/kb names the special ones.
func (tab *Tab) Press(keys string, modifiers ...chromedp.Modifier) {
	tab.t.Helper()
	tab.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// Type inserts text at the focus, as an input method does when it commits.
func (tab *Tab) Type(text string) {
	tab.t.Helper()
	Call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// Resize sets the size of the viewport, in CSS pixels.
func (tab *Tab) Resize(width, height int) {
	tab.t.Helper()
	tab.Do(chromedp.EmulateViewport(int64(width), int64(height)))
}

// Prefer sets the reader's preference for one media feature, such as
// "prefers-reduced-motion", and returns the others to their defaults.
func (tab *Tab) Prefer(feature, value string) {
	tab.t.Helper()
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: feature, Value: value}},
	})
}

// Scheme sets the system's colour scheme: "light" or "dark".
func (tab *Tab) Scheme(scheme string) {
	tab.t.Helper()
	tab.Prefer("prefers-color-scheme", scheme)
}

// Screenshot saves a PNG of an element or, with no selector, of the viewport.
func (tab *Tab) Screenshot(file, selector string) {
	tab.t.Helper()
	var params page.CaptureScreenshotParams
	if selector != "" {
		box := Eval[page.Viewport](tab, fmt.Sprintf(
			`(b => ({x: b.x + scrollX, y: b.y + scrollY, width: b.width, height: b.height, scale: 1}))(%s.getBoundingClientRect())`,
			query(selector)))
		params = page.CaptureScreenshotParams{Clip: &box, CaptureBeyondViewport: new(true)}
	}
	png := Call(tab, page.CaptureScreenshot, params).Data
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		tab.t.Fatal(err)
	}
	if err := os.WriteFile(file, png, 0o666); err != nil {
		tab.t.Fatal(err)
	}
}
