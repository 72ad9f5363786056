// Package website turns the editions of a book into the files of a site.
// It starts no process and writes nothing.
//
// The files are laid out so:
//
//	index.html, 404.html, sitemap.xml
//	LANG/index.html, LANG/SLUG.html, LANG/my~work.html
//	print/LANG.html, which [OnePage] makes
//	assets/    scripts, styles and labels
//	data/      what pages load on demand: cells, recordings and the search index
package website

import (
	"context"
	"fmt"
	"maps"

	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/parallel"
)

// Options say what else the site holds, for the pages to link to. Paths are
// relative to the site's root, and empty for a file that is not there.
type Options struct {
	Playground string // the playground's manifest
	Licenses   string // the licences of what the playground ships
	Downloads  bool   // whether the files named by DownloadPath exist, and with ebook: true the volumes
	Prose      bool   // no cell runs, so the site needs no editor and no player
}

// DownloadPath returns the path in the site of a page's download with the
// extension "zip" or "ipynb". A page links to them if it has a cell that runs.
func DownloadPath(p *edition.Page, extension string) string {
	return "downloads/" + p.Lang + "/" + p.Slug + "." + extension
}

// A Renderer renders a book, and remembers the pages so that the next time it
// need only redo those that changed. The zero value is ready to use. It is for
// one goroutine at a time.
type Renderer struct {
	site   *site
	pages  map[string]*rendered // the lessons, by path
	framed map[string]framed    // all that Stamp completes, by path
}

// Render returns the site's files by slash-separated path, apart from the
// book's attachments and those that options name. The default language comes
// first. The map is the caller's, but the contents must not be changed.
func (r *Renderer) Render(editions []*edition.Edition, options Options) (map[string][]byte, error) {
	if !r.site.fits(editions, options) {
		site, err := newSite(editions, options)
		if err != nil {
			return nil, err
		}
		r.site, r.pages = site, nil
	}
	files := maps.Clone(r.site.assets)
	kept, all := make(map[string]*rendered, len(r.pages)), make(map[string]framed, len(r.framed))
	for i, l := range r.site.languages {
		pages, err := r.renderLessons(l, editions[i])
		if err != nil {
			return nil, err
		}
		var search, work [][]byte
		for _, page := range pages {
			kept[page.path()], all[page.path()] = page, page.framed
			search, work = append(search, page.search), append(work, page.work)
			for _, file := range page.data {
				files[file.path] = file.content
			}
		}
		files[l.searchPath()], files[l.workPath()] = dataList(search), dataList(work)
		if all[l.Lang+"/"+workFile], err = l.work(); err != nil {
			return nil, err
		}
		if all[l.Lang+"/index.html"], err = l.home(pages); err != nil {
			return nil, err
		}
	}
	for path, page := range all {
		files[path] = page.html
		maps.Copy(files, page.kit.Files)
	}
	r.pages, r.framed = kept, all
	maps.Copy(files, r.site.rootFiles)
	return files, nil
}

// renderLessons returns an edition's pages in reading order.
func (r *Renderer) renderLessons(l *language, e *edition.Edition) ([]*rendered, error) {
	pages := make([]*rendered, len(e.Pages))
	var changed []int
	for i, page := range e.Pages {
		pages[i] = &rendered{Page: page}
		if before := r.pages[pages[i].path()]; before != nil && before.Same(page) {
			pages[i], before.Page = before, page // and the old edition can go
		} else {
			changed = append(changed, i)
		}
	}
	return pages, parallel.Each(context.Background(), changed, func(_ context.Context, _, i int) error {
		if err := l.render(pages[i], i, r.pages[pages[i].path()]); err != nil {
			return fmt.Errorf("%s: %w", pages[i].File, err)
		}
		return nil
	})
}
