// Package epub writes a volume as an EPUB 3 file for plain e-readers: it has no
// script, its styles are CSS 2.1, and each picture is a file that needs no other.
package epub

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	dom "golang.org/x/net/html"

	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/stream"
	"example.com/boardbook/site/internal/write/html"
	"example.com/boardbook/site/internal/write/volume"
)

//go:embed epub.css
var styles []byte

// An item is a file that the package document lists.
type item struct {
	name, mediaType, properties string
	content                     []byte
	photo                       stream.Source // in place of content, for an image that stays on the disk
}

type book struct {
	*edition.Edition
	items []item
	names map[string]bool   // of the pictures among the items
	homes map[string]string // the name of the document that has each id
}

const (
	folder      = "EPUB/"
	xhtml       = "application/xhtml+xml"
	declaration = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"
	container   = declaration + `<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>` +
		`<rootfile full-path="` + folder + `package.opf" media-type="application/oebps-package+xml"/></rootfiles></container>` + "\n"
)

// Book returns an edition as an e-book, or only one of its pages if that is not
// nil. The same edition always gives the same bytes.
func Book(e *edition.Edition, only *edition.Page) (stream.Source, error) {
	v, err := volume.Bind(e, only)
	if err != nil {
		return nil, err
	}
	b := &book{Edition: e, names: map[string]bool{}, homes: map[string]string{}}
	sections := slices.Insert(v.Sections, 1, b.contents(v))
	for _, s := range sections {
		b.homes[s.ID] = s.ID + ".xhtml"
		for _, n := range volume.Elements(s.Node) {
			b.homes[volume.Get(n, "id")] = s.ID + ".xhtml"
		}
	}
	for _, s := range sections {
		if err := b.document(s); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Title, err)
		}
	}
	b.items = append(b.items, item{name: "book.css", mediaType: "text/css", content: styles})

	slug := ""
	if only != nil {
		slug = only.Slug
	}
	return pack(append([]item{{name: "package.opf", content: b.packageDocument(v.Title, slug)}}, b.items...))
}

// contents returns the navigation document's section.
func (b *book) contents(v *volume.Volume) volume.Section {
	s := volume.Section{ID: "contents", Title: b.Labels.Text("page.contents"), Node: volume.Element("nav", "id", "contents", "epub:type", "toc", "role", "doc-toc")}
	heading := volume.Element("h1")
	heading.AppendChild(volume.Text(s.Title))
	s.Node.AppendChild(heading)
	s.Node.AppendChild(volume.List(v.Contents, 3))
	return s
}

func (b *book) packageDocument(title, slug string) []byte {
	// The identifier lasts from one edition to the next, so that a reader keeps its notes.
	id := sha256.Sum256([]byte(strings.Join([]string{b.ID, b.URL, b.Lang, slug}, "\n")))
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80 // a UUID of version 8

	var out html.Buffer
	out.Put(declaration+`<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="%s">`+"\n", b.Lang)
	out.Put(`<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">`+"\n"+`<dc:identifier id="id">urn:uuid:%s</dc:identifier>`+"\n",
		fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16]))
	for _, field := range [][2]string{{"title", title}, {"language", b.Lang}, {"creator", b.Author.In(b.Lang)}, {"description", b.Description}} {
		if field[1] != "" {
			out.Put("<dc:%s>%s</dc:%s>\n", field[0], field[1], field[0])
		}
	}
	// EPUB demands a date, and a true one would make every build differ.
	out.Put(`<meta property="dcterms:modified">2000-01-01T00:00:00Z</meta>` + "\n</metadata>\n<manifest>\n")
	var spine html.Buffer
	for i, it := range b.items {
		ref := fmt.Sprint("item", i)
		out.Put(`<item id="%s" href="%s" media-type="%s"`, ref, it.name, it.mediaType)
		if it.properties != "" {
			out.Put(` properties="%s"`, it.properties)
		}
		out.Put("/>\n")
		if it.mediaType == xhtml {
			spine.Put(`<itemref idref="%s"/>`+"\n", ref)
		}
	}
	out.WriteString("</manifest>\n<spine>\n" + spine.String() + "</spine>\n</package>\n")
	return asXML(out.Bytes())
}

// render writes a tree, which package html does in a way that is also XML.
func render(out *html.Buffer, n *dom.Node) {
	_ = dom.Render(out, n) // fails only if writing does, or for a tree that no parser makes
}

// asXML replaces the characters that XML cannot hold, which a program may well print.
func asXML(text []byte) []byte {
	return bytes.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
			return '\uFFFD'
		}
		return r
	}, text)
}
