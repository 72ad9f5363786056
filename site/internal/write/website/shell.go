package website

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"net/url"
	"sync"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/web"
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
//
// It embeds nothing, since a template takes many times as long to find a field
// that is promoted.
type shell struct {
	Lang, Name string // the language's code, and its own name for itself
	Labels     label.Set
	Title      string // the book's
	Author     string
	HasLogo    bool

	Lesson     bool // the page is a lesson's, with contents
	PageTitle  string
	Summary    string
	Canonical  string
	Alternates []alternate // for search engines: where the text is really in that language
	Languages  []alternate // for the reader: the page in each other language
	Icon       string
	Early      string
	Styles     []string
	Scripts    []string
	Sprite     template.HTML
	Licenses   string
	EditPage   string // where the lesson's file can be edited

	config config
	theme  *web.Kit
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

	// [Renderer.Stamp] sets these.
	Stamp string `json:"stamp,omitempty"` // tells this page from that of another edition
	Size  int    `json:"size,omitempty"`  // of the whole site, on a home page
}

// up leads from a language's folder to the site's root.
const up = "../"

// shell returns the shell of the lesson with that index, or of the home page
// for -1. It completes c.
func (l *language) shell(index int, c config, kit *web.Kit) *shell {
	s := l.site
	c.Root, c.Lang, c.Book = up, l.Lang, l.ID
	c.Assets, c.Playground, c.Search = s.theme.Scripts, s.Playground, l.searchPath()
	sh := &shell{
		Lang: l.Lang, Name: l.Name(), Labels: l.Labels, Title: l.Title, Author: l.Author.In(l.Lang), HasLogo: l.Look.Logo != "",
		Lesson: index >= 0, PageTitle: l.Title, Summary: l.Description,
		Icon: up + s.look.icon, Styles: []string{up + kit.Style}, config: c, theme: kit,
		Sprite: template.HTML(kit.Sprite), Early: up + s.early(),
	}
	for _, path := range s.look.sheets {
		sh.Styles = append(sh.Styles, up+path)
	}
	for _, path := range kit.Scripts {
		sh.Scripts = append(sh.Scripts, up+path)
	}
	if s.Licenses != "" {
		sh.Licenses = up + s.Licenses
	}

	base := up
	if l.URL != "" {
		base = l.URL // search engines want whole addresses
	}
	for _, other := range s.languages {
		path, textLang := other.pageAt(index)
		if other != l {
			sh.Languages = append(sh.Languages, alternate{other.Lang, other.Name(), up + path})
		} else if l.URL != "" {
			sh.Canonical = l.URL + textLang + path[len(l.Lang):]
		}
		if textLang == other.Lang {
			sh.Alternates = append(sh.Alternates, alternate{Lang: other.Lang, Href: base + path})
		}
	}
	return sh
}

// A framed is the HTML of a page in its shell.
type framed struct {
	html     []byte
	kit      *web.Kit
	config   config
	from, to int // where html has the config, for [Renderer.Stamp] to replace
}

// page writes the head, and then a template that gives the body. The size is a guess at the result's.
func (s *shell) page(body string, view any, size int) (framed, error) {
	html := bytes.NewBuffer(make([]byte, 0, size))
	err := templates().ExecuteTemplate(html, "head", s)
	html.WriteString(`<script type="application/json" id="boardbook">`)
	from := html.Len()
	html.Write(toJSON(s.config))
	to := html.Len()
	html.WriteString("</script>\n</head>\n")
	err = errors.Join(err, templates().ExecuteTemplate(html, body, view))
	return framed{html.Bytes(), s.theme, s.config, from, to}, err
}

// pageAt returns the address, from the site's root, of the lesson with that
// index or of the home page for -1, and the language that its text is in.
func (l *language) pageAt(index int) (href, textLang string) {
	if index < 0 {
		return l.Lang + "/index.html", l.Lang
	}
	return l.Lang + "/" + l.entry(index).Href(), l.entry(index).Lang
}

// escapePath returns a path in the site as it is written in an address.
func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }
