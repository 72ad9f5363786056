package site

import (
	"context"
	"sync"

	"example.com/boardbook/site/internal/preview"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/run/toolchain"
	"example.com/boardbook/site/internal/write/playground"
)

// playground returns the files with which readers run cells that import
// these packages, and warnings about them.
func (p *project) playground(ctx context.Context, imports []string) (publish.Files, []string, error) {
	workspace, err := toolchain.Open(ctx, toolchain.Config{Book: p.Book, Cache: p.Cache})
	if err != nil {
		return nil, nil, err
	}
	bundle, err := playground.Build(ctx, workspace, p.Cache, imports)
	return bundle.Files, bundle.Warnings, err
}

// A livePlayground is the playground of a book that is being edited. It is
// prepared in the background after the first build. After later ones it is
// prepared again only when a page asks, so that it never slows down an edit.
type livePlayground struct {
	prepare func(imports []string) (publish.Files, error)
	running sync.WaitGroup

	mu      sync.Mutex
	imports []string
	stale   bool // the book has been built since the last preparation began
	busy    bool
	closed  bool
	files   publish.Files
	err     error
}

// update notes a new build of the book.
func (l *livePlayground) update(imports []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.imports, l.stale = imports, true
	if l.files == nil && l.err == nil {
		l.refresh()
	}
}

// refresh starts a preparation, if one is needed. The caller holds the lock.
func (l *livePlayground) refresh() {
	if !l.stale || l.busy || l.closed {
		return
	}
	l.stale, l.busy = false, true
	imports := l.imports
	l.running.Go(func() {
		files, err := l.prepare(imports)
		l.mu.Lock()
		defer l.mu.Unlock()
		l.files, l.err, l.busy = files, err, false
	})
}

// file returns nil for a name that is not the playground's.
func (l *livePlayground) file(name string) ([]byte, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	// Every other name has a hash in it, and so is never out of date.
	if name == playground.ManifestPath || name == playground.LicencesPath && l.files == nil {
		if l.refresh(); l.busy {
			return nil, preview.ErrNotReady
		}
		if l.err != nil {
			l.stale = true // the next request tries again
			return nil, l.err
		}
	}
	return l.files[name], nil
}

// close waits for the preparation under way, and allows no other.
func (l *livePlayground) close() {
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	l.running.Wait()
}
