// Package website turns a book, and what running its cells gave, into the files
// of a site. It starts no process and writes nothing.
//
// The files are laid out so:
//
//	index.html, 404.html, sitemap.xml
//	LANG/index.html, LANG/SLUG.html
//	assets/    scripts, styles and labels
//	data/      what pages load on demand: cells, recordings and the search index
package website

import (
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/lesson"
)

// Options say what else the site holds, for the pages to link to. Paths are
// relative to the site's root, and empty for a file that is not there.
type Options struct {
	Playground string // the playground's manifest
	Licenses   string // the licences of what the playground ships
	Downloads  bool   // whether the files named by DownloadPath exist
}

// HasDownloads reports whether a page links to its downloads, where the site
// has any: it does if it has a cell that runs.
func HasDownloads(p *lesson.Page) bool { return slices.ContainsFunc(p.Cells, notebook.Cell.Runs) }

// DownloadPath returns the path in the site of a page's download with the
// extension "zip" or "ipynb".
func DownloadPath(p *lesson.Page, extension string) string {
	return "downloads/" + p.Lang + "/" + p.Slug + "." + extension
}

// A Renderer renders a book, and remembers the pages so that the next time it
// need only redo those that changed. The zero value is ready to use. It is for
// one goroutine at a time.
type Renderer struct {
	site  *site
	pages map[string]*rendered // by path
}

// Render returns the site's files by slash-separated path, apart from the
// book's own Files and those that options name. The map is the caller's, but
// the contents must not be changed. A page that is missing from executed is
// shown without outputs.
func (r *Renderer) Render(book *lesson.Book, executed map[*lesson.Page]notebook.Executed, options Options) (map[string][]byte, error) {
	if outline := outlineOf(book, options); r.site == nil || !reflect.DeepEqual(outline, r.site.outline) {
		site, err := newSite(outline)
		if err != nil {
			return nil, err
		}
		r.site, r.pages = site, nil
	}
	pages, err := r.renderLessons(book, executed)
	if err != nil {
		return nil, err
	}

	files := maps.Clone(r.site.assets)
	r.pages = make(map[string]*rendered, len(r.pages))
	for _, edition := range r.site.editions {
		for _, page := range pages[edition] {
			r.pages[page.path()] = page
			files[page.path()] = page.html
			for _, file := range page.data {
				files[file.path] = file.content
			}
		}
		files[edition.searchPath()] = searchIndex(pages[edition])
		if files[edition.Lang+"/index.html"], err = edition.home(book, pages[edition]); err != nil {
			return nil, err
		}
	}
	maps.Copy(files, r.site.rootFiles)
	return files, nil
}

// renderLessons returns each edition's pages in reading order.
func (r *Renderer) renderLessons(book *lesson.Book, executed map[*lesson.Page]notebook.Executed) (map[*edition][]*rendered, error) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	all := map[*edition][]*rendered{}
	for _, edition := range r.site.editions {
		pages := make([]*rendered, len(book.Lessons))
		all[edition] = pages
		for i, l := range book.Lessons {
			source := l.Page(edition.Lang)
			run, ok := executed[source]
			if !ok {
				run.Cells = source.Cells
			}
			page := &rendered{source: source, run: run}
			before := r.pages[page.path()]
			if before != nil && before.source == source && reflect.DeepEqual(before.run, run) {
				pages[i] = before
				continue
			}
			pages[i] = page
			group.Go(func() error {
				if err := edition.render(page, i, before); err != nil {
					return fmt.Errorf("%s: %w", source.File, err)
				}
				return nil
			})
		}
	}
	return all, group.Wait()
}
