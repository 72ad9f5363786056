package website_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/write/ipynb"
	"example.com/boardbook/site/internal/write/website"
)

const course = `
-- lessons/book.yaml --
title: Sorting
languages: [en, ko]
parts:
  - title: {en: The <core>, ko: 기본}
    description: {en: Sort anything., ko: 무엇이든 정렬합니다.}
    lessons: [swap, 02-merge]
  - Further: heap
-- lessons/00-preface/en.md --
---
numbered: no
---
# Preface
-- lessons/00-preface/ko.md --
# 머리말
-- lessons/01-swap/en.md --
# Swap <b>
-- lessons/01-swap/ko.md --
# 교환
-- lessons/02-merge/en.md --
---
needs: [swap, preface]
---
# Merge

## Halves {#halves}

## Proof {#proof .optional}

### Lemma {#lemma}

## Summary {#summary}
-- lessons/02-merge/ko.md --
# 병합

## 반 {#halves}

## 증명 {#proof}

### 보조정리 {#lemma}

## 요약 {#summary}
-- lessons/03-heap/en.md --
# Heap
-- lessons/03-heap/ko.md --
# 힙
-- lessons/09-glossary/en.md --
---
numbered: false
---
# Glossary
-- lessons/09-glossary/ko.md --
# 용어
`

func archiveFiles(archive string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, file := range txtar.Parse([]byte(archive)).Files {
		files[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	return files
}

var tags = regexp.MustCompile(`<[^>]*>`)

// words returns the text of a page with single spaces.
func words(page []byte) string {
	return strings.Join(strings.Fields(tags.ReplaceAllString(string(page), " ")), " ")
}

func TestCourse(t *testing.T) {
	site := renderFiles(t, archiveFiles(course), website.Options{})
	for _, test := range []struct{ page, want string }{
		{"en/index.html", "Lessons Preface Preface Part 1 The &lt;core&gt; Sort anything. Lesson 1 Swap"},
		{"ko/index.html", "2장 병합 병합 먼저 읽을 장: 머리말 · 교환 선택 학습: 증명 2부 Further 3장 힙 힙 용어 용어"},
		{"ko/merge.html", "머리말 1부 · 기본 1 교환 2 병합 먼저 읽을 장: 머리말, 1장 반 증명 선택 학습 보조정리 요약 2부 · Further 3 힙 용어 내 학습 기록 1부"},
		{"ko/merge.html", "1부 · 2장 병합 먼저 읽을 장: 머리말 · 교환 반 증명 선택 학습 보조정리 선택 학습 요약 이전"},
		{"en/merge.html", "Read first: Preface · Swap &lt;b&gt; Halves"},
		{"en/glossary.html", "3 Heap Glossary My work Glossary Previous"},
	} {
		if got := words(site[test.page]); !strings.Contains(got, test.want) {
			t.Errorf("%s lacks %q:\n%s", test.page, test.want, got)
		}
	}
}

func TestCourseInANotebook(t *testing.T) {
	page := editions(load(t, new(lesson.Loader), archiveFiles(course)), nil)[0].Page("merge")
	notebook, err := ipynb.Notebook(page, new(layout.Library))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Read first: [Preface](<preface.ipynb>)", "## Proof (Optional)", "### Lemma (Optional)", `## Summary"`} {
		if !strings.Contains(string(notebook), want) {
			t.Errorf("the notebook lacks %q:\n%s", want, notebook)
		}
	}
}

func TestACourseWithItsOwnLookInABrowser(t *testing.T) {
	browsertest.Require(t)
	files := archiveFiles(course + `-- lessons/logo.svg --
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><rect width="90" height="30" fill="teal"/></svg>
-- lessons/own.css --
h1 { text-transform: uppercase }
`)
	edit(files, "lessons/book.yaml", "parts:", "author: A class\nrepo: a/b\nlogo: logo.svg\ncolor: gold\ncss: own.css\nparts:")
	site := renderFiles(t, files, website.Options{})
	for _, name := range []string{"logo.svg", "own.css"} {
		site["files/"+name] = files["lessons/"+name].Data
	}
	r := browsertest.NewReader(t, browsertest.Write(t, site))
	for _, page := range []string{"en/index", "ko/merge"} {
		r.Visit(page + ".html")
		r.Wait(`document.querySelector(".brand img").naturalWidth > 0 && getComputedStyle(document.querySelector("h1")).textTransform === "uppercase"`)
		r.Shots("course-"+strings.Replace(page, "/", "-", 1), "body")
		fitsWindow(t, r.Tab)
		for _, scheme := range []string{"light", "dark"} {
			r.Scheme(scheme)
			r.Axe()
		}
	}
	r.Visit("en/index.html")
	r.Click(`.card-note a[href="merge.html#proof"]`) // not the link that covers its card
	r.Wait(`location.hash === "#proof"`)
}
