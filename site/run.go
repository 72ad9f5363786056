package site

import (
	"cmp"
	"context"
	"io"
	"slices"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/write/terminal"
)

// Run runs the cells of a lesson, and writes each one's output to w under its
// id, with pictures as text. If one cell is chosen it writes that output alone.
// When a cell fails unexpectedly, Run writes what there is and returns [Problems].
func Run(ctx context.Context, config Config, choice Choice, w io.Writer) error {
	p, err := open(config)
	if err != nil {
		return err
	}
	book, source, err := p.choose(choice)
	if err != nil {
		return err
	}
	if known := ids(source.Cells, notebook.Cell.Runs); choice.Cell != "" && !slices.Contains(known, choice.Cell) {
		return unknown("the lesson "+source.Slug, "runnable cell", choice.Cell, known)
	}
	e, faults, err := p.runPages(ctx, book, choice.Cell, source)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(w, terminal.Outputs(e.Page(source.Slug), choice.Cell)); err != nil {
		return err
	}
	if faults.Failed() {
		return problems(faults)
	}
	return nil
}

// choose reads the book for the sake of one page. Faults in other lessons do
// not matter to it.
func (p *project) choose(choice Choice) (*lesson.Book, *lesson.Page, error) {
	book, found := p.loader.Load(p.files)
	l, err := findLesson(book, found, choice.Lesson)
	if err != nil {
		return nil, nil, err
	}
	if found = concerning(l, found); found.Failed() {
		return nil, nil, problems(found)
	}
	source := l.Page(cmp.Or(choice.Lang, book.Languages[0]))
	if source == nil {
		return nil, nil, unknown("the book", "language", choice.Lang, book.Languages)
	}
	return book, source, nil
}

// runPages is [project.run] for a command that reads pages of one language.
func (p *project) runPages(ctx context.Context, book *lesson.Book, only string, pages ...*lesson.Page) (*edition.Edition, diag.List, error) {
	p.Progress("Compiling", 0, 0)
	defer p.stopProgress()
	sources, faults, err := p.run(ctx, book, pages, only)
	return sources.Edition(pages[0].Lang), faults, err
}
