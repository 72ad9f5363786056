package site

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/runner"
	"example.com/boardbook/site/internal/web"
	"example.com/boardbook/site/internal/write/playground"
	"example.com/boardbook/site/internal/write/website"
)

// A project is a book together with the stages that build it. Each stage
// remembers its work, so a second build redoes only what has changed.
type project struct {
	Config // with Book and Cache as absolute paths
	files  fs.FS

	loader   lesson.Loader
	runner   *runner.Runner
	renderer website.Renderer
}

func open(config Config) (*project, error) {
	p := &project{Config: config, loader: lesson.Loader{Theme: web.Labels("en")}}
	var err error
	if p.Book, p.files, err = openBook(config.Book); err != nil {
		return nil, err
	}
	if p.Cache == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return nil, fmt.Errorf("there is no folder for the cache (%w); name one with --cache", err)
		}
		p.Cache = filepath.Join(user, "boardbook")
	}
	if p.Cache, err = filepath.Abs(p.Cache); err != nil {
		return nil, err
	}
	if err := p.outsideLessons("the cache", p.Cache); err != nil {
		return nil, err
	}
	if p.Progress == nil {
		p.Progress = func(string, int, int) {}
	}
	p.runner = runner.New(runner.Config{Book: p.Book, Cache: p.Cache, Progress: func(done, total int) {
		p.Progress("Running cells", done, total)
	}})
	return p, nil
}

func (p *project) stopProgress() { p.Progress("", 0, 0) }

// A build is the editions of a book and their site, all still in memory.
type build struct {
	editions []*edition.Edition
	pages    int
	files    publish.Files   // all but the downloads and the playground
	runnable bool            // some cell runs
	imports  []string        // the packages that the cells import
	library  *layout.Library // what the downloads need to compile, if some cell runs
	warnings diag.List
}

// build reads, runs and renders the book. It returns [Problems] if it has a fault.
func (p *project) build(ctx context.Context) (*build, error) {
	go web.Bundle() //nolint:errcheck // only a head start: Render reports the error

	p.Progress("Building the book", 0, 0)
	book, found := p.loader.Load(p.files)
	pages := pagesOf(book)
	b := &build{pages: len(pages)}
	cells := make([][]notebook.Cell, len(pages))
	for i, source := range pages {
		cells[i] = source.Cells
		b.runnable = b.runnable || slices.ContainsFunc(source.Cells, notebook.Cell.Runs)
	}

	// The cells run even if the text has faults, so that one run reports all.
	executed, faults, err := p.runner.Run(ctx, cells)
	found = slices.Concat(found, faults)
	if err != nil {
		return nil, err
	}
	if found.Failed() {
		return nil, problems(found)
	}
	b.warnings = found
	sources := p.sources(book, pages, executed)
	b.editions = sources.Editions()
	if b.runnable {
		b.imports = notebook.ImportsOf(executed...)
		if b.library, err = p.runner.Library(ctx, b.imports); err != nil {
			return nil, err
		}
	}

	options := website.Options{Downloads: true}
	if p.hasPlayground(b) {
		options.Playground, options.Licenses = playground.ManifestPath, playground.LicencesPath
	}
	if b.files, err = p.renderer.Render(b.editions, options); err != nil {
		return nil, err
	}
	for _, file := range sources.Files() {
		if b.files[file.Path], err = fs.ReadFile(p.files, file.Source); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (p *project) hasPlayground(b *build) bool { return b.runnable && !p.NoPlayground }

// sources joins a book to the results of those of its pages that have run.
func (p *project) sources(book *lesson.Book, pages []*lesson.Page, executed []notebook.Executed) edition.Sources {
	runs := make(map[*lesson.Page]notebook.Executed, len(pages))
	for i, page := range pages {
		runs[page] = executed[i]
	}
	return edition.Sources{Book: book, Folder: p.files, Labels: web.Labels, Runs: runs, NoSolutions: p.NoSolutions}
}

func pagesOf(book *lesson.Book) []*lesson.Page {
	var pages []*lesson.Page
	for _, l := range book.Lessons {
		pages = append(pages, l.Pages...)
	}
	return pages
}
