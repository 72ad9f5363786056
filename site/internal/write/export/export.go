// Package export turns a lesson into files for use away from the site: a Go
// module, its exercises, or a Jupyter notebook. It writes nothing itself.
package export

import (
	"io/fs"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/web"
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
func (l Lesson) say(key, arg string) string { return web.Fill(l.label(key), arg) }
