// Package export turns a lesson into files for use away from the site: a Go
// module, its exercises, or a Jupyter notebook. It writes nothing itself.
package export

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/boardbook/site/internal/lesson"
	"example.com/boardbook/site/internal/notebook"
)

// Files holds the content of files by slash-separated path.
type Files = map[string][]byte

// A Lesson is one language's page of a lesson, after its cells have run.
type Lesson struct {
	Book     *lesson.Book
	Source   fs.FS // what Book was loaded from, for its images
	Page     *lesson.Page
	Executed notebook.Executed
	Labels   map[string]string // the page's own, over the theme's
}

func (l Lesson) label(key string) string {
	if text, ok := l.Labels[key]; ok {
		return text
	}
	return key
}

// say returns a label with its arguments filled in.
func (l Lesson) say(key, arg string) string { return strings.ReplaceAll(l.label(key), "{0}", arg) }

// Zip packs the files into an archive, inside a folder. The same files always
// give the same bytes.
func Zip(folder string, files Files) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := w.CreateHeader(&zip.FileHeader{
			Name: folder + "/" + name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC),
		})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(files[name]); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return archive.Bytes(), nil
}
