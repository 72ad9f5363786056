package release_test

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
)

func TestSmallBook(t *testing.T) {
	released := readAll(t, releasedSite(t))
	for name, book := range map[string]string{"by itself": smallBook(t), "with the released solver": initBook(t)} {
		t.Run(name, func(t *testing.T) {
			config := site.Config{Book: book, NoPlayground: true}
			if _, err := site.Check(t.Context(), config); err != nil {
				t.Fatalf("check fails:\n%v", err)
			}
			out := build(t, config).Out
			files := readAll(t, out)

			today := addresses(t, files)
			for address := range addresses(t, released) {
				if promised(address) && !today[address] {
					t.Errorf("%s leads nowhere", address)
				}
			}
			for name, page := range released {
				if path.Ext(name) == ".html" {
					sameContent(t, name, parse(t, page), parse(t, files[name]))
				}
			}

			tab := browsertest.New(t)
			tab.Open(browsertest.Serve(t, out) + "en/pictures.html")
			tab.Click("#cell-steps .player-launcher button")
			tab.Wait(`document.querySelector("#cell-steps .cell-player").textContent.includes("set(i + 1)")`)
		})
	}
}

// promised leaves out the files and ids that belong to the theme.
func promised(address string) bool {
	file, id, _ := strings.Cut(address, "#")
	folder, _, _ := strings.Cut(file, "/")
	return folder != "assets" && folder != "data" && !strings.HasPrefix(id, "bb-") && !strings.HasPrefix(id, "dg-")
}

// sameContent checks that whatever the author wrote or the cells gave is still
// in an element of the same kind. The markup around it is free to change.
func sameContent(t *testing.T, name string, released, today *html.Node) {
	t.Helper()
	elements := slices.Collect(today.Descendants())
	for old := range released.Descendants() {
		if authors(old) && !slices.ContainsFunc(elements, func(n *html.Node) bool {
			return n.Type == html.ElementNode && n.Data == old.Data && strings.Contains(text(n), text(old)) &&
				attribute(n, "href") == attribute(old, "href") && attribute(n, "src") == attribute(old, "src")
		}) {
			t.Errorf("%s no longer has <%s> %q", name, old.Data, text(old))
		}
	}
}

// authors reports whether an element of a released page has only the book's words, and none of the theme's.
func authors(n *html.Node) bool {
	if n.Type != html.ElementNode {
		return false
	}
	class := attribute(n, "class")
	if n.Data == "h1" && attribute(n, "id") != "" || n.Data == "figcaption" || class == "out-text" || class == "out-message" {
		return true
	}
	for above := range n.Ancestors() {
		if strings.HasPrefix(attribute(above, "class"), "cell") {
			return false
		} else if above.Data == "article" {
			return n.Data != "div" && n.Data != "span" && (class == "" || class == "lead") && (n.Data != "summary" || attribute(n.Parent, "class") == "")
		}
	}
	return false
}

func text(n *html.Node) string {
	var b strings.Builder
	for child := range n.Descendants() {
		if child.Type == html.TextNode {
			b.WriteString(child.Data)
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

func TestLessonOrder(t *testing.T) {
	lessons, err := site.Lessons(smallBook(t))
	var slugs []string
	for _, l := range lessons {
		slugs = append(slugs, l.Slug)
	}
	if want := []string{"syntax", "pictures", "no-mark"}; err != nil || !slices.Equal(slugs, want) {
		t.Errorf("the lessons are %v (%v), want %v", slugs, err, want)
	}
}

func TestTranslationRecord(t *testing.T) {
	book := smallBook(t)
	if changed, err := site.Accept(book, ""); err != nil || len(changed) > 0 {
		t.Fatalf("accepting what the release accepted changes %v (%v)", changed, err)
	}

	const file = "lessons/01-syntax/en.md"
	write(t, book, file, strings.Replace(string(read(t, book, file)), "A side of", "An edge of", 1))
	_, err := site.Check(t.Context(), site.Config{Book: book})
	problems, _ := errors.AsType[site.Problems](err)
	if !slices.ContainsFunc(problems, func(p site.Problem) bool { return p.Warning && strings.Contains(p.Message, "cells") }) {
		t.Errorf("the section 'cells' changed in one language, but check says: %v", err)
	}
}

func TestSiteIsUpdatedInPlace(t *testing.T) {
	book, out := smallBook(t), releasedSite(t)
	if err := os.RemoveAll(filepath.Join(book, "lessons", "01-syntax")); err != nil {
		t.Fatal(err)
	}
	theirs := map[string]string{"CNAME": "example.org\n", "en/mine.html": "<p>Mine</p>", "ko/syntax.html": "<p>Edited</p>"}
	for name, content := range theirs {
		write(t, out, name, content)
	}
	build(t, site.Config{Book: book, Out: out, NoPlayground: true})

	want := readAll(t, build(t, site.Config{Book: book, NoPlayground: true}).Out)
	for name, content := range theirs {
		want[name] = []byte(content)
	}
	got := readAll(t, out)
	for name := range got {
		if want[name] == nil {
			t.Errorf("%s is left over", name)
		}
	}
	for name, content := range want {
		if string(got[name]) != string(content) {
			t.Errorf("%s is missing or wrong", name)
		}
	}
}

// build uses the user's own cache, so that the cells run once for all the tests.
func build(t *testing.T, config site.Config) site.Report {
	t.Helper()
	report, err := site.Build(t.Context(), config)
	if err != nil {
		t.Fatalf("build fails:\n%v", err)
	}
	return report
}

// readAll returns a site's files, without its manifest and lock.
func readAll(t *testing.T, dir string) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path.Dir(name) != ".boardbook" {
			files[name] = read(t, dir, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func write(t *testing.T, dir, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, filepath.FromSlash(name)), []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}
