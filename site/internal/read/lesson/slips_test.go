package lesson_test

import (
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
