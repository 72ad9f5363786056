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
	for key, value := range r.fields(root, "book.yaml", "title", "description", "languages", "url", "id", "cover", "run", "parts",
		"author", "repo", "logo", "color", "css", "ebook") {
		switch key {
		case "title":
			book.Title = r.translations(value, key)
		case "description":
			book.Description = r.translations(value, key)
		case "languages":
			book.Languages = r.languages(value)
		case "url":
			book.URL = r.address(value)
		case "run":
			run := r.run(value)
			book.Listings = run != nil && !*run
		case "ebook":
			if isEmpty(value) || value.Decode(&book.Ebook) != nil {
				r.Errorf(r.line(value), "ebook must be true or false, without quotes; with true, the site also holds an e-book")
			}
		case "id":
			book.ID = r.phrase(value, key)
		case "cover":
			book.Cover, book.CoverLine = r.phrase(value, key), r.line(value)
		case "parts":
			book.Parts = r.parts(value)
		case "author":
			book.Author = r.authors(value)
		case "repo":
			book.Edit = r.editAddress(value)
		case "logo":
			book.Logo = r.file(value, key)
		case "color":
			book.Color = r.color(value)
		case "css":
			book.CSS = r.file(value, key)
		}
	}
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
		if lang, ok := r.language(key, key.Value); ok {
			add(lang, value)
		}
	}
	return phrase
}

// languages reads a list, or a single line with commas.
func (r reader) languages(n *yaml.Node) (languages []string) {
	items := n.Content
	if n.Kind != yaml.SequenceNode {
		items = []*yaml.Node{n}
	}
	for _, item := range items {
		if item.Kind != yaml.ScalarNode {
			r.Errorf(r.line(item), "languages must be a list of codes; write it as [ko, en]")
			continue
		}
		for code := range strings.FieldsSeq(strings.ReplaceAll(item.Value, ",", " ")) {
			switch lang, ok := r.language(item, code); {
			case slices.Contains(languages, lang):
				r.Errorf(r.line(item), "the language %s is listed twice; keep one", lang)
			case ok:
				languages = append(languages, lang)
			}
		}
	}
	return languages
}

func (r reader) language(n *yaml.Node, code string) (string, bool) {
	lang, ok := Language(code)
	if !ok {
		r.Errorf(r.line(n), "%q is not a language code; use one such as ko, en or pt-BR", source.Short(code))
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

func (r reader) address(n *yaml.Node) string {
	text := r.phrase(n, "url")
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
