package site

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/preview"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/runner"
	"example.com/boardbook/site/internal/stream"
	"example.com/boardbook/site/internal/write/playground"
)

// An opening is the time until a session has shown the whole book, which with
// an empty cache is long. It runs the lessons in steps, and shows the site
// after each. The cells of a step are linked together, in all languages.
type opening struct {
	*session
	ready     map[string]bool // the lessons that have been shown, by slug
	advancing bool            // the server has an earlier step of the build under way

	mu        sync.Mutex
	wanted    []string // the lessons that have been asked for, the latest first
	step      []string // those that are running
	interrupt func()   // ends the step; nil if it must not be ended
	ran       bool     // the cache did not have all that the step needs
}

// steps is about the most that a book is divided into, since each costs a link.
const steps = 12

func newOpening(s *session) *opening {
	o, tell := &opening{session: s, ready: map[string]bool{}}, s.Progress
	s.Progress = func(task string, done, total int) {
		if total > 0 {
			o.mu.Lock()
			if o.ran = true; len(o.step) > 0 { // each step counts from 0, so say which it is
				task += " of " + o.step[0]
			}
			if len(o.step) > 1 {
				task += fmt.Sprintf(" and %d more", len(o.step)-1)
			}
			o.mu.Unlock()
			s.server.Progress(done, total)
		}
		tell(task, done, total)
	}
	return o
}

// build is like that of a project, but shows what is done on the way.
func (o *opening) build(ctx context.Context, book *lesson.Book, found diag.List) (*build, error) {
	o.advancing = false
	defer o.forgetStep()
	later := map[string]bool{}
	for _, l := range book.Lessons {
		if weight(l) > 0 && !o.ready[l.Slug] {
			later[l.Slug] = true
		}
	}
	if found.Failed() {
		o.server.Fail(faults(problems(found)))
		clear(later)
	}

	var step []string // the first runs nothing new, so that there is something to show at once
	running, end := context.WithCancel(ctx)
	for {
		rest := maps.Clone(later)
		for _, slug := range step {
			delete(rest, slug)
		}
		b, err := o.make(running, book, found, rest)
		interrupted := running.Err() != nil
		end()
		switch _, inBook := errors.AsType[Problems](err); {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil && interrupted:
		case inBook && len(rest) > 0: // show this fault now, and then look for all the others
			o.server.Fail(faults(err))
			o.forgetStep()
			return o.make(ctx, book, found, nil)
		case err != nil || len(rest) == 0:
			return b, err
		default:
			for _, slug := range step {
				o.ready[slug] = true
			}
			later = rest
			o.show(o.partial(b, later))
		}
		running, end = context.WithCancel(ctx) //nolint:fatcontext // each is a child of ctx
		step = o.next(book, later, end, !interrupted)
	}
}

func (o *opening) forgetStep() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.step, o.interrupt = nil, nil
}

// weight is the number of a lesson's cells that need Go.
func weight(l *lesson.Lesson) (cells int) {
	for _, page := range l.Pages {
		for _, cell := range page.Cells {
			if runner.NeedsGo(cell) {
				cells++
			}
		}
	}
	return cells
}

// next chooses the lessons of the next step, among those left for later.
func (o *opening) next(book *lesson.Book, later map[string]bool, interrupt func(), finished bool) []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	warm := finished && len(o.step) > 0 && !o.ran
	o.step, o.interrupt, o.ran = nil, nil, false
	if o.wanted = slices.DeleteFunc(o.wanted, func(slug string) bool { return !later[slug] }); len(o.wanted) > 0 {
		o.step = []string{o.wanted[0]}
		return o.step
	}
	o.interrupt = interrupt
	if cover, _ := book.CoverCell(); later[cover] {
		o.step = []string{cover}
		return o.step
	}
	total, taken := 0, 0
	for _, l := range book.Lessons {
		total += weight(l)
	}
	for _, l := range book.Lessons {
		// If the cache had the last step it is likely to have the rest.
		if later[l.Slug] && (warm || taken*steps < total) {
			o.step, taken = append(o.step, l.Slug), taken+weight(l)
		}
	}
	return o.step
}

// want puts a lesson first. It ends a step that nobody has asked for, whose
// results so far stay in the cache.
func (o *opening) want(slug string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !slices.Contains(o.wanted, slug) {
		o.wanted = slices.Insert(o.wanted, 0, slug)
		if o.interrupt != nil && !slices.Equal(o.step, []string{slug}) {
			o.interrupt()
		}
		o.interrupt = nil
	}
}

// partial returns the site of a build that has left some lessons for later.
func (o *opening) partial(b *build, later map[string]bool) preview.Site {
	site := preview.Site{Files: b.files, Streams: b.streams, Warnings: b.shownWarnings(), Pending: map[string]preview.Pending{}}
	for _, e := range b.editions {
		hold := func(name, title, slug string) {
			if path := e.Lang + "/" + name + ".html"; later[slug] {
				delete(site.Files, path)
				site.Pending[path] = preview.Pending{Lang: e.Lang, Title: title, Notice: e.Labels.Text("serve.pending"), Want: func() { o.want(slug) }}
			}
		}
		cover, _ := e.CoverCell()
		hold("index", e.Title, cover)
		for _, page := range e.Pages {
			hold(page.Slug, page.Title, page.Slug)
		}
	}
	downloads := sync.OnceValue(b.downloads)
	site.Later = func(name string) (*stream.File, error) {
		switch {
		case o.hasPlayground(b) && (name == playground.ManifestPath || name == playground.LicencesPath):
			return nil, preview.ErrNotReady
		case downloads()[name] != nil:
			return nil, preview.ErrPending
		}
		return nil, nil
	}
	return site
}

func (o *opening) show(site preview.Site) {
	if o.advancing {
		o.server.Advance(site)
	} else {
		o.server.Show(site)
	}
	o.advancing = true
}
