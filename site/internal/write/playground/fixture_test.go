package playground_test

import (
	_ "embed"
	"strings"
	"testing"

	"example.com/boardbook/site"
	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
)

type reader = browsertest.Reader

//go:embed testdata/book.txtar
var fixtureBook string

// fixture builds testdata/book.txtar, with pairs of old and new text replaced,
// and returns the site's folder.
func fixture(t testing.TB, config site.Config, replacements ...string) string {
	t.Helper()
	return booktest.Build(t, config, strings.NewReplacer(replacements...).Replace(fixtureBook))
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from %.1500q", part, text)
		}
	}
}
