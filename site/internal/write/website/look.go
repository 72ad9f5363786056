package website

import (
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/web"
)

// A look is what a book changes of the theme. Its addresses are from the site's root.
type look struct {
	icon   string   // the logo, or else the theme's icon
	accent string   // the style sheet for the book's colour; may be empty
	sheets []string // those that follow the theme's
}

// newLook adds the files that it makes to assets.
func newLook(book edition.Outline, assets map[string][]byte) (l look) {
	add := func(name, content string) string {
		name = web.Hashed(name, []byte(content))
		assets[name] = []byte(content)
		return name
	}
	if l.icon = escapePath(book.Look.Logo); l.icon == "" {
		l.icon = add("assets/icon.svg", favicon)
	}
	if book.Color.A != 0 {
		l.accent = web.Accent(book.Color)
		l.sheets = append(l.sheets, add("assets/color.css", l.accent))
	}
	if book.Look.CSS != "" {
		l.sheets = append(l.sheets, escapePath(book.Look.CSS))
	}
	return l
}
