package site

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/write/ipynb"
	"example.com/boardbook/site/internal/write/module"
)

// ExportModule writes a lesson into dir as a Go module that works offline, with
// a folder for each cell that runs. Like the other exports it overwrites
// nothing: if a different file is in the way, it writes none.
func ExportModule(ctx context.Context, config Config, choice Choice, dir string) error {
	return exportTo(ctx, config, choice, dir, func(source *lesson.Page) error {
		if len(ids(source.Cells, notebook.Cell.Runs)) == 0 {
			return wrongCall("the lesson %s has no cell that runs, so there is no module to write", source.Slug)
		}
		return nil
	}, module.Module)
}

// ExportExercises writes the chosen exercise of a lesson, or all of them, into
// dir as a Go module in which "go test" checks the answers.
func ExportExercises(ctx context.Context, config Config, choice Choice, dir string) error {
	return exportTo(ctx, config, choice, dir, func(source *lesson.Page) error {
		switch known := ids(source.Cells, isExercise); {
		case len(known) == 0:
			return wrongCall("the lesson %s has no exercises", source.Slug)
		case choice.Cell != "" && !slices.Contains(known, choice.Cell):
			return unknown("the lesson "+source.Slug, "exercise", choice.Cell, known)
		}
		return nil
	}, func(page *edition.Page, library *layout.Library) (layout.Files, error) {
		return module.Exercise(page, library, choice.Cell)
	})
}

// ExportNotebook writes a lesson, with its outputs, as a Jupyter notebook for
// the GoNB kernel.
func ExportNotebook(ctx context.Context, config Config, choice Choice, file string) error {
	dir, name := filepath.Split(file)
	if info, err := os.Stat(file); name == "" || err == nil && info.IsDir() {
		return wrongCall("%q is a folder; name the notebook's file, such as %s", file, filepath.Join(file, choice.Lesson+".ipynb"))
	}
	return exportTo(ctx, config, choice, filepath.Clean(dir), func(*lesson.Page) error { return nil },
		func(page *edition.Page, library *layout.Library) (layout.Files, error) {
			data, err := ipynb.Notebook(page, library)
			return layout.Files{name: data}, err
		})
}

// exportTo runs the chosen page, unless vet refuses it, and writes into dir the
// files that pack makes of it.
func exportTo(ctx context.Context, config Config, choice Choice, dir string,
	vet func(*lesson.Page) error, pack func(page *edition.Page, library *layout.Library) (layout.Files, error)) error {
	p, err := open(config)
	if err != nil {
		return err
	}
	if info, err := os.Stat(dir); dir == "" || err == nil && !info.IsDir() {
		return wrongCall("%q is not a folder; name one to write into", dir)
	}
	if err := p.outsideLessons("an export", dir); err != nil {
		return err
	}
	book, source, err := p.choose(choice)
	if err != nil {
		return err
	}
	if err := vet(source); err != nil {
		return err
	}
	e, faults, err := p.runPages(ctx, book, "", source)
	if err != nil {
		return err
	} else if faults.Failed() {
		return problems(faults)
	}
	page := e.Page(source.Slug)
	library, err := p.runner.Library(ctx, notebook.ImportsOf(page.Executed))
	if err != nil {
		return err
	}
	files, err := pack(page, library)
	if err != nil {
		return err
	}
	return publish.Create(dir, files)
}
