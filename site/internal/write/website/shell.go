package website

import (
	"bytes"
	"embed"
	"html/template"
	"net/url"
	"sync"
)

//go:embed templates/*.html
var templateFiles embed.FS

//go:embed templates/icon.svg
var favicon string

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templateFiles, "templates/*.html"))
})

// execute runs a template. The size is a guess at the result's.
func execute(name string, data any, size int) ([]byte, error) {
	html := bytes.NewBuffer(make([]byte, 0, size))
	err := templates().ExecuteTemplate(html, name, data)
	return html.Bytes(), err
}

// A shell is what the head, header and footer of a page in a language's folder
// show. Its addresses are relative to that folder.
type shell struct {
	*edition
	Lesson     bool // the page is a lesson's, with contents
	PageTitle  string
	Summary    string
	Canonical  string
	Alternates []alternate // for search engines: where the text is really in that language
	Languages  []alternate // for the reader: the page in each other language
	Icon       string
	Style      string
	Scripts    []string
	Licenses   string
	Config     template.JS
}

// An alternate is the same page in some language.
type alternate struct{ Lang, Name, Href string }

// A config is what a page tells its scripts; web/shared/config.ts reads it.
// Its paths are relative to Root.
type config struct {
	Root       string            `json:"root"`
	Lang       string            `json:"lang"`
	Book       string            `json:"book"`
	Lesson     string            `json:"lesson,omitempty"`
	Assets     map[string]string `json:"assets"`
	Playground string            `json:"playground,omitempty"`
	Notebook   string            `json:"notebook,omitempty"`
	Module     string            `json:"module,omitempty"`
	Search     string            `json:"search"`
	Labels     map[string]string `json:"labels,omitempty"`
}

// up leads from a language's folder to the site's root.
const up = "../"

// shell returns the shell of the lesson with that index, or of the home page
// for -1. It completes c, and loads the named scripts after the book's own.
func (e *edition) shell(index int, c config, scripts ...string) shell {
	s := e.site
	c.Root, c.Lang, c.Book = up, e.Lang, s.ID
	c.Assets, c.Playground, c.Search = s.theme.Scripts, s.Playground, e.searchPath()
	sh := shell{
		edition: e, Lesson: index >= 0, PageTitle: e.Title, Summary: e.Description,
		Icon: up + s.icon, Style: up + s.theme.Style, Config: template.JS(toJSON(c)),
		Scripts: []string{up + e.labelScript, up + s.theme.Scripts["book"]},
	}
	for _, name := range scripts {
		if path, ok := s.theme.Scripts[name]; ok {
			sh.Scripts = append(sh.Scripts, up+path)
		}
	}
	if s.Licenses != "" {
		sh.Licenses = up + s.Licenses
	}

	base := up
	if s.URL != "" {
		base = s.URL // search engines want whole addresses
	}
	for _, other := range s.editions {
		path, textLang := other.pageAt(index)
		if other != e {
			sh.Languages = append(sh.Languages, alternate{other.Lang, other.Name, up + path})
		} else if s.URL != "" {
			sh.Canonical = s.URL + textLang + path[len(e.Lang):]
		}
		if textLang == other.Lang {
			sh.Alternates = append(sh.Alternates, alternate{Lang: other.Lang, Href: base + path})
		}
	}
	return sh
}

// pageAt returns the address, from the site's root, of the lesson with that
// index or of the home page for -1, and the language that its text is in.
func (e *edition) pageAt(index int) (href, textLang string) {
	if index < 0 {
		return e.Lang + "/index.html", e.Lang
	}
	return e.Lang + "/" + e.lessons[index].Href(), e.lessons[index].Lang
}

// escapePath returns a path in the site as it is written in an address.
func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }
