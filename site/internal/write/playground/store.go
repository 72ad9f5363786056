package playground

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

// keepUnused is how long the store keeps a file that no build has asked for.
const keepUnused = 30 * 24 * time.Hour

// A store is a folder of files named KEY-HASH, where KEY stands for all that
// the file was made from and HASH for its content. A file is renamed into
// place whole and is checked against its name before each use, so neither a
// kill, nor damage, nor a second build can make it give a wrong file.
type store struct{ dir string }

// An entry is a sound file of the store.
type entry struct {
	path string
	hash string
	size int64
}

// get returns the file for key, and calls write to make it if there is none.
func (s store) get(ctx context.Context, key string, write func(io.Writer) error) (entry, error) {
	if found, ok := s.find(key); ok {
		return found, nil
	}
	// The lock only spares two builds the same work, so a file system that
	// has no locks is no obstacle.
	lock := flock.New(filepath.Join(s.dir, key+".lock"))
	if locked, _ := lock.TryLockContext(ctx, 100*time.Millisecond); locked {
		defer lock.Close()
		if found, ok := s.find(key); ok {
			return found, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return entry{}, err
	}
	return s.create(key, write)
}

// put stores content that is already at hand.
func (s store) put(content []byte) (entry, error) {
	key := digest(string(content))
	if found, ok := s.find(key); ok {
		return found, nil
	}
	return s.create(key, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

func (s store) find(key string) (entry, bool) {
	files, _ := os.ReadDir(s.dir)
	for _, file := range files {
		hash, ok := strings.CutPrefix(file.Name(), key+"-")
		if !ok {
			continue
		}
		found, err := inspect(filepath.Join(s.dir, file.Name()))
		if err == nil && found.hash == hash {
			now := time.Now()
			_ = os.Chtimes(found.path, now, now) // at worst the file is pruned early
			return found, true
		}
		_ = os.RemoveAll(found.path) // if this fails, create reports it
	}
	return entry{}, false
}

func (s store) create(key string, write func(io.Writer) error) (entry, error) {
	temp, err := os.CreateTemp(s.dir, "partial-")
	if err != nil {
		return entry{}, err
	}
	defer os.Remove(temp.Name())
	defer temp.Close()
	if err := write(temp); err != nil {
		return entry{}, err
	}
	if err := temp.Close(); err != nil {
		return entry{}, err
	}
	made, err := inspect(temp.Name())
	if err != nil {
		return entry{}, err
	}
	made.path = filepath.Join(s.dir, key+"-"+made.hash)
	if err := robustio.Rename(temp.Name(), made.path); err != nil {
		// Windows refuses to replace a file that another build has open.
		if found, ok := s.find(key); ok {
			return found, nil
		}
		return entry{}, err
	}
	return made, nil
}

// prune removes what has long been unused, and what killed builds left.
func (s store) prune() {
	files, _ := os.ReadDir(s.dir)
	for _, file := range files {
		keep := keepUnused
		if strings.HasPrefix(file.Name(), "partial-") {
			keep = 24 * time.Hour
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > keep {
			_ = os.RemoveAll(filepath.Join(s.dir, file.Name())) // the next build tries again
		}
	}
}

func inspect(path string) (entry, error) {
	file, err := os.Open(path)
	if err != nil {
		return entry{path: path}, err
	}
	defer file.Close()
	sum := sha256.New()
	size, err := io.Copy(sum, file)
	return entry{path: path, hash: short(sum.Sum(nil)), size: size}, err
}

// digest returns a key for a list of strings.
func digest(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return short(sum.Sum(nil))
}

func short(sum []byte) string { return hex.EncodeToString(sum[:8]) }
