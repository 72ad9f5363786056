package playground_test

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

// Two books from init have the same title, lesson and cells.
func TestTwoBooksOnOneHost(t *testing.T) {
	browsertest.Require(t)
	host := t.TempDir()
	for _, name := range []string{"one", "two"} {
		book := filepath.Join(t.TempDir(), name)
		equal(t, "the error of init", site.InitBlank(book), nil)
		_, err := site.Build(t.Context(), site.Config{Book: book, Out: filepath.Join(host, name)})
		equal(t, "the error of build", err, nil)
	}
	r := browsertest.NewReader(t, host)
	const first, second = "func double(n int) int { return n + n }", "func double(n int) int { return 0 }"

	r.Visit("one/en/first.html")
	r.Edit("double", first)
	r.Check("double")
	r.Wait(`document.querySelector(".exercise.solved")`)
	r.Visit("one/en/" + myWork)
	file := saved(r, "[data-action=save-work]")

	r.Visit("two/en/index.html")
	equal(t, "the signs of the other book's work", r.Count(".resume, .tally, .run-offer"), 0)
	r.Visit("two/en/first.html")
	r.Run("double")
	contains(t, r.Code("double"), "return n\n")
	equal(t, "the signs of the other book's answer", r.Count(".solved, .run-offer"), 0)
	r.Edit("double", second)
	r.Visit("two/en/" + myWork)
	contains(t, loadFile(r, browsertest.Quote(string(file))), "another book")
	contains(t, r.Text("[data-work=double]"), "Has not passed", second)
	equal(t, "the other book's answer", strings.Contains(r.Text(".work-list"), first), false)
	r.Visit("two/en/first.html")
	r.Await("double", " code", second)
	r.Act("double", "reset")

	r.Host.Fetched()
	r.Visit("one/en/first.html")
	r.Await("double", " code", first)
	r.Check("double")
	r.Await("double", " .run-status", "Correct!")
	equal(t, "the compiler's files that are fetched again", strings.Join(r.Host.Fetched(".gz"), " "), "")
}
