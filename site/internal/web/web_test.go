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
}

func TestBundleNamesAFaultyFile(t *testing.T) {
	_, err := Core.bundle(fstest.MapFS{"entries/a.ts": {Data: []byte("\nlet = = 1")}})
	if err == nil || !strings.Contains(err.Error(), "entries/a.ts:2") {
		t.Errorf("got %v, want the file and line", err)
	}
}

func BenchmarkBundle(b *testing.B) {
	for b.Loop() {
		if _, err := Core.bundle(files); err != nil {
			b.Fatal(err)
		}
	}
}
