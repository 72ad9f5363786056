package site

import (
	"io/fs"
	"os"
)

// confined is a book's folder, out of which no path and no symbolic link leads.
// It opens an [os.Root] for each call, so it holds nothing open while serve runs.
type confined string

func (dir confined) Open(name string) (fs.File, error) {
	return inRoot(dir, name, fs.FS.Open)
}

func (dir confined) Stat(name string) (fs.FileInfo, error) {
	return inRoot(dir, name, fs.Stat)
}

func inRoot[T any](dir confined, name string, do func(fs.FS, string) (T, error)) (result T, err error) {
	root, err := os.OpenRoot(string(dir))
	if err != nil {
		return result, err
	}
	defer root.Close()
	return do(root.FS(), name)
}
