package web

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestBundleHasEveryEntry(t *testing.T) {
	assets, err := Bundle()
	if err != nil {
		t.Fatal(err)
	}
	entries, _ := files.ReadDir("entries")
	for _, entry := range entries {
		if script := assets.Scripts[strings.TrimSuffix(entry.Name(), ".ts")]; len(assets.Files[script]) == 0 {
			t.Errorf("no script for %s", entry.Name())
		}
	}
	if !strings.Contains(string(assets.Files[assets.Style]), "--accent:") {
		t.Error("the style sheet lacks the palette")
	}
}

func TestFeatureStylesComeLast(t *testing.T) {
	assets, err := bundle(fstest.MapFS{
		"boards/a.css": {Data: []byte(".feature{top:0}")},
		"book/a.css":   {Data: []byte(".book{top:1px}")},
		"shared/a.css": {Data: []byte(".shared{top:2px}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := string(assets.Files[assets.Style]), ".shared{top:2px}.book{top:1px}.feature{top:0}\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBundleNamesAFaultyFile(t *testing.T) {
	_, err := bundle(fstest.MapFS{"entries/a.ts": {Data: []byte("\nlet = = 1")}})
	if err == nil || !strings.Contains(err.Error(), "entries/a.ts:2") {
		t.Errorf("got %v, want the file and line", err)
	}
}

func TestEveryLabelIsInEveryLanguage(t *testing.T) {
	arguments := func(text string) []string {
		found := regexp.MustCompile(`\{\d+\}`).FindAllString(text, -1)
		slices.Sort(found)
		return slices.Compact(found)
	}
	english := builtIn()[fallback]
	for lang, labels := range builtIn() {
		both := maps.Clone(english)
		maps.Copy(both, labels)
		for label := range both {
			if labels[label] == "" || english[label] == "" {
				t.Errorf("%s is not in both en and %s", label, lang)
			} else if !slices.Equal(arguments(labels[label]), arguments(english[label])) {
				t.Errorf("%s takes other arguments in %s than in en", label, lang)
			}
		}
	}
}

func TestFill(t *testing.T) {
	if got, want := Fill("{1} of {0}, {2} {x} {-1} {", 8, "{0}"), "{0} of 8, {2} {x} {-1} {"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkBundle(b *testing.B) {
	for b.Loop() {
		if _, err := bundle(files); err != nil {
			b.Fatal(err)
		}
	}
}

func TestLookup(t *testing.T) {
	for _, c := range []struct {
		lang, label, want string
		overrides         []map[string]string
	}{
		{"ko", "language.name", "한국어", nil},
		{"ko-KR", "language.name", "한국어", nil},
		{"fr", "language.name", "English", nil},
		{"ko", "as typed", "as typed", nil},
		{"ko", "language.name", "page", []map[string]string{nil, {"language.name": "page"}, {"language.name": "book"}}},
	} {
		if got := Lookup(c.lang, c.overrides...)(c.label); got != c.want {
			t.Errorf("%s in %s = %q, want %q", c.label, c.lang, got, c.want)
		}
	}
}
