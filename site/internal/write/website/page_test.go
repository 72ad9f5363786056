package website_test

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/write/website"
)

// expect checks that a file holds each piece of text, and lacks each that starts with "!".
func expect(t *testing.T, site map[string][]byte, path string, pieces ...string) {
	t.Helper()
	content, ok := site[path]
	if !ok {
		t.Fatalf("the site has no %s", path)
	}
	for _, piece := range pieces {
		text, unwanted := strings.CutPrefix(piece, "!")
		if has := bytes.Contains(content, []byte(text)); has && unwanted {
			t.Errorf("%s has %s", path, text)
		} else if !has && !unwanted {
			t.Errorf("%s lacks %s", path, text)
		}
	}
}

func TestLessonPage(t *testing.T) {
	site := sampleSite(t)
	expect(t, site, "en/first.html",
		`<html lang="en">`,
		`<title>First &lt;lesson&gt; · Sample &amp; Book</title>`,
		`<meta name="description" content="Everything that a page can hold.">`,
		`<link rel="alternate" hreflang="ko" href="../ko/first.html">`,
		`<h2 id="safe">Is this board safe?</h2><a class="heading-link" href="#safe"`,
		`<div class="cell" id="cell-ways" data-cell="ways">`,
		`<span class="cell-caption">Orders of &lt;eight&gt;</span>`,
		`>40,320</span> placements`,
		`<span class="line changed"><span class="k">for</span> i := <span class="k">range</span> <span class="mi">7</span>`,
		`<span class="k">def</span> <span class="nf">attacks</span>`,
		`plain &lt;text&gt;`, `<code>code</code>`, `<td style="text-align:right">2</td>`,
		`<div class="callout erratum" role="note"><p class="callout-title">Correction</p>`,
		`data-mode="hide"><div class="cell-output"`, `From the front matter`, `!<span class="nf">Queens</span>`,
		`panic: on purpose`, `meant to fail`,
		`<section class="exercise" id="exercise-double" data-exercise="double"><h3 class="exercise-title">`,
		`<summary>Hint 2</summary>`, `<details class="solution">`, `!secretCheck`,
		`<a href="#exercise-double" data-exercise-link="double">Double it</a>`,
		`<a rel="next" href="second.html">`, `!rel="prev"`,
		`!downloads/`, `!"playground":`, `!Licences`, `!rel="canonical"`,
	)
	expect(t, site, "ko/first.html", `<html lang="ko">`, `<summary>힌트</summary>`, `머리말에 적은 글`, `>English</a>`,
		`<strong>퀸(queen)</strong>을`, `<em class="hangul">이야기</em>`, `<em>Werke</em>`)
	expect(t, site, "en/second.html",
		`content="A lesson with no summary and nothing to run."`, `data-mode="norun"`, `!"notebook":`, `!<defs>`)
	if _, ok := site["sitemap.xml"]; ok {
		t.Error("there is a sitemap, though the book has no address")
	}
}

func TestNotebookData(t *testing.T) {
	site := sampleSite(t)
	path := regexp.MustCompile(`"notebook":"(.*?)"`).FindSubmatch(site["ko/first.html"])[1]
	expect(t, site, string(path), `boardbookData({"cells":[{"id":"ways"`, `"checkOf":"double"`, `"mine":"머리말에 적은 글"`, `"cell.copy":"복사"`)
}

func TestOptions(t *testing.T) {
	site := renderFiles(t, sampleFiles(t), website.Options{Playground: "p/manifest.json", Licenses: "p/licenses.txt", Downloads: true})
	expect(t, site, "en/first.html", `"playground":"p/manifest.json"`, `href="../p/licenses.txt"`,
		`href="../downloads/en/first.zip"`, `href="../downloads/en/first.ipynb"`)
	expect(t, site, "en/second.html", `!downloads/`)
	expect(t, site, "en/index.html", "Change the code", "Try it yourself", "!Step through")
	expect(t, sampleSite(t), "en/index.html", "!Change the code")
}

func TestHomePage(t *testing.T) {
	files := sampleFiles(t)
	expect(t, renderFiles(t, files, website.Options{}), "en/index.html", `<h1>Sample &amp; Book</h1>`, `href="first.html">Start reading`,
		`<div class="card-picture" aria-hidden="true" inert><svg`, "Everything that a page can hold.", "!hero-cover")
	edit(files, "lessons/book.yaml", "languages:", "cover: first/picture\nlanguages:")
	expect(t, renderFiles(t, files, website.Options{}), "en/index.html",
		`<p class="hero-caption">A hidden cell</p>`, "<figcaption>From the front matter", "assets/boards-")
}

func TestFallbackPage(t *testing.T) {
	site := sampleSite(t)
	expect(t, site, "ko/only-english.html", `<html lang="ko">`, `<article class="prose" lang="en">`,
		`class="notice fallback"`, `(English)`, `!rel="alternate" hreflang="ko"`)
	expect(t, site, "en/only-english.html", `!class="notice`)
}

func TestStaleSection(t *testing.T) {
	files := sampleFiles(t)
	path, record, _ := load(t, new(lesson.Loader), files).Lesson("first").Accept()
	files[path] = &fstest.MapFile{Data: record}
	edit(files, "lessons/01-first/en.md", "Backtracking ends here", "It ends here")
	site := renderFiles(t, files, website.Options{})
	if !regexp.MustCompile(`<h2 id="end">.*\n<p class="notice stale"`).Match(site["ko/first.html"]) {
		t.Error("the Korean section has no notice")
	}
	if n := bytes.Count(site["ko/first.html"], []byte("notice stale")); n != 1 {
		t.Errorf("%d sections have a notice", n)
	}
	expect(t, site, "en/first.html", "!notice stale")
}

func edit(files fstest.MapFS, path, old, now string) {
	files[path] = &fstest.MapFile{Data: bytes.Replace(files[path].Data, []byte(old), []byte(now), 1)}
}

func TestBookWithAnAddress(t *testing.T) {
	files := sampleFiles(t)
	edit(files, "lessons/book.yaml", "languages:", "url: https://example.com/book/\nlanguages:")
	site := renderFiles(t, files, website.Options{})
	expect(t, site, "sitemap.xml", "<loc>https://example.com/book/ko/index.html</loc>",
		"<loc>https://example.com/book/en/only-english.html</loc>", "!ko/only-english.html")
	expect(t, site, "en/first.html", `hreflang="ko" href="https://example.com/book/ko/first.html"`, `href="../ko/first.html"`)
	expect(t, site, "ko/only-english.html", `<link rel="canonical" href="https://example.com/book/en/only-english.html">`)
	expect(t, site, "404.html", `href="https://example.com/book/en/index.html"`)
}

func TestThirdLanguageNeedsNoCode(t *testing.T) {
	files := sampleFiles(t)
	edit(files, "lessons/book.yaml", "[ko, en]", "[ko, en, fr, de]")
	files["lessons/labels.fr.yaml"] = &fstest.MapFile{Data: []byte("language.name: Français\npage.next: Suivant\n")}
	site := renderFiles(t, files, website.Options{})
	expect(t, site, "fr/first.html", "Suivant", "Contents")
	expect(t, site, "en/first.html", `lang="fr">Français</a>`, `lang="de">de</a>`, `id="bb-languages"`)
}

func TestSearchIndex(t *testing.T) {
	expect(t, sampleSite(t), "data/search-en.js",
		`{"id":"exercise-double","heading":"Double it","text":"Mend double."`,
		"So 40,320 placements", "isSafeBoard", "counterrevolutionaries", "A warning.",
		"!spoiler", "!Twice", "!secretCheck", "!show.Board")
}

func TestOnlyWhatChangedIsRedone(t *testing.T) {
	files := sampleFiles(t)
	var loader lesson.Loader
	var r website.Renderer
	before := render(t, &r, load(t, &loader, files), website.Options{})

	for _, step := range []struct {
		old, now string
		changed  []string
	}{
		{"## Last {#last}\n", "## Last {#last}\n\nMore.\n", []string{"data/search-en.js", "en/second.html"}},
		{"# Second", "# Renamed", []string{"data/search-en.js", "data/work-en.js", "en/first.html", "en/index.html", "en/only-english.html", "en/second.html"}},
	} {
		edit(files, "lessons/02-second/en.md", step.old, step.now)
		after := render(t, &r, load(t, &loader, files), website.Options{})
		if !maps.EqualFunc(after, renderFiles(t, files, website.Options{}), bytes.Equal) {
			t.Errorf("after %q the site differs from one rendered afresh", step.now)
		}
		var changed []string
		for path := range after {
			if !bytes.Equal(before[path], after[path]) {
				changed = append(changed, path)
			}
		}
		if slices.Sort(changed); !slices.Equal(changed, step.changed) {
			t.Errorf("%q changed %q, want %q", step.now, changed, step.changed)
		}
		if kept := &before["en/first.html"][0] == &after["en/first.html"][0]; kept == slices.Contains(changed, "en/first.html") {
			t.Errorf("after %q, kept the other lesson's page: %v", step.now, kept)
		}
		before = after
	}
}

func TestANewResultRedoesThePage(t *testing.T) {
	book := load(t, new(lesson.Loader), sampleFiles(t))
	var r website.Renderer
	render(t, &r, book, website.Options{})
	executed := pretendToRun(t, book)
	executed[book.Lessons[0].Page("en")].Results["fewer"].Records[0].Text = "another result"
	site, err := r.Render(editions(book, executed), website.Options{})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, site, "en/first.html", "another result")
}

// longBook returns a book of prose and highlighted Go, in one language.
func longBook(lessons int) fstest.MapFS {
	section := "## Step %d\n\n" + strings.Repeat("A queen attacks along **rows**, columns and `diagonals`. ", 12) +
		"\n\n```go {#cell%[1]d mode=\"norun\"}\n" +
		strings.Repeat("for j := range n {\n\tif !flag[j] { // free\n\t\tset(i+1, \"next\")\n\t}\n}\n", 4) + "```\n\n"
	files := fstest.MapFS{"lessons/book.yaml": {Data: []byte("id: long\nlanguages: [en]\n")}}
	for i := range lessons {
		text := fmt.Appendf(nil, "# Lesson %d\n\n", i)
		for step := range 8 {
			text = fmt.Appendf(text, section, step)
		}
		files[fmt.Sprintf("lessons/%d-l%d/en.md", i+1, i)] = &fstest.MapFile{Data: text}
	}
	return files
}

func TestPagesDoNotGrowWithTheBook(t *testing.T) {
	small, large := renderFiles(t, longBook(20), website.Options{}), renderFiles(t, longBook(100), website.Options{})
	if a, b := len(small["en/l10.html"]), len(large["en/l10.html"]); a != b {
		t.Errorf("a page has %d bytes in a book of 20 lessons, and %d in one of 100", a, b)
	}
	expect(t, large, "en/l99.html", `href="l85.html"`, `!href="l84.html"`, "All lessons")
	expect(t, large, "en/index.html", `href="l0.html"`, `href="l99.html"`)
}

func BenchmarkRender(b *testing.B) {
	for _, lessons := range []int{200, 2000} {
		book := load(b, new(lesson.Loader), longBook(lessons))
		b.Run(fmt.Sprint(lessons, " pages"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				render(b, new(website.Renderer), book, website.Options{})
			}
		})
	}
}

func BenchmarkRenderAfterAnEdit(b *testing.B) {
	files := longBook(200)
	var loader lesson.Loader
	var r website.Renderer
	var books [2]*lesson.Book
	books[0] = load(b, &loader, files)
	edit(files, "lessons/7-l6/en.md", "A queen", "The queen")
	books[1] = load(b, &loader, files)
	render(b, &r, books[1], website.Options{})
	for i := 0; b.Loop(); i++ {
		render(b, &r, books[i%2], website.Options{})
	}
}
