package epub

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/webp"
	dom "golang.org/x/net/html"

	"example.com/boardbook/site/internal/stream"
	"example.com/boardbook/site/internal/write/html"
	"example.com/boardbook/site/internal/write/volume"
	"example.com/boardbook/solver/diagram"
)

// mediaTypes holds the kinds of image that every e-reader shows, by extension.
var mediaTypes = map[string]string{
	".gif": "image/gif", ".jpeg": "image/jpeg", ".jpg": "image/jpeg", ".png": "image/png", ".svg": "image/svg+xml",
}

// keep adds a picture once, however often it is shown, and returns its address.
// The key tells it from the others.
func (b *book) keep(key []byte, extension string, it item) string {
	it.name, it.mediaType = fmt.Sprintf("pictures/%.8x%s", sha256.Sum256(key), extension), mediaTypes[extension]
	if !b.names[it.name] {
		b.names[it.name] = true
		b.items = append(b.items, it)
	}
	return it.name
}

// image takes in a lesson's image. One from another site, or of a kind that
// e-readers do not show, gives way to its description.
func (b *book) image(n *dom.Node) error {
	src := volume.Get(n, "src")
	u, err := url.Parse(src)
	if err == nil && u.Scheme == "data" {
		return nil
	}
	extension := ""
	if err == nil && u.Host == "" {
		extension = strings.ToLower(path.Ext(u.Path))
	}
	if mediaTypes[extension] == "" && extension != ".webp" {
		volume.Replace(n, volume.Text("["+cmp.Or(volume.Get(n, "alt"), path.Base(src))+"]"))
		return nil
	}
	photo, err := b.Attachment(u.Path)
	if err == nil && extension == ".webp" {
		if photo, extension = asPNG(photo), ".png"; photo == nil {
			volume.Replace(n, volume.Text("["+cmp.Or(volume.Get(n, "alt"), path.Base(src))+"]"))
			return nil
		}
	}
	volume.Set(n, "src", b.keep([]byte(u.Path), extension, item{photo: photo}))
	return err
}

// asPNG converts a WebP image. It returns nil if it cannot, as for an animation.
func asPNG(source stream.Source) stream.Source {
	decode := func() (image.Image, error) {
		content, err := source.All()
		if err != nil {
			return nil, err
		}
		return webp.Decode(bytes.NewReader(content))
	}
	if _, err := decode(); err != nil {
		return nil
	}
	return func(w io.Writer) error {
		picture, err := decode()
		if err != nil {
			return err
		}
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
	}
}

// A sprite is the styles and shapes that [diagram.SVG] puts in every file, in pieces.
type sprite struct {
	style  string
	shapes map[string]string // by id
}

var plainSprite = sync.OnceValue(func() sprite {
	empty, _ := diagram.SVG(diagram.Gallery{}, nil) // which can always be drawn
	doc, _ := dom.Parse(strings.NewReader(empty))   // reading a string cannot fail
	s := sprite{shapes: map[string]string{}}
	for n := range doc.Descendants() {
		var out html.Buffer
		if n.Data == "style" {
			s.style = n.FirstChild.Data
		} else if id := volume.Get(n, "id"); id != "" {
			render(&out, n)
			s.shapes[id] = out.String()
		}
	}
	return s
})

// picture moves a diagram into a file of its own, with the styles and shapes that
// it uses. It has a white ground, so that it also shows on a dark page.
func (b *book) picture(svg *dom.Node, cover bool) {
	get := func(name string) string { return volume.Get(svg, name) }
	used := []string{"dg-hatch"} // the styles refer to it
	for n := range svg.Descendants() {
		if href := volume.Get(n, "href"); href != "" {
			used = append(used, strings.TrimPrefix(href, "#"))
			volume.Unset(n, "href")
			volume.Set(n, "xlink:href", href) // SVG 1.1 knows no other
		}
		n.Attr = slices.DeleteFunc(n.Attr, func(a dom.Attribute) bool { return strings.HasPrefix(a.Key, "data-") })
	}
	slices.Sort(used)

	var out html.Buffer
	out.Put(declaration+`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1"`+
		` class="%s" viewBox="%s" width="%s" height="%s" font-family="sans-serif">`, get("class"), get("viewBox"), get("width"), get("height"))
	out.Put(`<title>%s</title><style type="text/css">%s</style><defs>`, get("aria-label"), plainSprite().style)
	for _, id := range slices.Compact(used) {
		out.WriteString(plainSprite().shapes[id])
	}
	out.Put(`</defs><rect x="%s" y="%s" width="%s" height="%s" fill="#fff"/>`, strings.Fields(get("viewBox"))...)
	for child := range svg.ChildNodes() {
		render(&out, child)
	}
	out.Put("</svg>\n")
	it := item{content: asXML(out.Bytes())}
	if cover {
		it.properties = "cover-image"
	}
	volume.Replace(svg, volume.Element("img", "class", "dg", "src", b.keep(it.content, ".svg", it), "alt", get("aria-label"), "width", get("width")))
}
