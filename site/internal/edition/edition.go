// Package edition joins what was read to what running it gave. An Edition is a
// book in one language, with its results and labels. It is all that a format
// reads, and it answers what any two formats would both ask: values, numbers,
// sections, descriptions and differences. It knows no format and makes no files.
//
// An Edition is never changed, and may be read from many goroutines.
package edition

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/config"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/stream"
)

// An Edition is a book in one language.
type Edition struct {
	Outline
	Pages []*Page // in reading order

	noSolutions bool
	files       []lesson.File
	folder      fs.FS
}

// An Outline is all that a page takes from the rest of its edition. While it
// stays the same, an edit to one page leaves the others as they are.
type Outline struct {
	config.Settings // book.yaml

	Look               lesson.Look
	Lang               string
	Title, Description string    // those of Settings, in Lang
	Labels             label.Set // the book's over the theme's
	Contents           []Entry   // one for each of Pages
}

// Sources are what editions are made of.
type Sources struct {
	Book   *lesson.Book
	Folder fs.FS                       // what Book was loaded from
	Labels func(lang string) label.Set // the theme's

	// Runs may lack pages, which then have their cells and no results.
	Runs map[*lesson.Page]notebook.Executed

	NoSolutions bool // leave out the exercises' solutions
}

// Editions returns an edition for each of the book's languages, in their order.
func (s Sources) Editions() []*Edition {
	var all []*Edition
	for _, lang := range s.Book.Languages {
		all = append(all, s.Edition(lang))
	}
	return all
}

// Edition returns the book in one of its languages. It is cheap: nothing is
// worked out for a page until a format asks.
func (s Sources) Edition(lang string) *Edition {
	book := s.Book
	e := &Edition{noSolutions: s.NoSolutions, files: book.Files, folder: s.Folder, Outline: Outline{
		Settings: book.Settings, Look: book.Look, Lang: lang, Title: book.Title.In(lang), Description: book.Description.In(lang),
		Labels: s.Labels(lang).With(book.Labels[lang]), Contents: contents(book, lang),
	}}
	for i, l := range book.Lessons {
		source := l.Page(lang)
		run, ok := s.Runs[source]
		if !ok {
			run.Cells = source.Cells
		}
		if s.NoSolutions {
			run = withoutSolutions(source, run)
		}
		page := &Page{text: text{source}, Executed: run, Edition: e, Labels: e.Labels, needs: book.Places[i].Needs}
		page.values = sync.OnceValue(page.decodeValues)
		if len(source.Labels) > 0 {
			page.Labels = e.Labels.With(source.Labels)
		}
		e.Pages = append(e.Pages, page)
	}
	return e
}

// Page returns the page of the lesson with that slug, or nil.
func (e *Edition) Page(slug string) *Page {
	if i := slices.IndexFunc(e.Pages, func(p *Page) bool { return p.Slug == slug }); i >= 0 {
		return e.Pages[i]
	}
	return nil
}

// Attachment returns an image or another file that a page links to, by its path
// in the site, such as files/queens/board.png.
func (e *Edition) Attachment(path string) (stream.Source, error) {
	source := e.source(path)
	if source == "" {
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	}
	return stream.FromFolder(e.folder, source), nil
}

// AttachmentSize returns the bytes in an attachment without reading it, or 0 if there is none.
func (e *Edition) AttachmentSize(path string) int64 {
	info, err := fs.Stat(e.folder, e.source(path))
	if err != nil {
		return 0
	}
	return info.Size()
}

// source returns an attachment's name in the book's folder, or "", which no file has.
func (e *Edition) source(path string) string {
	if i := slices.IndexFunc(e.files, func(f lesson.File) bool { return f.Path == path }); i >= 0 {
		return e.files[i].Source
	}
	return ""
}
