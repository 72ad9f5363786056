package epub

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	dom "golang.org/x/net/html"

	"example.com/boardbook/site/internal/write/html"
	"example.com/boardbook/site/internal/write/volume"
)

// document adds a section as an XHTML file, with its pictures.
func (b *book) document(s volume.Section) error {
	it := item{name: s.ID + ".xhtml", mediaType: xhtml}
	if s.Node.Data == "nav" {
		it.properties = "nav"
	}
	for _, n := range volume.Elements(s.Node) {
		volume.Unset(n, "tabindex")
		switch n.Data {
		case "a":
			b.link(n)
		case "img":
			if err := b.image(n); err != nil {
				return err
			}
		case "svg":
			b.picture(n, s.ID == volume.TitleID)
		case "math":
			it.properties = "mathml"
			if words := volume.Get(n, "aria-label"); words != "" { // which EPUB's MathML lacks
				volume.Unset(n, "aria-label")
				volume.Set(n, "alttext", words)
			}
		case "pre": // or its opening newline would be doubled, for an HTML parser to drop one
			n.InsertBefore(volume.Text(""), n.FirstChild)
		}
	}
	var out html.Buffer
	lang := cmp.Or(volume.Get(s.Node, "lang"), b.Lang)
	out.Put(declaration+"<!DOCTYPE html>\n"+`<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="%s" xml:lang="%s">`+"\n", lang, lang)
	out.Put(`<head><meta charset="utf-8"/><title>%s</title><link rel="stylesheet" type="text/css" href="book.css"/></head>`+"\n<body>\n", s.Title)
	render(&out, s.Node)
	out.Put("\n</body>\n</html>\n")
	it.content = asXML(out.Bytes())
	b.items = append(b.items, it)
	return nil
}

// link leads a link to its document, or to the site. If the book does not say
// where its site is, a link to that becomes plain text.
func (b *book) link(n *dom.Node) {
	href := volume.Get(n, "href")
	switch u, err := url.Parse(href); {
	case strings.HasPrefix(href, "#"):
		volume.Set(n, "href", b.homes[href[1:]]+href)
	case err != nil, u.Scheme == "data", u.Scheme == "" && u.Host == "" && b.URL == "":
		n.Data, n.Attr = "span", slices.DeleteFunc(n.Attr, func(a dom.Attribute) bool { return a.Key != "id" })
	case u.Scheme == "" && u.Host == "":
		volume.Set(n, "href", b.URL+href)
	case u.Scheme == "":
		volume.Set(n, "href", "https:"+href)
	}
}
