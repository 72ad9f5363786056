package playground_test

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

func TestHomeworkCanBeChecked(t *testing.T) {
	book, err := os.ReadFile(filepath.Join(browsertest.ModuleRoot(t), "site", "testdata", "homework.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	r := browsertest.NewReader(t, booktest.Build(t, site.Config{NoSolutions: true}, string(book)))
	r.Visit("en/sums.html")
	r.Edit("double", "func double(n int) int { return add(n, n) }")
	r.Check("double")
	r.Wait(`document.querySelector(".sections .solved")`)
	if n := r.Count(".solution, .ordering"); n > 0 {
		t.Errorf("the page offers %d solutions or puzzles", n)
	}
}
