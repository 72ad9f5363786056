package lesson_test

import (
	"strings"
	"testing"

	"example.com/boardbook/site/internal/read/lesson"
)

func TestStrayCharactersReadAsTheCleanFile(t *testing.T) {
	const clean = "# 가\n\n## 절\n\n- 하나\n  1. 둘\n\n> - [x] 셋\u00a0넷\n"
	const stray = "#\u00a0가\n\n\b##\u3000절\b\n\n\u200b-\u00a0하\x7f나\n\u00a0\u00a01.\u00a0둘\n\n>\u00a0-\u00a0[x]\u00a0셋\u00a0넷\n"
	sameDump(t, dump(lesson.Load(files("01-a/ko.md", stray))), dump(lesson.Load(files("01-a/ko.md", clean))))
}

func TestALabelThatALanguageLacks(t *testing.T) {
	loader := lesson.Loader{Theme: map[string]string{"page.next": "Next"}}
	_, problems := loader.Load(files(
		"01-a/en.md", "---\nlabels:\n  both: a\n  shared: b\n  mine: c\n---\nText.\n",
		"01-a/ko.md", "---\nlabels: {both: 가}\n---\n글.\n",
		"labels.ko.yaml", "page.next: 뒤\nshared: 나\nlone: 다\n",
	))
	const want = `lessons/01-a/en.md:5: warning: the label "mine" is not in lessons/01-a/ko.md, so readers would see its key; add it to the labels there
lessons/labels.ko.yaml:3: warning: the label "lone" is not in labels.en.yaml, so readers would see its key; add it there`
	if problems.String() != want {
		t.Errorf("got:\n%v", problems)
	}
}

func TestADataFileFromASpreadsheet(t *testing.T) {
	_, problems := lesson.Load(files(
		"01-a/en.md", "~~~go {files=\"a.csv,b.csv,c.csv,d.bin\"}\nprintln()\n~~~\n",
		"01-a/a.csv", "\xbc\xad\xbf\xef,1\r\n", "01-a/b.csv", "\ufeff서울,1\r\n", "01-a/c.csv", "서울,1\r\n", "01-a/d.bin", "\xff",
	))
	if got := problems.String(); len(problems) != 2 || !strings.Contains(got, "en.md:1: note: a.csv is not UTF-8") ||
		!strings.Contains(got, "en.md:1: note: b.csv starts with a byte-order mark") {
		t.Errorf("got:\n%v", problems)
	}
}
