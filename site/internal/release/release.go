// Package release gives tests what the first release wrote, and its own tests
// hold every later version to that. Anything may be added; nothing that is
// pinned here may go or change.
//
// The files in testdata come from the released source and command, and are
// never edited to make a test pass:
//
//	api.txt        the exported Go API outside internal/
//	addresses.txt  the book's pages, downloads and anchors
//	book/          a small book in the released syntax and encodings, with the records that 'accept' wrote
//	site.zip       what 'build --no-playground' wrote for it, without the zip files
//	init.zip       what 'init' wrote, without its lessons and tests
//	storage.json   localStorage, after a reader edited a cell of the small book and solved its exercise
//
// The test of storage.json is among the playground's, which prepare the
// compiler for the browser once for all.
package release

import (
	"archive/zip"
	"os"
	"path/filepath"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
)

// File returns the path of a file in testdata.
func File(t testing.TB, name string) string {
	t.Helper()
	return filepath.Join(browsertest.ModuleRoot(t), "site", "internal", "release", "testdata", name)
}

// Book returns a folder with a copy of the small book, which is not a module.
func Book(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(File(t, "book"))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// InitBook is like [Book], in the module that 'init' wrote: it has this
// module's path, and its own copy of the released solver.
func InitBook(t testing.TB) string {
	t.Helper()
	return unzip(t, "init.zip", Book(t))
}

// Site returns a folder with a copy of the small book's site, as the release built it.
func Site(t testing.TB) string {
	t.Helper()
	return unzip(t, "site.zip", t.TempDir())
}

func unzip(t testing.TB, name, dir string) string {
	t.Helper()
	archive, err := zip.OpenReader(File(t, name))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	return dir
}
