package publish

import (
	"errors"
	"maps"
	"path/filepath"
	"sync/atomic"
	"testing"

	"example.com/boardbook/site/internal/stream"
)

var errBroken = errors.New("the disk broke")

// A dyingDisk makes a number of changes, gets half way through the next, and
// then does nothing more, not even clean up. That is what a kill does.
type dyingDisk struct {
	osDisk
	left atomic.Int64
}

func (d *dyingDisk) do(change func() error) error {
	if d.left.Add(-1) < 0 {
		return errBroken
	}
	return change()
}

func (d *dyingDisk) WriteNew(path string, file *stream.File) error {
	switch left := d.left.Add(-1); {
	case left >= 0:
		return d.osDisk.WriteNew(path, file)
	case left == -1:
		data, _ := stream.Source(file.Copy).All()
		_ = d.osDisk.WriteNew(path, stream.Of(data[:len(data)/2]))
	}
	return errBroken
}

func (d *dyingDisk) MkdirAll(path string) error {
	return d.do(func() error { return d.osDisk.MkdirAll(path) })
}

func (d *dyingDisk) Rename(from, to string) error {
	return d.do(func() error { return d.osDisk.Rename(from, to) })
}

func (d *dyingDisk) Remove(path string) error {
	return d.do(func() error { return d.osDisk.Remove(path) })
}

func (d *dyingDisk) RemoveAll(path string) error {
	return d.do(func() error { return d.osDisk.RemoveAll(path) })
}

func TestKillAtEveryStep(t *testing.T) {
	third := tree{"index.html": "three", "ko/퀸.html": "newest"}
	for _, next := range []tree{first, second, third} {
		clean := t.TempDir()
		publish(t, clean, next)

		for steps := int64(0); ; steps++ {
			dir := t.TempDir()
			publish(t, dir, first)
			disk := &dyingDisk{}
			disk.left.Store(steps)
			_, _ = target{dir, disk}.publish(t.Context(), asStreams(second.files()))

			got := visible(t, dir)
			for name, text := range got {
				if text != first[name] && text != second[name] {
					t.Errorf("killed after %d steps: %s holds %q", steps, name, text)
				}
			}
			script := map[string]string{"old": "assets/a-1.js", "new": "assets/a-2.js"}[got["ko/퀸.html"]]
			if got[script] == "" {
				t.Errorf("killed after %d steps: the page or its script is missing from %v", steps, got)
			}

			publish(t, dir, next)
			if got, want := read(t, dir), read(t, clean); !maps.Equal(got, want) {
				t.Errorf("killed after %d steps: the next build gave %v, want %v", steps, got, want)
			}
			if disk.left.Load() >= 0 {
				break
			}
		}
	}
}

// A smallDisk has room for so many bytes.
type smallDisk struct {
	osDisk
	room atomic.Int64
}

func (d *smallDisk) WriteNew(path string, file *stream.File) error {
	if d.room.Add(-file.Size) < 0 {
		return errBroken
	}
	return d.osDisk.WriteNew(path, file)
}

func TestFullDisk(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, first)
	before := read(t, dir)
	for room := int64(0); ; room += 1 + room/8 {
		disk := &smallDisk{}
		disk.room.Store(room)
		_, err := target{dir, disk}.publish(t.Context(), asStreams(second.files()))
		if err == nil {
			break
		}
		if got := read(t, dir); !errors.Is(err, errBroken) || !maps.Equal(got, before) {
			t.Fatalf("with room for %d bytes: %v, leaving %v", room, err, got)
		}
	}
	equal(t, visible(t, dir), second)
}

func TestCreateOnAFullDisk(t *testing.T) {
	parent := t.TempDir()
	disk := &smallDisk{}
	disk.room.Store(8)
	equal(t, target{filepath.Join(parent, "new"), disk}.create(asStreams(first.files())), errBroken)
	equal(t, read(t, parent), tree{})
}
