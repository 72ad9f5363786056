package site

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/boardbook/site/internal/preview"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/run/toolchain"
	"example.com/boardbook/site/internal/stream"
)

// Serve builds the book in memory, serves it on a loopback address such as
// "127.0.0.1:8080", and builds it again whenever one of its files changes. Open
// pages reload, or show the faults over the last good site. Serve writes nothing
// outside the cache, and returns nil once ctx ends.
//
// Until the first build is done, each page is shown as soon as its own cells have
// run, and those that are asked for run first.
//
// If built is not nil it is called, with the site's address, after the first
// build and after each one that makes a difference.
func Serve(ctx context.Context, config Config, address string, built func(url string, report Report, err error)) error {
	p, err := open(config)
	if err != nil {
		return err
	}
	listener, err := preview.Listen(address)
	if _, refused := errors.AsType[*preview.AddressError](err); refused {
		return CallError(err.Error())
	} else if err != nil {
		return err
	}
	defer listener.Close()

	url := "http://" + listener.Addr().String() + "/"
	if p.Listening != nil {
		p.Listening(url)
	}

	group, running := errgroup.WithContext(ctx)
	s := &session{project: p, server: preview.NewServer(), built: func(report Report, err error) {
		if built != nil {
			built(url, report, err)
		}
	}}
	s.opening = newOpening(s)
	s.playground = &livePlayground{prepare: func(imports []string) (files publish.Files, err error) {
		err = p.despiteDeletion(running, func() error {
			files, _, err = p.playground(running, imports) // its warnings are about hosts and other people's browsers
			return err
		})
		return files, err
	}}
	defer s.playground.close()

	server := &http.Server{Handler: s.server, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(running, func() { _ = server.Close() })
	group.Go(func() error { return server.Serve(listener) })
	group.Go(func() error { return s.follow(running) })
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	return nil
}

// A session is one run of [Serve].
type session struct {
	*project
	server     *preview.Server
	playground *livePlayground
	opening    *opening // nil once the whole book has been shown
	built      func(Report, error)
	embedded   sync.Map // of paths; the watcher reads it during a build

	started bool   // a build has ended, well or not
	said    string // the problems of the last build
}

// follow builds the book after every change, until ctx ends.
func (s *session) follow(ctx context.Context) error {
	if s.Book == "" { // the embedded book never changes
		if _, err := s.rebuild(ctx); err != nil {
			return err
		}
		<-ctx.Done()
		return nil
	}
	watcher, err := preview.NewWatcher(s.unrelated)
	if err != nil {
		return fmt.Errorf("cannot watch the book for changes: %w", err)
	}
	defer watcher.Close()

	for ctx.Err() == nil {
		// Whatever has changed by now, this build is going to read.
		if watcher.Reshaped() {
			if err := watcher.Watch(s.lessonFolders(), time.Time{}); err != nil {
				return err
			}
		}
		began := time.Now()

		// A change ends the build under way: it may be the cure for an endless loop.
		current, outdate := context.WithCancel(ctx)
		go func() {
			select {
			case <-watcher.Changes:
				outdate()
			case <-current.Done():
			}
		}()
		good, err := s.rebuild(current)
		if err == nil { // a folder that a link leads to can come with no sign
			err = watcher.Watch(append(s.lessonFolders(), s.packageFolders(good)...), began)
		}
		if err != nil {
			outdate()
			return err
		}
		<-current.Done()
		outdate()
	}
	return nil
}

// rebuild builds the book once and shows the outcome. It returns an error only
// if there is no point in serving.
func (s *session) rebuild(ctx context.Context) (good bool, fatal error) {
	began := time.Now()
	book, found := s.read()
	var b *build
	var err error
	if s.opening != nil {
		b, err = s.opening.build(ctx, book, found)
	} else {
		b, err = s.make(ctx, book, found, nil)
	}
	s.stopProgress()
	s.noteEmbedded()
	switch {
	case ctx.Err() != nil:
		return false, nil
	case errors.Is(err, toolchain.ErrMissing) && !s.started:
		return false, err
	}
	s.started = true
	if err != nil {
		s.server.Fail(faults(err))
		if s.isNews(err) {
			s.built(Report{Took: time.Since(began)}, err)
		}
		return false, nil
	}

	if s.hasPlayground(b) {
		s.playground.update(b.imports)
	}
	downloads := sync.OnceValue(b.downloads)
	site := preview.Site{Files: b.files, Streams: b.streams, Warnings: b.shownWarnings(), Later: func(name string) (*stream.File, error) {
		if download := downloads()[name]; download != nil {
			return download.measure()
		}
		data, err := s.playground.file(name)
		if data == nil {
			return nil, err
		}
		return stream.Of(data), nil
	}}
	changed := true
	if s.opening != nil {
		s.opening.show(site)
		s.opening = nil
	} else {
		changed = s.server.Show(site)
	}
	if b.downloadsMayBeLarge() {
		if _, err := b.measureDownloads(ctx); err == nil { // an error shows when the file is asked for
			site.Warnings = b.shownWarnings()
			s.server.Advance(site)
		}
	}
	if s.isNews(problems(b.warnings)) || changed {
		s.built(b.report(began), nil)
	}
	return true, nil
}

// isNews reports whether a build's problems differ from the last one's.
func (s *session) isNews(problems error) bool {
	before := s.said
	s.said = problems.Error()
	return s.said != before
}

func faults(err error) []preview.Fault {
	found, ok := errors.AsType[Problems](err)
	if !ok {
		return []preview.Fault{{Message: err.Error()}}
	}
	return shown(slices.DeleteFunc(slices.Clone(found), func(p Problem) bool { return p.Warning }))
}

func (b *build) shownWarnings() []preview.Fault { return shown(b.report(time.Now()).Warnings) }

func shown(found Problems) []preview.Fault {
	var list []preview.Fault
	for _, p := range found {
		if p.Line > 0 {
			p.File = fmt.Sprint(p.File, ":", p.Line)
		}
		list = append(list, preview.Fault{Place: p.File, Message: p.Message})
	}
	return list
}
