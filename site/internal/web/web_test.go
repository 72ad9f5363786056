package web

import (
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

func BenchmarkBundle(b *testing.B) {
	for b.Loop() {
		if _, err := bundle(files); err != nil {
			b.Fatal(err)
		}
	}
}
