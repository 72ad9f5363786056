package website_test

import (
	"bytes"
	"compress/gzip"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

func pagesOf(site map[string][]byte) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(site)), func(name string) bool { return path.Ext(name) != ".html" })
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	t.Run("sample", func(t *testing.T) { crawl(t, sampleSite(t)) })
	t.Run("book", func(t *testing.T) { crawl(t, booktest.Site(t)) })
}

// crawl checks that ids are unique, and that every address is relative and
// names a file and an id that exist. Only a link may lead out of the site.
func crawl(t *testing.T, site map[string][]byte) {
	type reference struct{ page, element, address string }
	var references []reference
	ids := map[string]bool{} // PAGE#ID
	for _, name := range pagesOf(site) {
		doc, err := html.Parse(bytes.NewReader(site[name]))
		if err != nil {
			t.Fatal(err)
		}
		for n := range doc.Descendants() {
			for _, attribute := range n.Attr {
				switch attribute.Key {
				case "id":
					if ids[name+"#"+attribute.Val] {
						t.Errorf("%s has the id %s twice", name, attribute.Val)
					}
					ids[name+"#"+attribute.Val] = true
				case "href", "src", "data-recording":
					references = append(references, reference{name, n.Data, attribute.Val})
				}
			}
		}
	}
	if len(references) < 100 {
		t.Fatalf("found only %d addresses", len(references))
	}
	for _, r := range references {
		address, err := url.Parse(r.address)
		if err != nil {
			t.Errorf("%s: %v", r.page, err)
			continue
		}
		if address.Scheme == "data" || address.IsAbs() && r.element == "a" {
			continue
		}
		file := r.page
		if address.Path != "" {
			file = path.Join(path.Dir(r.page), address.Path)
		}
		_, exists := site[file]
		switch {
		case address.Host != "" || path.IsAbs(address.Path):
			t.Errorf("%s: %s is not relative", r.page, r.address)
		case !exists || address.Fragment != "" && !ids[file+"#"+address.Fragment]:
			t.Errorf("%s: %s leads nowhere", r.page, r.address)
		}
	}
}

func TestEveryPageOfTheBook(t *testing.T) {
	browsertest.Require(t)
	site := booktest.Site(t)
	root := browsertest.Serve(t, browsertest.Write(t, site))
	browser := browsertest.New(t)
	browser.Timeout *= 3 // axe-core is slow on a long lesson
	for _, name := range pagesOf(site) {
		lang, _, inLanguage := strings.Cut(name, "/")
		if !inLanguage || name == "print/en.html" || name == "print/ko.html" { // the whole book; write/epub tests these
			continue
		}
		t.Run(name, func(t *testing.T) {
			tab := browser.For(t)
			tab.Requests()
			tab.Open(root + name)
			checkFirstLoad(t, site, root, tab.Requests())
			tab.Exec(openDetails)
			fitsWindow(t, tab)

			// The languages share their layout and colours, so each takes one theme and one size.
			if lang == "ko" {
				tab.Scheme("dark")
				tab.Resize(360, 740)
			} else {
				tab.Scheme("light")
				tab.Resize(1280, 900)
			}
			tab.Axe()
		})
	}
}

// checkFirstLoad checks that all that a page asked for is the site's own, and within the budget.
func checkFirstLoad(t *testing.T, site map[string][]byte, root string, requests []string) {
	t.Helper()
	const budget = 100_000
	var packed bytes.Buffer
	for _, request := range slices.Compact(slices.Sorted(slices.Values(requests))) {
		if strings.HasPrefix(request, "data:") {
			continue
		}
		name, _, _ := strings.Cut(strings.TrimPrefix(request, root), "?") // a static host ignores the query
		content, ok := site[name]
		if !ok {
			t.Errorf("the page asks for %s, which is not in the site", request)
		}
		w := gzip.NewWriter(&packed)
		if _, err := w.Write(content); err != nil || w.Close() != nil {
			t.Fatal("cannot compress", request)
		}
	}
	t.Logf("first load: %d bytes gzipped", packed.Len())
	if packed.Len() > budget || len(requests) < 3 {
		t.Errorf("the first load is %d bytes gzipped in %d requests; the budget is %d", packed.Len(), len(requests), budget)
	}
}
