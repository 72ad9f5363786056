package site

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// filesWith returns the files that hold a text in any case, also inside zip files.
func filesWith(t *testing.T, fsys fs.FS, text string) (names []string) {
	t.Helper()
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		if archive, notZip := zip.NewReader(bytes.NewReader(data), int64(len(data))); notZip == nil {
			for _, inner := range filesWith(t, archive, text) {
				names = append(names, path.Join(name, inner))
			}
		} else if bytes.Contains(bytes.ToLower(data), []byte(text)) {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestNoSolutions(t *testing.T) {
	config := Config{Book: t.TempDir(), NoPlayground: true}
	archive, err := txtar.ParseFile("testdata/homework.txtar")
	if err == nil {
		err = txtar.Write(archive, config.Book)
	}
	if err != nil {
		t.Fatal(err)
	}
	site := os.DirFS(filepath.Join(config.Book, "public"))
	expect := func(text string, places ...string) {
		t.Helper()
		found := filesWith(t, site, text)
		for _, place := range places {
			if !slices.ContainsFunc(found, func(name string) bool { return strings.HasPrefix(name, place) }) {
				t.Errorf("%q is not in %s, only in %v", text, place, found)
			}
		}
	}
	const page, data, module, notebook = "en/sums.html", "data/notebook", "downloads/en/sums.zip/sums/", "downloads/en/sums.ipynb"

	if _, err := Build(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	expect("zebrafish", page, data, module, notebook, "data/recording", module+"twins/", "files/sums/answer.svg")

	config.NoSolutions = true // into the same folder, so the old files must go too
	if _, err := Build(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	if found := filesWith(t, site, "zebra"); len(found) > 0 {
		t.Errorf("the solution is in %v", found)
	}
	expect("the last cell 42", page, notebook)
	expect("use the function above", page, module, notebook)
	expect("double(4) is not 8", data, module)
	expect("func add(", module+"double/") // a student's answer may call it
	expect("<svg", "files/sums/both.svg")
}
