package site

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/boardbook"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/lesson"
)

// openBook returns a book's folder as an absolute path, and its files. For ""
// they are "" and the embedded book.
func openBook(dir string) (string, fs.FS, error) {
	if dir == "" {
		return "", boardbook.Files, nil
	}
	info, err := os.Stat(filepath.Join(dir, lesson.Dir))
	if errors.Is(err, fs.ErrPermission) {
		return "", nil, err
	} else if err != nil || !info.IsDir() {
		return "", nil, wrongCall("%s is not a book, as it holds no lessons folder; name the folder that does, or make a book with 'boardbook init DIR'", dir)
	}
	dir, err = filepath.Abs(dir)
	return dir, confined(dir), err
}

// A Lesson names what can be chosen in one lesson.
type Lesson struct {
	Slug      string
	Languages []string
	Cells     []string // the ids of the cells that run, in order
	Exercises []string
}

// Lessons lists the lessons of a book, or of the embedded book for "", in
// reading order. It runs no code, and lists what it can of a faulty book.
func Lessons(book string) ([]Lesson, error) {
	_, files, err := openBook(book)
	if err != nil {
		return nil, err
	}
	b, _ := lesson.Load(files)
	lessons := make([]Lesson, len(b.Lessons))
	for i, l := range b.Lessons {
		cells := l.Pages[0].Cells
		lessons[i] = Lesson{l.Slug, slices.Clone(b.Languages), ids(cells, notebook.Cell.Runs), ids(cells, isExercise)}
	}
	return lessons, nil
}

func isExercise(c notebook.Cell) bool { return c.Mode == notebook.Exercise }

func ids(cells []notebook.Cell, wanted func(notebook.Cell) bool) []string {
	var found []string
	for _, c := range cells {
		if wanted(c) {
			found = append(found, c.ID)
		}
	}
	return found
}

// A Choice picks a lesson, and perhaps one of its cells.
type Choice struct {
	Lesson string // the slug
	Lang   string // by default the book's first language
	Cell   string // the id of a cell or an exercise; by default all
}

// findLesson also takes the lesson's folder, which is what a shell completes,
// and decomposed Hangul, which is what macOS may give.
func findLesson(book *lesson.Book, found diag.List, name string) (*lesson.Lesson, error) {
	slug := norm.NFC.String(filepath.Base(name))
	if l := book.Lesson(slug); l != nil {
		return l, nil
	}
	var slugs []string
	for _, l := range book.Lessons {
		if l.Number+"-"+l.Slug == slug {
			return l, nil
		}
		slugs = append(slugs, l.Slug)
	}
	// A lesson with a bad enough fault is missing from the book.
	if slices.ContainsFunc(found, func(p diag.Problem) bool { return !p.Warning && strings.Contains(p.File+"/", "-"+slug+"/") }) {
		return nil, problems(found)
	}
	return nil, unknown("the book", "lesson", name, slugs)
}

func unknown(where, kind, name string, known []string) error {
	if len(known) == 0 {
		return wrongCall("%s has no %s %q, nor any other", where, kind, name)
	}
	return wrongCall("%s has no %s %q; choose one of: %s", where, kind, name, strings.Join(known, ", "))
}

// concerning leaves out the problems of other lessons.
func concerning(l *lesson.Lesson, found diag.List) diag.List {
	return slices.DeleteFunc(slices.Clone(found), func(p diag.Problem) bool {
		inBook := p.File == "" || path.Dir(p.File) == lesson.Dir && path.Ext(p.File) == ".yaml"
		return !inBook && !strings.HasPrefix(p.File+"/", l.Dir+"/")
	})
}
