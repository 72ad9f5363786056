// Package markdown writes a lesson's text as plain Markdown.
package markdown

import (
	"io/fs"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/web"
)

// A Lesson is one language's page of a lesson, after its cells have run.
type Lesson struct {
	Book     *lesson.Book
	Source   fs.FS // what Book was loaded from, for its images
	Page     *lesson.Page
	Executed notebook.Executed
	Labels   map[string]string // the page's own, over the theme's
}

func (l Lesson) Label(key string) string {
	if text, ok := l.Labels[key]; ok {
		return text
	}
	return key
}

// say returns a label with its arguments filled in.
func (l Lesson) Say(key, arg string) string { return web.Fill(l.Label(key), arg) }
