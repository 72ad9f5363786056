package lesson_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/boardbook/site/internal/read/lesson"
)

var (
	idPattern  = regexp.MustCompile(`<h\d id="([^"]*)"`)
	tagPattern = regexp.MustCompile(`(?i)<(script|style|iframe|div|span)`)
)

// FuzzLoad checks what renderers rely on, whatever a book holds.
func FuzzLoad(f *testing.F) {
	for _, archive := range readCases(f) {
		texts := map[string]string{}
		for _, file := range archive.Files {
			texts[file.Name] = string(file.Data)
		}
		f.Add(texts["lessons/01-a/en.md"], texts["lessons/01-a/ko.md"], texts["lessons/book.yaml"])
	}
	f.Fuzz(checkBook)
}

var rounds = flag.Int("rounds", 2000, "how many books TestRandomBooks makes")

// TestRandomBooks checks the same on books made of pieces of lesson syntax, which
// reach combinations that mutating bytes seldom does.
func TestRandomBooks(t *testing.T) {
	pieces := []string{
		"\n", "\n", "\n\n", " ", "\t", "  ", "a", "퀸", "\n> ", "> ", ">\t", "\n- ", "-\t", "\n# ", "\n## ", "\n---\n", "\n===\n", "\\",
		"{#a}", "{#b}\n", "*", "**", "~~", "`", "``", "`{go} a`", "`{go} a\n`", "[", "![", "](#a)", "](ko.md)", "](x)", "[r]", "\n[r]: x\n", "|", "\n-|-\n",
		"<!--", "-->", "<details>", "</details>", "<kbd>", "</kbd>", "<script>", "[!NOTE]", "[!HINT]", "[!EXERCISE] ", "[ ] ", "www.a.org",
		"[^a]", "[^b]", "\n[^a]: ", "\n[^b]:", "<img src=ko.md ", "{width=5%}", "<details open>", "[!tip]- ", "\n\n> [!SOLUTION]\n", "https://a.org/", ":",
		"```go\na\n```\n", "\n```go {#a}\na\n```\n", "\n```go {#a}\n```\n", "```",
		"\n\n> [!EXERCISE] e\n```go {#e mode=exercise}\na\n```\n```go {solution=e}\na\n```\n```go {check=e}\na\n```\n",
	}
	random := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		var b strings.Builder
		for range 1 + random.IntN(14) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		return b.String()
	}
	for range *rounds {
		en, ko := text(), text()
		if checkBook(t, en, ko, ""); t.Failed() {
			t.Fatalf("en.md: %q\nko.md: %q", en, ko)
		}
	}
}

func checkBook(t *testing.T, en, ko, settings string) {
	fsys := files("01-a/en.md", en, "01-a/ko.md", ko, "book.yaml", settings)
	book, problems := lesson.Load(fsys)
	for _, p := range problems {
		if p.File == "" || strings.Contains(p.Message, "\n") || !utf8.ValidString(p.Message) {
			t.Errorf("a malformed problem: %q", p)
		}
	}
	pieces := dump(book, problems)
	sameDump(t, dump(lesson.Load(fsys)), pieces)
	if problems.Failed() {
		return
	}
	for _, page := range book.Lessons[0].Pages {
		checkPage(t, page, pieces[page.Lang+"/a.html"])
	}
	if _, content, _ := book.Lessons[0].Accept(); content != nil {
		fsys[recordName] = files("x", string(content))["lessons/x"]
		sameDump(t, dump(lesson.Load(fsys)), pieces)
	}
}

func checkPage(t *testing.T, page *lesson.Page, html string) {
	t.Helper()
	if page.Title == "" {
		t.Error("the page has no title")
	}
	var ids []string
	plain := !strings.Contains(html, "«") && !strings.Contains(html, "<exercise ") // the sketch escapes nothing
	if plain {
		if tag := tagPattern.FindString(html); tag != "" {
			t.Errorf("%s got through", tag)
		}
		for _, match := range idPattern.FindAllStringSubmatch(html, -1) {
			ids = append(ids, match[1])
		}
	}
	for _, cell := range page.Cells {
		ids = append(ids, "cell-"+cell.ID)
		if cell.CheckOf == "" && cell.ID != "inline-values" && !strings.Contains(html, "<cell "+cell.ID+">") {
			t.Errorf("cell %q is not on the page", cell.ID)
		}
	}
	seen := map[string]bool{"": true, "cell-": true}
	for _, id := range ids {
		if seen[id] {
			t.Errorf("the id %q is empty or repeated", id)
		}
		seen[id] = true
	}
}
