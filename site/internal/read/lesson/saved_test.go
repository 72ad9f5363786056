package lesson_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/read/source"
)

func encode(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestSavedByOtherTools(t *testing.T) {
	clean := []string{
		"book.yaml", "title: 보드북\nlanguages:\n  - ko\n",
		"labels.ko.yaml", "search: 찾기\n",
		"01-퀸/ko.md", "---\nsummary: 가장 쉬운 문제\n---\n# 퀸 놓기\n\n똠방각하와 一 ×\\\n**퀸(queen)**은\n\n```go {#a caption=\"가\"}\ns := `가\n나`\n```\n\n`{go} s`\n",
	}
	want := dump(loadClean(t, files(clean...)), nil)

	lineEnds := func(end string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, "\n", end) }
	}
	saveAs := func(e encoding.Encoding) func(string) string {
		return func(s string) string { return encode(t, e, lineEnds("\r\n")(s)) }
	}
	for name, save := range map[string]func(string) string{
		"CRLF":              lineEnds("\r\n"),
		"CR":                lineEnds("\r"),
		"CRCRLF":            lineEnds("\r\r\n"),
		"BOM":               saveAs(unicode.UTF8BOM),
		"two BOMs":          func(s string) string { return "\ufeff\ufeff" + s },
		"UTF-16LE":          saveAs(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":          saveAs(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16LE, no BOM":  saveAs(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-16BE, no BOM":  saveAs(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"CP949":             saveAs(korean.EUCKR),
		"decomposed":        norm.NFD.String,
		"no final line end": func(s string) string { return strings.TrimSuffix(s, "\n") },
		"Ctrl-Z":            func(s string) string { return s + "\x1a" },
	} {
		t.Run(name, func(t *testing.T) {
			fsys := files(clean...)
			for _, file := range fsys {
				file.Data = []byte(save(string(file.Data)))
			}
			book, problems := lesson.Load(fsys)
			if name == "CP949" {
				if n := strings.Count(problems.String(), "note: the file is not UTF-8, and was read as Korean CP949"); n != len(fsys) {
					t.Errorf("got %q, want a note for each file", problems)
				}
				problems = slices.DeleteFunc(problems, func(p diag.Problem) bool { return p.Note })
			}
			sameDump(t, dump(book, problems), want)
		})
	}
}

func TestBlankLinesBeforeFrontMatter(t *testing.T) {
	page := loadClean(t, files("01-a/ko.md", "\ufeff\n \t\n--- \ntitle: 제목\n---\t\n본문\n")).Lessons[0].Pages[0]
	if body := render(page, page.Doc); page.Title != "제목" || body != "<p>본문</p>\n" {
		t.Errorf("title %q, body %q", page.Title, body)
	}
}

func TestShortTextsAreNotMisread(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":    unicode.UTF8,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"CP949":    korean.EUCKR,
	} {
		texts := []string{"Go란 A\n", "The syllable 똠\n", "똠방각하 뷁\n", "漢字 上下\n", "一 가\n"}
		if name != "CP949" {
			texts = append(texts, "It’s \ufffd\n")
		}
		for _, text := range texts {
			page := []byte(encode(t, e, text))
			if f, ok := source.Decode("en.md", page); !ok || string(f.Text) != text || (len(f.Problems) == 1) != (name == "CP949") {
				t.Errorf("%s: %q was read as %q, with %q", name, text, f.Text, f.Problems)
			}
		}
	}
}

func TestDoubtfulEncodingsAreRefused(t *testing.T) {
	for want, text := range map[string]string{
		"en.md:3: this line is damaged, or the file is not UTF-8": encode(t, charmap.Windows1252, "# A\n\nIt’s valid CP949 too.\n"),
		"en.md:1: this line is damaged":                           encode(t, japanese.ShiftJIS, "# クイーンをおく\n"),
		"en.md:2: this line is damaged":                           "# 퀸을 놓는다\n\xed\x80 다\n",
		"en.md:1: the file holds a NUL byte":                      encode(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "# A\n"),
		"en.md:2: this line is damaged, or":                       "\xff\xfea\x00\n\x00b",
		"en.md:2: the file holds a NUL byte":                      "# A\n\x00 and more text\n",
		"en.md:1: the file is a word processor's":                 `{\rtf1\ansi # A}`,
	} {
		if _, problems := lesson.Load(files("01-a/en.md", text)); len(problems) != 1 || !problems.Failed() || !strings.Contains(problems.String(), want) {
			t.Errorf("got %q, want only the fault %q", problems, want)
		}
	}
}

func TestDecomposedFileNames(t *testing.T) {
	nfd := norm.NFD.String
	book := loadClean(t, files(
		"01-a/ko.md", "[퀸](../02-퀸/ko.md) ![판](../02-퀸/판.png)\n",
		nfd("02-퀸/ko.md"), "![판](판.png)\n",
		nfd("02-퀸/판.png"), "",
	))
	if book.Lesson("퀸") == nil {
		t.Errorf("the slug is %+q", book.Lessons[1].Slug)
	}
	if want := (lesson.File{Source: nfd("lessons/02-퀸/판.png"), Path: "files/퀸/판.png"}); len(book.Files) != 1 || book.Files[0] != want {
		t.Errorf("files are %+q, want %+q", book.Files, want)
	}
}

func TestSymbolicLinks(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, files("elsewhere/inner/en.md", "# Linked\n")); err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{"01-a": "elsewhere/inner", "elsewhere/inner/loop": "..", "gone.png": "nowhere"} {
		if err := os.Symlink(filepath.FromSlash(target), filepath.Join(dir, "lessons", link)); err != nil {
			t.Skipf("no symbolic links here: %v", err)
		}
	}
	book, problems := lesson.Load(os.DirFS(dir))
	if len(book.Lessons) != 1 || book.Lessons[0].Pages[0].Title != "Linked" {
		t.Errorf("lessons: %v", dump(book, nil))
	}
	if got := problems.String(); len(problems) != 3 || !strings.Contains(got, "lessons/gone.png: warning: the link leads nowhere") ||
		!strings.Contains(got, "lessons/01-a/loop: warning: a link to a folder inside a lesson is not followed") {
		t.Errorf("problems: %v", problems)
	}
}

func TestNoLessons(t *testing.T) {
	for want, pairs := range map[string][]string{
		"lessons: the folder cannot be read": nil,
		"lessons: the book has no lessons":   {"book.yaml", "title: x\n"},
	} {
		book, problems := lesson.Load(files(pairs...))
		if len(book.Languages) != 1 || len(problems) != 1 || !strings.HasPrefix(problems.String(), want) {
			t.Errorf("languages %v, problems %q; want %q", book.Languages, problems, want)
		}
	}
}
