package release_test

import (
	"bytes"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
	"example.com/boardbook/site/internal/read/lesson"
)

// TestAnchors only reads the lessons, so it is the one to run while writing.
func TestAnchors(t *testing.T) {
	book, problems := lesson.Load(os.DirFS(browsertest.ModuleRoot(t)))
	if problems.Failed() {
		t.Fatalf("the book has faults:\n%s", problems)
	}
	today := map[string]bool{}
	for _, l := range book.Lessons {
		for _, page := range l.Pages {
			prefix := page.Lang + "/" + page.Slug + ".html#"
			title, _ := page.Top.AttributeString("id")
			today[prefix+string(title.([]byte))] = true
			for _, heading := range page.Headings {
				today[prefix+heading.ID] = true
			}
			for _, cell := range page.Cells {
				today[prefix+"cell-"+cell.ID] = true
			}
		}
	}
	for _, address := range pins(t, "addresses.txt") {
		if strings.Contains(address, "#") && !today[address] {
			t.Errorf("the released address %s is gone; keep its id, as {#ID}, on what takes its place", address)
		}
	}
}

func TestAddressesOfTheBuiltSite(t *testing.T) {
	today := addresses(t, booktest.Site(t))
	for _, address := range pins(t, "addresses.txt") {
		if !today[address] {
			t.Errorf("the released address %s leads nowhere", address)
		}
	}
}

// addresses returns the path of each file, and PATH#ID for each element of a page that has an id.
func addresses(t *testing.T, files map[string][]byte) map[string]bool {
	t.Helper()
	found := map[string]bool{}
	for name, data := range files {
		found[name] = true
		if path.Ext(name) != ".html" {
			continue
		}
		for node := range parse(t, data).Descendants() {
			if id := attribute(node, "id"); id != "" {
				found[name+"#"+id] = true
			}
		}
	}
	return found
}

func parse(t *testing.T, page []byte) *html.Node {
	t.Helper()
	doc, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func attribute(node *html.Node, key string) string {
	for _, a := range node.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// pins returns the lines of a file in testdata.
func pins(t *testing.T, name string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(string(read(t, "testdata", name))), "\n")
}

func read(t *testing.T, dir, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(name)))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
