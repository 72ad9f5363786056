package web

import (
	"strings"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/cell/label"
)

func TestStylesAreInOrder(t *testing.T) {
	sources := fstest.MapFS{}
	for _, name := range []string{"a/a", "a/more/a", "b/a", "b/b", "book/print", "book/z", "shared/a"} {
		sources[name+".css"] = &fstest.MapFile{Data: []byte("." + strings.ReplaceAll(name, "/", "-") + "{top:0}")}
	}
	assets, err := Core.bundle(sources)
	if err != nil {
		t.Fatal(err)
	}
	kit := assets.Kits(nil)("b", "a")
	got := strings.ReplaceAll(string(kit.Files[kit.Style]), "{top:0}\n", "")
	if want := ".shared-a.book-z.b-a.b-b.a-a.book-print"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAKitHasTheLabelsOfItsFeatures(t *testing.T) {
	assets, err := Bundle()
	if err != nil {
		t.Fatal(err)
	}
	kit := assets.Kits(Labels("ko").With(label.Set{"boards.undo": "the book's word"}))("boards")
	script := string(kit.Files[kit.Scripts[0]])
	for text, want := range map[string]bool{
		`"boards.undo":"the book's word"`: true, `"search.label"`: true, `"player":"assets/`: true,
		`"player.open"`: false, `"export.module"`: false, `"boards":"assets/`: false,
	} {
		if strings.Contains(script, text) != want {
			t.Errorf("whether the labels' script has %s should be %v", text, want)
		}
	}
}
