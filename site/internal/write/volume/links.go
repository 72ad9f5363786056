package volume

import (
	"net/url"
	"path"
	"strings"

	"example.com/boardbook/site/internal/edition"
)

// link starts each id with its lesson's, and then makes every address hold in the volume.
func (b *binder) link() {
	ids := map[string]bool{}
	for _, s := range b.Sections {
		for _, n := range Elements(s.Node) {
			for i, a := range n.Attr {
				if a.Key == "id" || a.Key == "aria-labelledby" || a.Key == "aria-describedby" {
					prefix := b.lessons[s.page] + "-"
					n.Attr[i].Val = prefix + strings.ReplaceAll(a.Val, " ", " "+prefix)
				}
			}
			ids[Get(n, "id")] = true
		}
	}
	for _, s := range b.Sections {
		for _, n := range Elements(s.Node) {
			for i, a := range n.Attr {
				if a.Key == "href" || a.Key == "src" {
					n.Attr[i].Val = b.resolve(s.page, a.Val, ids)
				}
			}
		}
	}
}

// resolve returns what an address on a page becomes. A link to a place that
// was left out, such as a solution, leads to the start of its lesson.
func (b *binder) resolve(from *edition.Page, address string, ids map[string]bool) string {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "" || u.Host != "" {
		return address
	}
	to := from
	if u.Path != "" {
		u.Path = path.Join(b.edition.Lang, u.Path)
		lang, name, _ := strings.Cut(u.Path, "/")
		to = b.edition.Page(strings.TrimSuffix(name, ".html"))
		if b.lessons[to] == "" || lang != b.edition.Lang && lang != to.TextLang {
			return u.String()
		}
	}
	if id := b.lessons[to] + "-" + u.Fragment; ids[id] {
		return "#" + id
	}
	return "#" + b.lessons[to]
}
