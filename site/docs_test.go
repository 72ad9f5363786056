package site

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func textOf(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// fenced matches a fence at the margin, which may quote shorter ones.
const fenced = "(?:````\\w*\n(.*?)^````|```[^`\n]*\n(.*?)^```)$"

func TestTheTutorialBuilds(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"lessons/02-search/dictionary.jpg": {Data: photo.Bytes()}}
	namedFile := regexp.MustCompile("(?ms)^`(lessons/\\S+)`\n\n" + fenced)
	for _, m := range namedFile.FindAllStringSubmatch(textOf(t, "../docs/tutorial.md"), -1) {
		files[m[1]] = &fstest.MapFile{Data: []byte(m[2] + m[3])}
	}
	book := initIn(t, InitBlank)
	if err := os.CopyFS(book, files); err != nil {
		t.Fatal(err)
	}
	config := Config{Book: book, NoPlayground: true}
	if _, err := Check(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	report, err := Build(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	page := textOf(t, filepath.Join(report.Out, "en", "search.html"))
	for _, want := range []string{"<math", "dictionary.jpg", "[ant bee cat", `id="double"`, `id="exercise-looks"`} {
		if !strings.Contains(page, want) {
			t.Errorf("the tutorial's page lacks %s", want)
		}
	}
}

func TestLinksInTheDocs(t *testing.T) {
	var (
		fence       = regexp.MustCompile("(?ms)^" + fenced)
		code        = regexp.MustCompile("``.*?``|`[^`\n]*`")
		link        = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
		heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
		punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
	)
	prose := func(name string) string { return fence.ReplaceAllString(textOf(t, name), "") }
	pages, err := filepath.Glob("../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(pages, "../README.md") {
		for _, m := range link.FindAllStringSubmatch(code.ReplaceAllString(prose(page), ""), -1) {
			target, anchor := page, m[2]
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			hasAnchor := func(h []string) bool { // as GitHub makes them
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == anchor
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(prose(target), -1), hasAnchor) {
				t.Errorf("%s: %s has no heading for #%s", page, target, anchor)
			}
		}
	}
}
