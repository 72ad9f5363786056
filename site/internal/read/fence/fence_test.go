package fence_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/boardbook/site/internal/read/fence"
)

func TestCutGo(t *testing.T) {
	for info, want := range map[string]bool{
		"go": true, "GO {#a}": true, "Golang{#a}": true, "{go}": true, "{ .go #a}": true, "go,ignore": true,
		"": false, "gomod": false, "go.mod": false, "go-html-template": false, "text go": false, "{#go}": false,
	} {
		if _, got := fence.CutGo(info); got != want {
			t.Errorf("CutGo(%q) gives %v", info, got)
		}
	}
}

func TestMalformedAttributes(t *testing.T) {
	for text, want := range map[string]string{
		`{#a`:                            "the attributes are not closed",
		`{#a} mode="hide"`:               `"mode=\"hide\"" follows the attributes`,
		`{#a #b}`:                        "id is given twice",
		`{# a}`:                          "the id is empty",
		`{#../a}`:                        `"../a" cannot be an id`,
		`{caption=two words}`:            `unknown attribute "words"`,
		`{from}`:                         "from has no value",
		`{from=","}`:                     "from= has no value",
		`{"a"}`:                          "cannot be read",
		`{timeout=-1s}`:                  "is not a length of time",
		`{trace=f steps=0}`:              "is not a count",
		`{check=a solution=a}`:           "solution= cannot be used on an exercise's check",
		`{solution=a mode=hide}`:         "mode= cannot be used on an exercise's solution",
		`{trace=f expect=compile-error}`: "trace= cannot be used",
	} {
		if _, errs := fence.Parse(text); len(errs) == 0 || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("Parse(%q) gives %v, want %q", text, errs, want)
		}
	}
}

// FuzzParse checks that any text gives a valid id or none, and that it comes
// back whole when it is quoted as a value.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{`{#a mode="hide"}`, `#a, from=p.A,p.B`, `{trace='f' watch="a: s == \"x\"" focus=S{1,2}}`, `{caption=“가”}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("lessons are decoded before they are parsed")
		}
		fence.CutGo(text)
		if cell, _ := fence.Parse(text); cell.ID != "" && fence.CheckID(cell.ID) != nil {
			t.Errorf("the id %q got through", cell.ID)
		}
		want := strings.TrimSpace(strings.ReplaceAll(text, `\`, `\n`))
		cell, errs := fence.Parse(`{caption="` + strings.ReplaceAll(want, `"`, `\"`) + `" #a}`)
		if cell.Caption != want || cell.ID != "a" || errs != nil {
			t.Errorf("caption %q, id %q, errors %v; want caption %q", cell.Caption, cell.ID, errs, want)
		}
	})
}
