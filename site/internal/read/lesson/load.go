package lesson

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sync"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/parallel"
	"example.com/boardbook/site/internal/read/record"
	"example.com/boardbook/site/internal/read/source"
)

// Load reads the book in fsys, which holds lessons/, and returns it with all
// its problems in order. The book is never nil. After a fault it holds what
// could be read, and must not be published. It follows links as far as fsys
// does, so a book on disk is given as an [os.Root].
func Load(fsys fs.FS) (*Book, diag.List) {
	return new(Loader).Load(fsys)
}

// A Loader loads one book again and again. The zero value is ready for use.
type Loader struct {
	// Theme holds the labels that every language has without the book's help.
	// If it is nil, the languages' labels are not compared.
	Theme map[string]string

	mu        sync.Mutex
	languages []string
	listings  bool
	units     map[string]*unit // by folder
}

// Load is like the function Load, but parses only the lessons whose bytes have
// changed since the last call, or whose links now lead elsewhere. Every other
// lesson is the same *Lesson as before, with the same pages.
func (l *Loader) Load(fsys fs.FS) (*Book, diag.List) {
	l.mu.Lock()
	defer l.mu.Unlock()

	var problems diag.List
	t := scan(fsys, &problems)
	settings := readSettings(fsys, t, &problems)
	folders, languages := t.lessons(settings.Languages, &problems)
	if len(folders) == 0 && !problems.Failed() {
		problems.Errorf(Dir, 0, "the book has no lessons; add one with boardbook new SLUG, or write %s/01-slug/en.md", Dir)
	}
	book := settings.book(languages)
	labels, labelFiles := readLabels(fsys, t, book.Languages, &problems)
	book.Labels = labels
	if !slices.Equal(book.Languages, l.languages) || book.Listings != l.listings {
		l.languages, l.listings, l.units = book.Languages, book.Listings, nil
	}

	units := make([]*unit, len(folders))
	_ = parallel.Each(context.Background(), folders, func(_ context.Context, i int, f *folder) error {
		inputs := readInputs(fsys, f, book.Languages)
		units[i] = l.units[f.dir]
		if units[i] == nil || !slices.EqualFunc(units[i].inputs, inputs, input.equal) || !units[i].dataHolds(fsys) || !units[i].twinsHold(f) {
			units[i] = l.newUnit(fsys, f, inputs)
		}
		return nil // a unit keeps its own problems
	})

	site := newLinker(t, units, book.Languages)
	l.units = make(map[string]*unit, len(units))
	for _, u := range units {
		targets := site.resolve(u, &problems)
		if u.linked && !slices.Equal(targets, u.targets) {
			// Its pages may be in use, so they are made again, not changed.
			u = l.newUnit(fsys, u.folder, u.inputs)
		}
		if !u.linked {
			u.link(targets)
		}
		l.units[u.dir] = u
		book.Lessons = append(book.Lessons, u.lesson)
		problems = append(problems, u.problems...)
	}
	if l.Theme != nil {
		l.compareLabels(book, labelFiles, &problems)
	}
	book.Places = settings.places(units, &problems)
	book.Look = settings.look(fsys, site, &problems)
	book.Files = site.files()
	book.Cover = settings.cover(units, &problems)
	return book, problems.Sorted()
}

// An input is a file that a lesson is made from.
type input struct {
	name string
	lang string // empty unless it is a lesson's text
	data []byte
	err  error
}

func (in input) equal(other input) bool {
	return in.name == other.name && in.err == nil && other.err == nil && bytes.Equal(in.data, other.data)
}

func readInput(fsys fs.FS, name, lang string) input {
	data, err := source.Read(fsys, name, source.MaxSize)
	return input{name, lang, data, cause(err)}
}

func readInputs(fsys fs.FS, f *folder, languages []string) []input {
	var inputs []input
	for _, lang := range languages {
		if name, ok := f.texts[lang]; ok {
			inputs = append(inputs, readInput(fsys, name, lang))
		}
	}
	if name := f.dir + "/" + record.Name; slices.Contains(f.files, name) {
		inputs = append(inputs, readInput(fsys, name, ""))
	}
	return inputs
}

// decode returns the input as text. If it cannot, the file says why.
func (in input) decode() (*source.File, bool) {
	if in.err != nil {
		f := &source.File{Name: in.name}
		f.Errorf(0, "the file cannot be read (%v); check that you may read it", in.err)
		return f, false
	}
	return source.Decode(in.name, in.data)
}

// A unit is one lesson as the Loader keeps it. Its languages depend on each
// other, so they are parsed together.
type unit struct {
	*folder
	fsys     fs.FS
	inputs   []input
	data     []input     // the files that cells name
	twinned  bool        // some cell has a twin
	docs     []*document // one for each language that the lesson has
	lesson   *Lesson
	problems diag.List // all but those of links, which depend on other files

	linked  bool
	targets []string // where each link of docs was made to lead
}

func (l *Loader) newUnit(fsys fs.FS, f *folder, inputs []input) *unit {
	u := &unit{folder: f, fsys: fsys, inputs: inputs, lesson: &Lesson{Slug: f.slug, Number: f.number, Dir: f.dir, listings: l.listings}}
	for _, in := range inputs {
		if in.lang == "" {
			u.checkRecord(in) // it comes last
			continue
		}
		file, ok := in.decode()
		u.docs = append(u.docs, parseDocument(file, ok, in.lang, f.slug, l.listings))
	}
	u.applyRules()
	if !u.whole() {
		u.lesson.acceptErr = fmt.Errorf("%s: a language of the lesson cannot be read; fix what boardbook check reports", f.dir)
	}
	for _, d := range u.docs {
		d.listHeadings()
		u.problems = append(u.problems, d.Problems...)
	}
	for _, lang := range l.languages {
		u.lesson.Pages = append(u.lesson.Pages, u.page(lang))
	}
	return u
}

// whole reports whether every language that the lesson has could be read.
func (u *unit) whole() bool {
	return !slices.ContainsFunc(u.docs, func(d *document) bool { return d.unread })
}

// text returns the document that the lesson shows for a language.
func (u *unit) text(lang string) *document {
	return u.docs[max(0, slices.IndexFunc(u.docs, func(d *document) bool { return d.page.Lang == lang }))]
}

func (u *unit) page(lang string) *Page {
	page := u.text(lang).page
	if page.Lang == lang {
		return page
	}
	u.problems.Warnf(page.File, 1, "the lesson has no %s.md, so %s is shown in its place; translate it as %s/%s.md",
		lang, path.Base(page.File), u.dir, lang)
	fallback := *page
	fallback.Lang = lang
	return &fallback
}
