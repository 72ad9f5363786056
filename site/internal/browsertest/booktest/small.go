package booktest

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

// Build builds a small book, given as a txtar archive, for a test in a browser,
// and returns the site's folder, which lasts as long as t. The cache is the user's
// own unless config names another, so that the compiler for the browser is packed
// once on a machine.
func Build(t testing.TB, config site.Config, archive string) string {
	t.Helper()
	browsertest.Require(t)
	config.Book = filepath.Join(t.TempDir(), "book")
	if err := txtar.Write(txtar.Parse([]byte(archive)), config.Book); err != nil {
		t.Fatal(err)
	}
	report, err := site.Build(t.Context(), config)
	if err != nil {
		t.Fatalf("building the book: %v", err)
	}
	return report.Out
}

// Open builds a small book with the playground, and opens one of its pages:
//
//	r := booktest.Open(t, archive, "en/cells.html")
//	got := r.Try("scratch", "fmt.Print(6 * 7)")
func Open(t testing.TB, archive, page string) browsertest.Reader {
	t.Helper()
	r := browsertest.NewReader(t, Build(t, site.Config{}, archive))
	r.Visit(page)
	return r
}
