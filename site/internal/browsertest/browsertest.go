// Package browsertest drives real Chromium from tests.
//
// Chromium is looked for in $BOARDBOOK_CHROMIUM and then on the PATH. Without
// it a test is skipped, unless $CI is set: then it fails.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A Tab is a browser's one tab. Its methods end the test when they fail.
type Tab struct {
	// Ctx is the tab's chromedp context, for whatever the methods do not cover.
	Ctx context.Context

	// Timeout limits each action and each wait. It starts at one minute.
	Timeout time.Duration

	t   testing.TB
	log *eventLog
}

// An eventLog collects what the tab did unasked.
type eventLog struct {
	mu         sync.Mutex
	requests   []string
	warnings   []string
	exceptions []string
}

// New starts a browser with an empty profile, a desktop's window and the light
// theme, and stops it when the test ends. An exception that a page does not
// catch fails the test.
func New(t testing.TB) *Tab {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(findChromium(t)),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to run as root with it
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("allow-pre-commit-input", true), // or Chromium drops a click that comes before a page's first frame
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	tab := &Tab{Ctx: ctx, Timeout: time.Minute, t: t, log: &eventLog{}}
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		tab.log.mu.Lock()
		defer tab.log.mu.Unlock()
		for _, exception := range tab.log.exceptions {
			t.Errorf("uncaught in the page: %s", exception)
		}
	})
	if err := chromedp.Listen(ctx, tab.log.record); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	// A new window's focus is in its address bar, where no key would reach the page.
	Call(tab, page.BringToFront, cdp.Empty{})
	Call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.Resize(1280, 900)
	return tab
}

// For returns the same tab, reporting to a subtest.
func (tab *Tab) For(t testing.TB) *Tab {
	shared := *tab
	shared.t = t
	return &shared
}

// Requests returns the URLs that pages have asked for since the last call.
// Those asked for by workers are not among them.
func (tab *Tab) Requests() []string {
	tab.log.mu.Lock()
	defer tab.log.mu.Unlock()
	requests := tab.log.requests
	tab.log.requests = nil
	return requests
}

// Warnings returns the texts that pages have given to console.warn since the last call.
func (tab *Tab) Warnings() []string {
	tab.log.mu.Lock()
	defer tab.log.mu.Unlock()
	warnings := tab.log.warnings
	tab.log.warnings = nil
	return warnings
}

func (l *eventLog) record(event any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		l.requests = append(l.requests, event.Request.URL)
	case *runtime.EventConsoleAPICalled:
		if event.Type == "warning" && len(event.Args) > 0 {
			l.warnings = append(l.warnings, string(event.Args[0].Value))
		}
	case *runtime.EventExceptionThrown:
		text := event.ExceptionDetails.Text
		if exception := event.ExceptionDetails.Exception; exception != nil {
			text += " " + exception.Description
		}
		l.exceptions = append(l.exceptions, text)
	}
}

// Require skips the test where [New] would, so that it can skip before costly preparation.
func Require(t testing.TB) {
	t.Helper()
	findChromium(t)
}

func findChromium(t testing.TB) string {
	t.Helper()
	for _, name := range []string{
		os.Getenv("BOARDBOOK_CHROMIUM"), "chromium", "chromium-browser", "google-chrome", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, "Chromium is not on the PATH; install it, or name it in BOARDBOOK_CHROMIUM")
	return ""
}

// missing skips a test for want of a tool, except in CI.
func missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}
