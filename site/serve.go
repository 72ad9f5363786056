package site

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/boardbook/site/internal/preview"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/run/toolchain"
)

// Serve builds the book in memory, serves it on a loopback address such as
// "127.0.0.1:8080", and builds it again whenever one of its files changes. Open
// pages reload, or show the faults over the last good site. Serve writes nothing
// outside the cache, and returns nil once ctx ends.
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

	group, running := errgroup.WithContext(ctx)
	s := &session{project: p, server: preview.NewServer(), built: func(report Report, err error) {
		if built != nil {
			built("http://"+listener.Addr().String()+"/", report, err)
		}
	}}
	s.playground = &livePlayground{prepare: func(imports []string) (publish.Files, error) {
		files, _, err := p.playground(running, imports) // its warnings are about hosts and other people's browsers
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
		if err := watcher.Watch(s.lessonFolders(), time.Time{}); err != nil {
			return err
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
		if err == nil {
			err = watcher.Watch(s.packageFolders(good), began)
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
	b, err := s.build(ctx)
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
	changed := s.server.Show(preview.Site{Files: b.files, Later: func(name string) ([]byte, error) {
		if download := downloads()[name]; download != nil {
			return download()
		}
		return s.playground.file(name)
	}})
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
	var shown []preview.Fault
	for _, p := range found {
		if p.Line > 0 {
			p.File = fmt.Sprint(p.File, ":", p.Line)
		}
		if !p.Warning {
			shown = append(shown, preview.Fault{Place: p.File, Message: p.Message})
		}
	}
	return shown
}
