package web

import (
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestEveryLabelIsInEveryLanguage(t *testing.T) {
	arguments := func(text string) []string {
		found := regexp.MustCompile(`\{\d+\}`).FindAllString(text, -1)
		slices.Sort(found)
		return slices.Compact(found)
	}
	english := builtIn(fallback).labels
	names, _ := fs.Glob(files, "*/*.yaml")
	languages := map[string]bool{"ko": true}
	for _, name := range names {
		languages[strings.Split(name, ".")[1]] = true
	}
	for lang := range languages {
		labels := builtIn(lang).labels
		both := maps.Clone(english)
		maps.Copy(both, labels)
		for label := range both {
			if labels[label] == "" || english[label] == "" {
				t.Errorf("%s is not in both en and %s", label, lang)
			} else if !slices.Equal(arguments(labels[label]), arguments(english[label])) {
				t.Errorf("%s takes other arguments in %s than in en", label, lang)
			}
		}
	}
}

func TestALabelIsDefinedOnce(t *testing.T) {
	_, err := readLabels(fstest.MapFS{
		"a/labels.en.yaml": {Data: []byte("one: 1\ntwo: 2")},
		"a/labels.ko.yaml": {Data: []byte("one: 1")},
		"b/labels.en.yaml": {Data: []byte("two: 2")},
	}, "en")
	if err == nil || !strings.Contains(err.Error(), "b/labels.en.yaml: another file defines the label two") {
		t.Errorf("got %v, want the file and the label", err)
	}
}

func TestLayers(t *testing.T) {
	for _, c := range []struct {
		lang, label, want string
		layers            []map[string]string
	}{
		{"ko", "language.name", "한국어", nil},
		{"ko-KR", "language.name", "한국어", nil},
		{"fr", "language.name", "fr", nil},
		{"fr", "page.next", "Next", nil},
		{"ko", "as typed", "as typed", nil},
		{"ko", "page.next", "page", []map[string]string{{"page.next": "book"}, {"page.next": "page"}, nil}},
	} {
		if got := Labels(c.lang).With(c.layers...).Text(c.label); got != c.want {
			t.Errorf("%s in %s = %q, want %q", c.label, c.lang, got, c.want)
		}
	}
}

func TestNoScriptSaysALabelThatPagesLack(t *testing.T) {
	assets, err := Bundle()
	if err != nil {
		t.Fatal(err)
	}
	for name, script := range assets.Scripts {
		for _, key := range builtIn(fallback).folders[goOnly] {
			if strings.Contains(string(assets.Files[script]), `"`+key+`"`) {
				t.Errorf("the script %s says %s; move that from %s/ to a feature's folder", name, key, goOnly)
			}
		}
	}
}
