package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/runner"
	"example.com/boardbook/site/internal/run/toolchain"
	"example.com/boardbook/site/internal/stream"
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
	attached attachments
	restored map[*web.Part]bool
}

func open(config Config) (*project, error) {
	p := &project{Config: config, restored: map[*web.Part]bool{}, loader: lesson.Loader{Theme: web.Labels("en")}}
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

// A build is the editions of a book and their site, not yet written.
type build struct {
	editions []*edition.Edition
	pages    int
	files    publish.Files   // what the renderer makes
	streams  stream.Files    // the attachments
	runnable bool            // some cell runs
	imports  []string        // the packages that the cells import
	library  *layout.Library // what the downloads need to compile, if some cell runs
	warnings diag.List
}

// build reads, runs and renders the book. It returns [Problems] if it has a fault.
func (p *project) build(ctx context.Context) (*build, error) {
	book, found := p.read()
	return p.make(ctx, book, found, nil)
}

func (p *project) read() (*lesson.Book, diag.List) {
	p.restore(web.Core)
	p.Progress("Building the book", 0, 0)
	return p.loader.Load(p.files)
}

// make runs and renders a book, in whose text the problems were found. The
// lessons whose slugs are in later are not run, and then nothing can be downloaded.
func (p *project) make(ctx context.Context, book *lesson.Book, found diag.List, later map[string]bool) (b *build, err error) {
	err = p.despiteDeletion(ctx, func() error {
		b, err = p.makeOnce(ctx, book, found, later)
		return err
	})
	return b, err
}

// despiteDeletion does some work in the cache, and does it again if it may have
// failed because the cache was being deleted. That can break any step, with any
// error, and can look like a fault in the book.
func (p *project) despiteDeletion(ctx context.Context, work func() error) error {
	const tries, pause = 4, 100 * time.Millisecond
	for try := 1; ; try++ {
		err := work()
		_, inBook := errors.AsType[Problems](err)
		if err == nil || try == tries || errors.Is(err, toolchain.ErrMissing) || inBook && !p.runner.LostCache() {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause * time.Duration(try)):
		}
	}
}

func (p *project) makeOnce(ctx context.Context, book *lesson.Book, found diag.List, later map[string]bool) (*build, error) {
	pages := pagesOf(book)
	b := &build{pages: len(pages), runnable: slices.ContainsFunc(pages, func(source *lesson.Page) bool {
		return slices.ContainsFunc(source.Cells, notebook.Cell.Runs)
	})}
	if b.runnable {
		p.restore(web.Running)
	}
	pages = slices.DeleteFunc(pages, func(source *lesson.Page) bool { return later[source.Slug] })

	// The cells run even if the text has faults, so that one run reports all.
	sources, faults, err := p.run(ctx, book, pages, "")
	found = slices.Concat(found, faults)
	if err != nil {
		return nil, err
	}
	if found.Failed() {
		return nil, problems(found)
	}
	b.warnings = found
	b.editions = sources.Editions()
	if b.runnable && len(later) == 0 {
		b.imports = notebook.ImportsOf(slices.Collect(maps.Values(sources.Runs))...)
		if b.library, err = p.runner.Library(ctx, b.imports); err != nil {
			return nil, err
		}
	}

	options := website.Options{Downloads: true, Prose: !b.runnable}
	if p.hasPlayground(b) {
		options.Playground, options.Licenses = playground.ManifestPath, playground.LicencesPath
	}
	if b.files, err = p.renderer.Render(b.editions, options); err != nil {
		return nil, err
	}
	p.saveTheme()
	if p.attached, err = p.attached.measure(p.files, sources.Files()); err != nil {
		return nil, err
	}
	b.streams = stream.Files{}
	for path, file := range p.attached {
		b.streams[path] = file.File
	}
	b.warnOfLargeFiles(b.streams)
	return b, nil
}

func (p *project) hasPlayground(b *build) bool { return b.runnable && !p.NoPlayground }

// run runs some of a book's pages, and joins the book to their results. With
// only, it runs just the cells that have that id.
func (p *project) run(ctx context.Context, book *lesson.Book, pages []*lesson.Page, only string) (edition.Sources, diag.List, error) {
	cells := make([][]notebook.Cell, len(pages))
	for i, page := range pages {
		cells[i] = page.Cells
	}
	executed, faults, err := p.runner.Run(ctx, cells, only)
	runs := make(map[*lesson.Page]notebook.Executed, len(pages))
	for i, result := range executed {
		runs[pages[i]] = result
	}
	return edition.Sources{Book: book, Folder: p.files, Labels: web.Labels, Runs: runs, NoSolutions: p.NoSolutions}, faults, err
}

func pagesOf(book *lesson.Book) []*lesson.Page {
	var pages []*lesson.Page
	for _, l := range book.Lessons {
		pages = append(pages, l.Pages...)
	}
	return pages
}
