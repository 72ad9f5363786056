// Package cache keeps what is slow to make, in a folder that any number of
// builds may share and that is always safe to delete.
package cache

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

// An Entry is one file of the cache. The file starts with a checksum of the key
// and its content, so one that is damaged or out of date is merely a miss.
type Entry struct {
	Path string
	Key  string // stands for all that the content is made from
}

func (e Entry) checksum(content []byte) []byte {
	hash := sha256.New()
	hash.Write([]byte(e.Key))
	hash.Write(content)
	return fmt.Appendf(nil, "%x", hash.Sum(nil))
}

// Get returns the entry's content, or nil.
func (e Entry) Get() []byte {
	file, _ := os.ReadFile(e.Path)
	if sum, content, _ := bytes.Cut(file, []byte("\n")); bytes.Equal(sum, e.checksum(content)) {
		return content
	}
	return nil
}

// Put stores content if it can. Without it the next build is only slower.
func (e Entry) Put(content []byte) {
	_ = Write(e.Path, fmt.Appendf(nil, "%s\n%s", e.checksum(content), content))
}

// Make returns the entry's content. If there is none, one build calls create
// while any others wait. An entry that is in use is spared by [Sweep].
func (e Entry) Make(ctx context.Context, create func() ([]byte, error)) ([]byte, error) {
	// The lock only saves work, so a file system that has no locks is no obstacle.
	lock := flock.New(e.Path + ".lock")
	defer lock.Close()
	if makeFolder(filepath.Dir(e.Path)) == nil {
		_, _ = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if content := e.Get(); content != nil || ctx.Err() != nil {
		_ = os.Chtimes(e.Path, time.Time{}, time.Now()) // at worst it is swept away early
		return content, ctx.Err()
	}
	content, err := create()
	if err == nil {
		e.Put(content)
	}
	return content, err
}

// Write writes a file with no checksum, so that a reader sees all of it or none.
// The cache is ours alone, so whatever is in the way is removed.
func Write(path string, data []byte) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".tmp-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		os.RemoveAll(path)
	}
	return robustio.Rename(file.Name(), path)
}

func makeFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		os.Remove(dir)
	}
	return os.MkdirAll(dir, 0o777)
}

// Scratch makes a folder to build in, and sweeps away those of killed builds.
func Scratch(cache string) (string, error) {
	root, err := filepath.Abs(filepath.Join(cache, "scratch"))
	if err != nil {
		return "", err
	}
	Sweep(root, 24*time.Hour)
	if err := makeFolder(root); err != nil {
		return "", err
	}
	return os.MkdirTemp(root, "")
}

// Sweep removes from a folder, as far as it can, what has been unused for so long.
func Sweep(dir string, unused time.Duration) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > unused {
			os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}
