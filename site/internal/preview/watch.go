package preview

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// An editor saves in several steps. A change is reported once the files have
// been still for a moment, or for longer if one of them is missing, empty or
// unfamiliar, which looks like the middle of a save.
const (
	settled   = 10 * time.Millisecond
	unsettled = 200 * time.Millisecond
)

// A Watcher reports changes to the files in some folders.
type Watcher struct {
	// Changes receives one value for each burst of changes.
	Changes chan struct{}

	events   *fsnotify.Watcher
	ignore   func(path string) bool
	reshaped atomic.Bool
}

// NewWatcher returns a watcher of no folders. It passes over any path for
// which ignore returns true.
func NewWatcher(ignore func(path string) bool) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{Changes: make(chan struct{}, 1), events: events, ignore: ignore}
	w.reshaped.Store(true)
	go w.run()
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }

// Watch adds folders, without those below them. If a folder is new to the
// watcher and something in it has changed after since, that counts as a change,
// unless since is zero. A folder that does not exist is passed over.
func (w *Watcher) Watch(dirs []string, since time.Time) error {
	watched := map[string]bool{}
	for _, dir := range w.events.WatchList() {
		watched[dir] = true
	}
	for _, dir := range dirs {
		if watched[dir] {
			continue
		}
		watched[dir] = true
		if err := w.events.Add(dir); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return fmt.Errorf("cannot watch %s for changes: %w", dir, err)
		}
		if !since.IsZero() && w.changedAfter(dir, since) {
			w.report()
		}
	}
	return nil
}

// Reshaped reports whether there may be new folders to watch: at the first call, and
// whenever a change since the last was to anything but a plain file.
func (w *Watcher) Reshaped() bool { return w.reshaped.Swap(false) }

func (w *Watcher) changedAfter(dir string, since time.Time) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		info, err := entry.Info()
		return err == nil && !info.ModTime().Before(since) && !w.ignore(filepath.Join(dir, entry.Name()))
	})
}

func (w *Watcher) report() {
	select {
	case w.Changes <- struct{}{}:
	default: // one is waiting already
	}
}

func (w *Watcher) run() {
	touched := map[string]bool{}
	timer := time.NewTimer(0)
	timer.Stop()
	patient := false
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if event.Op == fsnotify.Chmod || w.ignore(event.Name) {
				continue
			}
			// A folder that is moved keeps its watches under its old name.
			if event.Has(fsnotify.Rename) {
				w.forget(event.Name)
			}
			if info, err := os.Lstat(event.Name); err == nil && !info.Mode().IsRegular() {
				w.reshaped.Store(true)
			}
			touched[event.Name] = true
			patient = false
			timer.Reset(settled)
		case _, open := <-w.events.Errors:
			if !open {
				return
			}
			w.reshaped.Store(true) // events were lost
			w.report()
		case <-timer.C:
			if !patient && midSave(touched) {
				patient = true
				timer.Reset(unsettled)
				continue
			}
			clear(touched)
			w.report()
		}
	}
}

func (w *Watcher) forget(dir string) {
	for _, watched := range w.events.WatchList() {
		if watched == dir || strings.HasPrefix(watched, dir+string(filepath.Separator)) {
			_ = w.events.Remove(watched)
		}
	}
}

// midSave reports whether a source file is missing or empty, or a file of
// another kind is there, which may be about to be renamed into place.
func midSave(touched map[string]bool) bool {
	for path := range touched {
		info, err := os.Stat(path)
		switch filepath.Ext(path) {
		case ".md", ".yaml", ".go":
			if err != nil || info.Size() == 0 {
				return true
			}
		default:
			if err == nil {
				return true
			}
		}
	}
	return false
}

// Tree returns root and the folders below it, but for those that skip refuses.
// It follows links, and for a link to a file gives the folder that holds it.
func Tree(root string, skip func(dir string) bool) []string {
	var dirs []string
	followed := map[string]bool{}
	var walk func(dir string)
	walk = func(dir string) {
		dirs = append(dirs, dir)
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			switch {
			case entry.Type().IsRegular() || skip(path):
			case entry.IsDir():
				walk(path)
			case entry.Type()&fs.ModeSymlink != 0:
				target, err := filepath.EvalSymlinks(path)
				if err != nil || followed[target] {
					continue
				}
				followed[target] = true
				if info, err := os.Stat(target); err == nil && info.IsDir() {
					walk(target)
				} else {
					dirs = append(dirs, filepath.Dir(target))
				}
			}
		}
	}
	walk(root)
	return dirs
}
