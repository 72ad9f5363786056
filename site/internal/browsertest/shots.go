package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
)

// Shots saves an element of the page as it now is, or with no selector the
// viewport, as NAME-WIDTH-THEME.png in the folder $BOARDBOOK_SHOTS: light and
// dark, at each width or else at a phone's and a desktop's. Without that
// variable it does nothing, so the call can stay in a test.
func (tab *Tab) Shots(name, selector string, widths ...int) {
	tab.t.Helper()
	dir := os.Getenv("BOARDBOOK_SHOTS")
	if dir == "" {
		return
	}
	if len(widths) == 0 {
		widths = []int{360, 1280}
	}
	size := Eval[[]int](tab, "[innerWidth, innerHeight]")
	scheme := Eval[string](tab, `matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"`)
	for _, width := range widths {
		tab.Resize(width, size[1])
		for _, theme := range []string{"light", "dark"} {
			tab.Scheme(theme)
			tab.Exec(`Promise.allSettled(document.getAnimations().filter(a => a instanceof CSSTransition).map(a => a.finished)).then(() => {})`)
			tab.Screenshot(filepath.Join(dir, fmt.Sprintf("%s-%d-%s.png", name, width, theme)), selector)
		}
	}
	tab.Resize(size[0], size[1])
	tab.Scheme(scheme)
}
