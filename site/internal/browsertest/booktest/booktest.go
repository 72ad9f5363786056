// Package booktest gives tests built sites: the module's own book, or a small one.
//
// It imports package site, so a package below site can use it only from an
// external test package, one whose name ends in _test.
package booktest

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

// Site returns the files of the book, built without the playground, by path.
// They are built once in a test binary, and must not be changed.
func Site(t testing.TB) map[string][]byte {
	t.Helper()
	if testing.Short() {
		t.Skip("building the book runs all its cells")
	}
	// The cache is the user's own, so that the cells run once for all packages' tests.
	config := site.Config{Book: browsertest.ModuleRoot(t), Out: filepath.Join(t.TempDir(), "site"), NoPlayground: true}
	built.once.Do(func() {
		if _, built.err = site.Build(t.Context(), config); built.err == nil {
			built.files, built.err = readAll(os.DirFS(config.Out))
		}
	})
	if built.err != nil {
		t.Fatalf("building the book: %v", built.err)
	}
	return built.files
}

// The site is kept in memory, as no folder outlives the test that made it.
var built struct {
	once  sync.Once
	files map[string][]byte
	err   error
}

func readAll(dir fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(dir, name)
		}
		return err
	})
	return files, err
}
