package website

import (
	"encoding/xml"
	"html/template"
	"net/url"
)

// rootView is the data of the pages that have no one language.
type rootView struct {
	*language // the default
	All       []*language
	Icon      template.URL // the theme's, unless the book has a logo
	Logo      string
	Sheets    []string     // the book's own
	Style     string       // the style sheet's path
	CSS       template.CSS // and its content
	Early     string
	Chooser   string // the path of the script that chooses a language
}

// Script returns one of the theme's scripts, for the page to hold.
func (v rootView) Script(name string) template.JS {
	return template.JS(v.site.theme.Files[v.site.theme.Scripts[name]])
}

// renderRoot returns the page that chooses a language, the 404 page and, if
// the site's address is known, the sitemap.
func (s *site) renderRoot() (map[string][]byte, error) {
	kit := s.languages[0].kit()
	files := map[string][]byte{kit.Style: kit.Files[kit.Style]}
	for _, name := range []string{"index.html", "404.html"} {
		// A host shows the 404 page at any depth, so it can refer to no other file.
		view := rootView{
			language: s.languages[0], All: s.languages, Style: kit.Style, Sheets: s.look.sheets,
			Logo:  escapePath(s.languages[0].Look.Logo),
			CSS:   template.CSS(string(kit.Files[kit.Style]) + s.look.accent),
			Early: s.early(), Chooser: s.theme.Scripts["root"],
		}
		if view.Logo == "" {
			view.Icon = template.URL("data:image/svg+xml," + url.PathEscape(favicon))
		}
		html, err := execute("root-"+name, view, 0)
		if err != nil {
			return nil, err
		}
		files[name] = html
	}
	if s.languages[0].URL == "" {
		return files, nil
	}
	sitemap, err := s.sitemap()
	files["sitemap.xml"] = sitemap
	return files, err
}

// sitemap lists every page that is in its own language.
func (s *site) sitemap() ([]byte, error) {
	type location struct {
		Loc string `xml:"loc"`
	}
	var set struct {
		XMLName xml.Name   `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		URLs    []location `xml:"url"`
	}
	for _, l := range s.languages {
		for i := -1; i < len(l.Contents); i++ {
			if href, textLang := l.pageAt(i); textLang == l.Lang {
				set.URLs = append(set.URLs, location{l.URL + href})
			}
		}
	}
	data, err := xml.MarshalIndent(set, "", " ")
	return []byte(xml.Header + string(data) + "\n"), err
}
