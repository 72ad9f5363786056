package html_test

import (
	"os"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

func TestAsidesInABrowser(t *testing.T) {
	archive, err := os.ReadFile("../../../testdata/prose.txtar")
	if err != nil {
		t.Fatal(err)
	}
	book, _, _ := strings.Cut(strings.Replace(string(archive), "shared/", "lessons/01-a/", 1), "-- lessons/02-b/")
	r := browsertest.NewReader(t, booktest.Build(t, site.Config{NoPlayground: true}, book))
	r.Visit("ko/a.html")
	r.Shots("asides", "main")
	r.Resize(320, 700)
	r.Axe()
	for what, holds := range map[string]string{
		"the page fits a phone":      `document.documentElement.scrollWidth <= innerWidth`,
		"only one callout is folded": `!document.querySelector("details.tip").open && document.querySelector("details.note").open`,
		"the images have their size": `(([a, b]) => Math.abs(2 * a.width - a.parentNode.clientWidth) < 2 && b.width === 100)(document.querySelectorAll("main img"))`,
		"the figure has its caption": `document.querySelector(".illustration figcaption").textContent === "그림 1. 판"`,
		"every mark has a way back":  `[...document.querySelectorAll(".footnote-mark a")].every(a => document.querySelector(a.hash + " [href='#" + a.id + "']"))`,
	} {
		if !browsertest.Eval[bool](r.Tab, holds) {
			t.Errorf("it is not so that %s", what)
		}
	}
}
