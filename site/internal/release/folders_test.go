package release_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"testing"
)

// smallBook returns a folder with a copy of the small book, which is not a module.
func smallBook(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "book"))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// initBook is like smallBook, in the module that 'init' wrote: it has this
// module's path, and its own copy of the released solver.
func initBook(t *testing.T) string {
	t.Helper()
	return unzip(t, "init.zip", smallBook(t))
}

// releasedSite returns a folder with a copy of the small book's site, as the release built it.
func releasedSite(t *testing.T) string {
	t.Helper()
	return unzip(t, "site.zip", t.TempDir())
}

func unzip(t *testing.T, name, dir string) string {
	t.Helper()
	archive, err := zip.OpenReader(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	return dir
}
