// Package stream stands for files that are not kept in memory, such as a book's
// photos and the downloads that hold them. Each is written anew when it is needed.
package stream

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"sync"
)

// A Source writes a file's contents: the same each time, and from any goroutine.
type Source func(io.Writer) error

// Bytes returns the source of contents that are in memory.
func Bytes(data []byte) Source {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// FromFolder returns the source of a file on a disk.
func FromFolder(folder fs.FS, name string) Source {
	return func(w io.Writer) error {
		file, err := folder.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(w, file)
		return err
	}
}

// All returns the contents at once.
func (s Source) All() ([]byte, error) {
	var all bytes.Buffer
	err := s(&all)
	return all.Bytes(), err
}

// A File is contents of a known size and hash.
type File struct {
	Size int64

	sum    func() [sha256.Size]byte
	source Source // nil if data has the contents
	data   []byte
}

// Files maps slash-separated paths to files.
type Files = map[string]*File

// ErrChanged is the error of a source that no longer writes what it first did.
var ErrChanged = errors.New("it, or a file that goes into it, changed during the build; build again")

// Of returns contents that are in memory as a file.
func Of(data []byte) *File {
	return &File{Size: int64(len(data)), data: data, sum: sync.OnceValue(func() [sha256.Size]byte { return sha256.Sum256(data) })}
}

// Measure runs a source once, and keeps nothing of what it writes.
func Measure(source Source) (*File, error) {
	size, sum, err := copyAndSum(io.Discard, source)
	if err != nil {
		return nil, err
	}
	return &File{Size: size, source: source, sum: func() [sha256.Size]byte { return sum }}, nil
}

// Sum returns the SHA-256 of the contents.
func (f *File) Sum() [sha256.Size]byte { return f.sum() }

// Copy writes the contents, and fails with [ErrChanged] if they are not those measured.
func (f *File) Copy(w io.Writer) error {
	if f.source == nil {
		return Bytes(f.data)(w)
	}
	_, sum, err := copyAndSum(w, f.source)
	if err == nil && sum != f.Sum() {
		return ErrChanged
	}
	return err
}

// Matches reports whether r, which has Size bytes, has the same contents.
func (f *File) Matches(r io.Reader) bool {
	if f.source != nil {
		_, sum, err := copyAndSum(io.Discard, func(w io.Writer) error {
			_, err := io.Copy(w, r)
			return err
		})
		return err == nil && sum == f.Sum()
	}
	buffer := make([]byte, min(len(f.data), 64<<10)) // comparing is quicker than hashing
	for rest := f.data; len(rest) > 0; {
		n, _ := io.ReadFull(r, buffer[:min(len(rest), len(buffer))])
		if n == 0 || !bytes.Equal(buffer[:n], rest[:n]) {
			return false
		}
		rest = rest[n:]
	}
	return true
}

func copyAndSum(w io.Writer, source Source) (size int64, sum [sha256.Size]byte, err error) {
	hash := sha256.New()
	err = source(io.MultiWriter(w, hash, (*counter)(&size)))
	hash.Sum(sum[:0])
	return size, sum, err
}

type counter int64

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}
