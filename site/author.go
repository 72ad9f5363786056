package site

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/read/lesson"
)

// NewLesson adds a lesson in each of the book's languages, and returns the
// files that it made. The lesson comes last, unless the slug starts with a
// number and a hyphen, as "07-knights" does: then that is its folder's name.
func NewLesson(book, slug string) ([]string, error) {
	dir, files, err := openOwnBook(book)
	if err != nil {
		return nil, err
	}
	number, slug := "", norm.NFC.String(slug)
	if match := numbered.FindStringSubmatch(slug); match != nil {
		number, slug = match[1], match[2]
	}
	if err := lesson.CheckSlug(slug); err != nil {
		return nil, CallError(err.Error())
	}
	b, _ := lesson.Load(files) // a fault in another lesson is no reason to refuse
	folder := cmp.Or(number, nextNumber(b)) + "-" + slug
	if _, read := lesson.SplitFolder(folder); read != slug || lesson.Litter(folder) {
		return nil, wrongCall("a folder named %s would not be read as the lesson %s; choose another slug", folder, slug)
	}
	for _, l := range b.Lessons {
		if strings.EqualFold(l.Slug, slug) {
			return nil, wrongCall("the lesson %s already exists, in %s; choose another slug", l.Slug, l.Dir)
		}
	}

	pages := publish.Files{}
	var made []string
	for i, lang := range b.Languages {
		name := path.Join(lesson.Dir, folder, lang+".md")
		pages[name] = newPage(slug, lang, i == 0)
		made = append(made, filepath.Join(dir, filepath.FromSlash(name)))
	}
	if err := publish.Create(dir, pages); err != nil {
		return nil, err
	}
	return made, nil
}

var numbered = regexp.MustCompile(`^([0-9]+)-(.*)$`)

// nextNumber counts on from the highest number.
func nextNumber(book *lesson.Book) string {
	highest, width := 0, 2
	for _, l := range book.Lessons {
		if n, err := strconv.Atoi(l.Number); err == nil && n >= highest {
			highest, width = n, len(l.Number)
		}
	}
	return fmt.Sprintf("%0*d", width, highest+1)
}

// The template of a new lesson takes a title and the body of its cell.
const (
	englishTemplate = "# %s\n\nSay here what the reader will learn.\n\n## A first cell {#first-cell}\n\n" +
		"```go {#sum}\n%s```\n\nThe numbers from 1 to 100 add up to `{go} sum`.\n"
	koreanTemplate = "# %s\n\n이 장에서 무엇을 배우는지 여기에 적습니다.\n\n## 첫 번째 셀 {#first-cell}\n\n" +
		"```go {#sum}\n%s```\n\n1부터 100까지 더하면 `{go} sum`입니다.\n"
	templateCode = "import \"fmt\"\n\nsum := 0\nfor i := 1; i <= 100; i++ {\n\tsum += i\n}\nfmt.Println(sum)\n"
)

// newPage gives the code to one language; the others reuse it.
func newPage(slug, lang string, withCode bool) []byte {
	template, code := englishTemplate, ""
	if base, _, _ := strings.Cut(lang, "-"); base == "ko" {
		template = koreanTemplate
	}
	if withCode {
		code = templateCode
	}
	title := []rune(strings.ReplaceAll(slug, "-", " "))
	title[0] = unicode.ToTitle(title[0])
	return fmt.Appendf(nil, template, string(title), code)
}

// Accept records that the languages of a lesson match as they are now; with no
// slug, of every lesson. From then on a section that changes in only one
// language is reported. It returns the records that it changed, and changes
// none if one of the lessons has a fault.
func Accept(book, slug string) ([]string, error) {
	dir, files, err := openOwnBook(book)
	if err != nil {
		return nil, err
	}
	b, found := lesson.Load(files)
	lessons := b.Lessons
	if slug != "" {
		l, err := findLesson(b, found, slug)
		if err != nil {
			return nil, err
		}
		lessons, found = []*lesson.Lesson{l}, concerning(l, found)
	}
	if found.Failed() {
		return nil, problems(found)
	}

	var changed []string
	for _, l := range lessons {
		name, record, err := l.Accept()
		if err != nil {
			return changed, err
		}
		if old, _ := fs.ReadFile(files, name); record == nil || bytes.Equal(old, record) {
			continue
		}
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := publish.Replace(file, record); err != nil {
			return changed, err
		}
		changed = append(changed, file)
	}
	return changed, nil
}

func openOwnBook(dir string) (string, fs.FS, error) {
	if dir == "" {
		return "", nil, CallError("the embedded book cannot be changed; make a copy with 'boardbook init DIR'")
	}
	return openBook(dir)
}
