package site

import (
	"path/filepath"
	"testing"
)

func TestOnlyABookWhoseCellsRunCarriesTheEditor(t *testing.T) {
	t.Parallel()
	for attributes, want := range map[string]int{`mode="norun"`: 0, "#x": 1} {
		b := &servedBook{t: t, dir: t.TempDir()}
		b.save("lessons/1-a/en.md", "# A\n\n```go {"+attributes+"}\nprintln(1)\n```\n")
		report, err := Build(t.Context(), Config{Book: b.dir, Cache: t.TempDir(), NoPlayground: true})
		if got, _ := filepath.Glob(filepath.Join(report.Out, "assets", "editor-*.js")); err != nil || len(got) != want {
			t.Errorf("with {%s}: %v, %v", attributes, got, err)
		}
	}
}
