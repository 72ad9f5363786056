package publish

import (
	"errors"
	"os"

	"github.com/rogpeppe/go-internal/robustio"

	"example.com/boardbook/site/internal/stream"
)

// A disk makes every change to the file system that this package makes, so
// that the tests can stop it, or fill it up, at each one in turn.
type disk interface {
	// WriteNew fails if anything exists at path. It leaves nothing behind when
	// it fails to write.
	WriteNew(path string, content *stream.File) error
	MkdirAll(path string) error
	Rename(from, to string) error
	Remove(path string) error
	RemoveAll(path string) error
}

// osDisk retries for a moment where Windows refuses because a server, a virus
// scanner or another reader has the file open.
type osDisk struct{}

func (osDisk) MkdirAll(path string) error   { return os.MkdirAll(path, 0o777) }
func (osDisk) Rename(from, to string) error { return robustio.Rename(from, to) }
func (osDisk) Remove(path string) error     { return os.Remove(path) }
func (osDisk) RemoveAll(path string) error  { return robustio.RemoveAll(path) }

func (osDisk) WriteNew(path string, content *stream.File) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = content.Copy(file)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
