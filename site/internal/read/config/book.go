package config

import (
	"image/color"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"example.com/boardbook/site/internal/read/source"
)

// Settings are what book.yaml says. Any field may be empty. The book and its
// editions embed them, so a new field reaches every format as it is.
type Settings struct {
	ID                 string   // keeps readers' saved edits apart from other books'
	URL                string   // the site's address, ending in a slash
	Languages          []string // the first is the default
	Title, Description Phrase
	Cover              string // SLUG/ID of the cell whose pictures stand on the home page
	CoverLine          int
	Listings           bool // run: false
	Ebook              bool // the site also holds the book as an EPUB, and on one page
	Parts              []Part

	Author    Phrase
	Edit      string     // from repo: the address, ending in a slash, under which the book's files are edited
	Color     color.RGBA // transparent unless it is set
	Logo, CSS Mention
}

// CoverCell returns the lesson and the cell that Cover names.
func (s Settings) CoverCell() (slug, id string) {
	slug, id, _ = strings.Cut(s.Cover, "/")
	return slug, id
}

// A Phrase is a text given once, or once for each language.
type Phrase []Translation

// A Translation is a Phrase in one language, or in all if Lang is empty.
type Translation struct{ Lang, Text string }

// In returns the phrase in a language, or else as it was first given.
func (p Phrase) In(lang string) string {
	if len(p) == 0 {
		return ""
	}
	return p[max(0, slices.IndexFunc(p, func(t Translation) bool { return t.Lang == lang }))].Text
}

// bookKeys has other spellings of book.yaml's keys.
var bookKeys = map[string]string{"authors": "author", "repository": "repo", "colour": "color"}

// ReadBook reads book.yaml.
func ReadBook(f *source.File) Settings {
	var book Settings
	r := reader{File: f}
	root := respell(r.parse(bareColor.ReplaceAll(f.Text, []byte(`$1"$2"`))), bookKeys)
	var run, ebook *bool
	r.fields(root, "book.yaml",
		into(&book.Title, "title", r.translations),
		into(&book.Description, "description", r.translations),
		into(&book.Languages, "languages", r.languages),
		into(&book.URL, "url", r.address),
		into(&book.ID, "id", r.phrase),
		field{"cover", func(n *yaml.Node) { book.Cover, book.CoverLine = r.phrase(n, "cover"), r.line(n) }},
		into(&run, "run", r.run),
		into(&book.Parts, "parts", r.parts),
		into(&book.Author, "author", r.authors),
		into(&book.Edit, "repo", r.editAddress),
		into(&book.Logo, "logo", r.file),
		into(&book.Color, "color", r.color),
		into(&book.CSS, "css", r.file),
		field{"ebook", func(n *yaml.Node) { ebook = r.toggle(n, "ebook", "with true, the site also holds an e-book") }},
	)
	book.Listings, book.Ebook = run != nil && !*run, ebook != nil && *ebook
	return book
}

func (r reader) translations(n *yaml.Node, what string) (phrase Phrase) {
	add := func(lang string, value *yaml.Node) {
		if text := r.phrase(value, what); text != "" {
			phrase = append(phrase, Translation{lang, text})
		}
	}
	if n.Kind != yaml.MappingNode {
		add("", n)
		return phrase
	}
	for key, value := range r.entries(n, what) {
		if lang, ok := r.language(Mention{key.Value, r.line(key)}); ok {
			add(lang, value)
		}
	}
	return phrase
}

func (r reader) languages(n *yaml.Node, what string) (languages []string) {
	for _, code := range r.words(n, what+" must be a list of codes; write it as [ko, en]") {
		switch lang, ok := r.language(code); {
		case slices.Contains(languages, lang):
			r.Errorf(code.Line, "the language %s is listed twice; keep one", lang)
		case ok:
			languages = append(languages, lang)
		}
	}
	return languages
}

func (r reader) language(code Mention) (string, bool) {
	lang, ok := Language(code.Name)
	if !ok {
		r.Errorf(code.Line, "%q is not a language code; use one such as ko, en or pt-BR", source.Short(code.Name))
	}
	return lang, ok
}

var languagePattern = regexp.MustCompile(`^(?i)[a-z]{2,3}([-_][a-z]{4})?([-_]([a-z]{2}|\d{3}))?$`)

// Language returns the usual spelling of a language code, such as pt-BR for
// pt_br, and whether it is one.
func Language(code string) (string, bool) {
	if !languagePattern.MatchString(code) {
		return "", false
	}
	tag, err := language.Raw.Parse(code)
	if err != nil || !strings.EqualFold(tag.String(), strings.ReplaceAll(code, "_", "-")) {
		return "", false
	}
	return tag.String(), true
}

func (r reader) address(n *yaml.Node, what string) string {
	text := r.phrase(n, what)
	if text == "" {
		return ""
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsAny(text, "?#") {
		r.Errorf(r.line(n), "url %q is not the address of a site; write it whole, as in https://example.org/course/", source.Short(text))
		return ""
	}
	return strings.TrimRight(u.String(), "/") + "/"
}
