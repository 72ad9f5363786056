package website

import (
	"encoding/json"
	"maps"
	"net/url"
	"strings"

	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/web"
)

// An outline is all that a lesson's page takes from the rest of the book. While
// it stays the same, an edit to one page leaves the others as they are.
type outline struct {
	Options
	ID, URL     string
	Languages   []string
	Title       map[string]string
	Description map[string]string
	Labels      map[string]map[string]string
	Lessons     map[string][]entry // by language
}

// An entry is a lesson as other pages list it.
type entry struct {
	Number int
	Slug   string
	Title  string
	Lang   string // of the title, and of the lesson's text
}

// Href returns the address of the lesson from a page in the same language.
func (e entry) Href() string { return url.PathEscape(e.Slug) + ".html" }

func outlineOf(book *lesson.Book, options Options) outline {
	// A folder's number only orders. But a book that starts at 0 means to.
	first := 1
	if len(book.Lessons) > 0 {
		if number := book.Lessons[0].Number; number != "" && strings.Trim(number, "0") == "" {
			first = 0
		}
	}
	lessons := map[string][]entry{}
	for i, l := range book.Lessons {
		for _, p := range l.Pages {
			lessons[p.Lang] = append(lessons[p.Lang], entry{Number: first + i, Slug: l.Slug, Title: p.Title, Lang: p.TextLang})
		}
	}
	return outline{
		Options: options, ID: book.ID, URL: book.URL, Languages: book.Languages,
		Title: book.Title, Description: book.Description, Labels: book.Labels, Lessons: lessons,
	}
}

// A site holds what follows from an outline alone.
type site struct {
	outline
	theme     *web.Assets
	icon      string            // the favicon's path
	assets    map[string][]byte // the theme's files, the favicon and the labels
	rootFiles map[string][]byte
	editions  []*edition // in the order of Languages
}

// An edition is the site in one language.
type edition struct {
	site *site

	Lang        string
	Name        string // of the language, in that language
	Title       string
	Description string
	L           map[string]string // the theme's labels, with the book's over them

	lessons     []entry
	labelScript string // its path
}

func newSite(o outline) (*site, error) {
	assets, err := web.Bundle()
	if err != nil {
		return nil, err
	}
	s := &site{outline: o, theme: assets, assets: maps.Clone(assets.Files)}
	s.icon = s.addAsset("icon.svg", []byte(favicon))
	for _, lang := range o.Languages {
		labels := web.Labels(lang)
		maps.Copy(labels, o.Labels[lang])
		s.editions = append(s.editions, &edition{
			site: s, Lang: lang, Name: labels["language.name"], L: labels,
			Title: o.Title[lang], Description: o.Description[lang], lessons: o.Lessons[lang],
			labelScript: s.addAsset("labels.js", append([]byte("boardbookLabels="), toJSON(labels)...)),
		})
	}
	s.rootFiles, err = s.renderRoot()
	return s, err
}

func (s *site) addAsset(name string, content []byte) (path string) {
	path = web.Hashed("assets/"+name, content)
	s.assets[path] = content
	return path
}

// languageName returns a language's own name for itself.
func (s *site) languageName(lang string) string {
	for _, e := range s.editions {
		if e.Lang == lang {
			return e.Name
		}
	}
	return lang
}

// Say returns a label with {0}, {1}… filled in.
func (e *edition) Say(label string, args ...any) string {
	return web.Fill(e.L[label], args...)
}

// toJSON encodes plain data, which cannot fail. The result is safe inside a script element.
func toJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
