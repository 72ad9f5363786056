package lesson_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/read/lesson"
)

var update = flag.Bool("update", false, "rewrite the want/ files in testdata")

func readCases(t testing.TB) map[string]*txtar.Archive {
	t.Helper()
	names, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(names) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	cases := map[string]*txtar.Archive{}
	for _, name := range names {
		if cases[name], err = txtar.ParseFile(name); err != nil {
			t.Fatal(err)
		}
	}
	return cases
}

// TestCases loads the book in each archive. A file want/NAME in the archive
// holds the piece of the book's dump with that name.
func TestCases(t *testing.T) {
	for name, archive := range readCases(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			fsys := fstest.MapFS{}
			for _, file := range archive.Files {
				fsys[file.Name] = &fstest.MapFile{Data: file.Data}
			}
			if fsys["want/problems"] == nil {
				t.Fatal("the case does not say what problems it wants")
			}
			pieces := dump(lesson.Load(fsys))
			for i, file := range archive.Files {
				piece, wanted := strings.CutPrefix(file.Name, "want/")
				switch got, ok := pieces[piece]; {
				case !wanted:
				case !ok:
					t.Errorf("the book has no %s", piece)
				case *update:
					archive.Files[i].Data = []byte(got)
				case got != string(file.Data):
					t.Errorf("%s:\n%s\nwant:\n%s", piece, got, file.Data)
				}
			}
			if *update {
				if err := os.WriteFile(name, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}
