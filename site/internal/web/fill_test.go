package web

import (
	"fmt"
	"io/fs"
	"path"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/solver/diagram"
)

// fillings are the rules of {0}, for the solver, package label and the scripts.
var fillings = []struct {
	text string
	args []any
	want string
}{
	{"{1} of {0}, {0}", []any{8, "a"}, "a of 8, 8"},
	{"{0} {1} {2}", []any{999, 1234567, -1000}, "999 1,234,567 -1,000"},
	{"{0} {1}", []any{"1200", 1234.5}, "1200 1234.5"},
	{"{0} {1}", []any{"{1} $& $1", "<b>"}, "{1} $& $1 <b>"},
	{"{1} {x} {-1} {00} {+0} { 0} {} {", []any{1}, "{1} {x} {-1} {00} {+0} { 0} {} {"},
	{"{{0}}퀸", []any{""}, "{}퀸"},
	{"{0}", nil, "{0}"},
	{"", []any{1}, ""},
}

func TestGoAndScriptsFillAlike(t *testing.T) {
	for _, c := range fillings {
		if got := (label.Set{"key": c.text}).Say("key", c.args...); got != c.want {
			t.Errorf("package label fills %q as %q, want %q", c.text, got, c.want)
		}
		if got := diagram.NewLabel(c.text, c.args...).In(nil); got != c.want {
			t.Errorf("the solver fills %q as %q, want %q", c.text, got, c.want)
		}
	}

	tab := tabWith(t, "shared/labels", "t")
	for _, c := range fillings {
		call := fmt.Sprintf(`boardbookLabels = {key: %s}, t("key", ...%s ?? [])`, toJSON(c.text), toJSON(c.args))
		if got := browsertest.Eval[string](tab, call); got != c.want {
			t.Errorf("a script fills %q as %q, want %q", c.text, got, c.want)
		}
	}
}

// tabWith opens an empty page in which one function of a module is global.
func tabWith(t *testing.T, module, function string) *browsertest.Tab {
	t.Helper()
	tab := browsertest.New(t)
	entry := fmt.Appendf(nil, `import { %s } from "../%s"; window.%[1]s = %[1]s;`, function, module)
	sources := fstest.MapFS{"entries/t.ts": {Data: entry}}
	names, _ := fs.Glob(files, "*/*.ts")
	for _, name := range names {
		if path.Dir(name) == "entries" {
			continue
		}
		data, _ := files.ReadFile(name)
		sources[name] = &fstest.MapFile{Data: data}
	}
	assets, err := Core.bundle(sources)
	if err != nil {
		t.Fatal(err)
	}
	page := fmt.Appendf(nil, `<!doctype html><meta charset="utf-8"><script>%s</script>`, assets.Files[assets.Scripts["t"]])
	tab.Open(browsertest.FileURL(browsertest.Write(t, map[string][]byte{"index.html": page})) + "index.html")
	return tab
}
