package browsertest

import (
	"os"
	"path/filepath"
	"testing"
)

// Axe runs axe-core's WCAG 2.2 AA rules and best practices on the page as it
// now is, and reports each violation as an error. Without axe-core it skips,
// unless $CI is set. It is a subtest, so that a skip cannot cut its caller short
// and leave the page half done for the next step.
func (tab *Tab) Axe() {
	tab.t.Helper()
	tab.t.(*testing.T).Run("axe", func(t *testing.T) {
		t.Helper()
		tab.For(t).axe()
	})
}

func (tab *Tab) axe() {
	tab.t.Helper()
	if !Eval[bool](tab, `"axe" in window`) {
		script, err := os.ReadFile(filepath.Join(ModuleRoot(tab.t), ".ci", "node_modules", "axe-core", "axe.min.js"))
		if err != nil {
			missing(tab.t, "axe-core is not installed; run npm ci in .ci")
		}
		tab.Exec(string(script) + ";0")
	}
	// Axe does not judge contrast over a gradient, such as the shadows at the edges of a box that scrolls.
	tab.Exec(`document.head.insertAdjacentHTML("beforeend",
		"<style id=plain-ground>pre, .fig-scroll, .formula-box, .table-box { background-image: none !important }</style>")`)
	defer tab.Exec(`document.getElementById("plain-ground").remove()`)
	violations := Eval[[]string](tab, `axe.run({
		runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
		resultTypes: ["violations"],
		preload: false,
	}).then(r => r.violations.map(v =>
		location.pathname + ": " + v.id + " (" + v.nodes.length + " elements)" +
		v.nodes.slice(0, 3).map(n => "\n" + n.target + "\n" + n.failureSummary).join("")))`)
	for _, violation := range violations {
		tab.t.Error(violation)
	}
}
