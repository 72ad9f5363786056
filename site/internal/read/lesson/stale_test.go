package lesson_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/read/lesson"
)

const (
	englishText = "# A\n\nOpening.\n\n## One {#one}\n\nSome *words* to\nwrap.\n\n> [!NOTE]\n> A note.\n\n```go {#c caption=\"Count\"}\nn := 1\n```\n\n## Two {#two}\n\n| a |\n|---|\n| `{go} n` |\n"
	koreanText  = "# 가\n\n시작\n\n## 하나 {#one}\n\n낱말\n\n```go {#c}\n```\n\n## 둘 {#two}\n\n`{go} n`\n"
	recordName  = "lessons/01-a/translation.sum"
)

func accept(t *testing.T, fsys fstest.MapFS) {
	t.Helper()
	book, _ := lesson.Load(fsys)
	name, content, err := book.Lessons[0].Accept()
	if name != recordName || err != nil {
		t.Fatalf("Accept gave %q, %v", name, err)
	}
	fsys[name] = &fstest.MapFile{Data: content}
}

func acceptedBook(t *testing.T) fstest.MapFS {
	t.Helper()
	fsys := files("01-a/en.md", englishText, "01-a/ko.md", koreanText)
	accept(t, fsys)
	return fsys
}

// Records are kept in authors' repositories: if this test fails, the format's
// version must change.
func TestRecordFormat(t *testing.T) {
	const want = `boardbook translation 1
(top) en=d3848c649cb4 ko=b1a72489ab63
one en=6a82a4a0e4df ko=28000562e05c
two en=472b42e78837 ko=f603b123d4cd
`
	if got := string(acceptedBook(t)[recordName].Data); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestStaleSections(t *testing.T) {
	for _, c := range []struct {
		name, old, new string
		stale          []string
		problem        string
	}{
		{"rewrapped", "Some *words* to\nwrap.", "Some\n_words_  to wrap.", nil, ""},
		{"table aligned", "| a |\n|---|", "| a     |\n| ----- |", nil, ""},
		{"code", "n := 1", "n := 2", nil, ""},
		{"comment", "Opening.", "Opening. <!-- later -->", nil, ""},
		{"word", "Some", "More", []string{"one"},
			`lessons/01-a/en.md:5: warning: section "one" has changed, but its counterpart at lessons/01-a/ko.md:5 has not; bring that up to date, then run boardbook accept a`},
		{"callout", "A note", "No note", []string{"one"}, `section "one" has changed`},
		{"caption", "Count", "Sum", []string{"one"}, `section "one" has changed`},
		{"heading", "## Two", "## Second", []string{"two"}, `section "two" has changed`},
		{"table", "| a |", "| b |", []string{"two"}, `section "two" has changed`},
		{"title", "# A", "# B", []string{""}, "en.md:1: warning: the opening section has changed"},
	} {
		t.Run(c.name, func(t *testing.T) {
			fsys := acceptedBook(t)
			maps.Copy(fsys, files("01-a/en.md", strings.Replace(englishText, c.old, c.new, 1)))
			book, problems := lesson.Load(fsys)
			if len(problems) != len(c.stale) || !strings.Contains(problems.String(), c.problem) {
				t.Errorf("got %q, want %q", problems, c.problem)
			}
			en, ko := book.Lessons[0].Page("en"), book.Lessons[0].Page("ko")
			if len(en.Stale) > 0 || !slices.Equal(slices.Sorted(maps.Keys(ko.Stale)), c.stale) {
				t.Errorf("stale in English %v, in Korean %v", en.Stale, ko.Stale)
			}
			accept(t, fsys)
			loadClean(t, fsys)
		})
	}
}

func TestUnacceptedWithoutNotice(t *testing.T) {
	for want, changes := range map[string][]string{
		`section "one" is new or has changed in every language`: {
			"01-a/en.md", strings.Replace(englishText, "Some", "More", 1), "01-a/ko.md", strings.Replace(koreanText, "낱말", "단어", 1)},
		"fr.md:1: warning: this language is not in translation.sum yet": {"01-a/fr.md", koreanText},
		"translation.sum:2: warning: the translation record is damaged": {"01-a/translation.sum", "boardbook translation 1\n<<<<<<< HEAD\n"},
		"translation.sum:1: warning: the translation record is damaged": {"01-a/translation.sum", "\x00\xff"},
	} {
		fsys := acceptedBook(t)
		maps.Copy(fsys, files(changes...))
		book, problems := lesson.Load(fsys)
		if len(problems) != 1 || !strings.Contains(problems.String(), want) {
			t.Errorf("got %q, want %q", problems, want)
		}
		if slices.ContainsFunc(book.Lessons[0].Pages, func(p *lesson.Page) bool { return len(p.Stale) > 0 }) {
			t.Errorf("%s: a page carries a notice", want)
		}
		accept(t, fsys)
		loadClean(t, fsys)
	}
}

func TestRecordSavedOnWindows(t *testing.T) {
	fsys := acceptedBook(t)
	for _, file := range fsys {
		file.Data = []byte("\ufeff" + strings.ReplaceAll(string(file.Data), "\n", "\r\n"))
	}
	loadClean(t, fsys)
}

func TestNewerRecordIsKept(t *testing.T) {
	fsys := acceptedBook(t)
	fsys[recordName].Data = []byte("boardbook translation 2\nanything\n")
	book, problems := lesson.Load(fsys)
	_, content, err := book.Lessons[0].Accept()
	if !strings.Contains(problems.String(), "written by a newer boardbook") || err == nil || content != nil {
		t.Errorf("problems %q; Accept gave %q, %v", problems, content, err)
	}
}

func TestOneLanguageNeedsNoRecord(t *testing.T) {
	if _, content, err := loadClean(t, files("01-a/en.md", englishText)).Lessons[0].Accept(); content != nil || err != nil {
		t.Errorf("Accept gave %q, %v", content, err)
	}
}
