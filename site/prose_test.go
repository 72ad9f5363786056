package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// proseBook makes the book of testdata/prose.txtar, whose lessons reach their picture by links.
func proseBook(t *testing.T) Config {
	t.Helper()
	config := Config{Book: t.TempDir(), NoPlayground: true}
	archive, err := txtar.ParseFile("testdata/prose.txtar")
	if err == nil {
		err = txtar.Write(archive, config.Book)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"01-a/b.svg", "02-b/b.svg"} {
		symlink(t, config, "../../shared/b.svg", name)
	}
	return config
}

func symlink(t *testing.T, config Config, target, name string) {
	t.Helper()
	if err := os.Symlink(filepath.FromSlash(target), filepath.Join(config.Book, "lessons", name)); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
}

func TestProseInEveryFormat(t *testing.T) {
	config := proseBook(t)
	config.NoSolutions = true
	report, err := Build(t.Context(), config)
	if err != nil || len(report.Warnings) > 0 {
		t.Fatal(err, report.Warnings)
	}
	site := os.DirFS(report.Out)
	for text, places := range map[string][]string{
		">42</span>":                 {"ko/a.html", "en/a.html"},
		"1,001":                      {"ko/a.html", "downloads/ko/a.ipynb", "data/search-ko.js"},
		"pelican":                    {"en/a.html", "downloads/en/a.ipynb"},
		`id="exercise-prove"`:        {"en/a.html"},
		"[1](#bb-note-1)":            {"downloads/ko/a.ipynb"},
		`width=\"100\"`:              {"downloads/ko/a.ipynb"},
		"svg was read":               {"en/b.html"},
		"# data &lt;b src=x&gt;\n\n": {"downloads/en/b.zip/b/README.md"},
	} {
		found := strings.Join(filesWith(t, site, text), " ")
		for _, place := range places {
			if !strings.Contains(found, place) {
				t.Errorf("%q is not in %s, only in %s", text, place, found)
			}
		}
	}
	for _, text := range []string{"zebra", `data-exercise="prove"`, `data-exercise-link="prove"`} {
		if found := filesWith(t, site, text); len(found) > 0 {
			t.Errorf("%q is in %v", text, found)
		}
	}
}

func TestALinkOutOfTheBookIsLeftOut(t *testing.T) {
	config, outside := proseBook(t), filepath.Join(t.TempDir(), "private.png")
	err := os.WriteFile(outside, []byte("walrus"), 0o644)
	if err == nil {
		err = os.WriteFile(filepath.Join(config.Book, "lessons/02-b/ko.md"), []byte("![](p.png) ![](q.png)\n\n```go {#read}\n```\n"), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	symlink(t, config, outside, "02-b/p.png")
	symlink(t, config, "../../../"+filepath.Base(filepath.Dir(outside))+"/private.png", "02-b/q.png")
	report, err := Build(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	if got := report.Warnings.Error(); strings.Count(got, ".png: warning: the link is left out") != 2 {
		t.Errorf("the warnings are:\n%s", got)
	}
	if found := filesWith(t, os.DirFS(report.Out), "walrus"); len(found) > 0 {
		t.Errorf("the file is published as %v", found)
	}
}
