package website

import (
	"html/template"
	"strconv"

	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/write/html"
)

// listed is the most lessons that a page lists. Listing them all would make a
// site grow as the square of the book.
const listed = 15

// contents returns the list of the lessons around the one with that index,
// which is the page's own and shows its sections.
func (l *language) contents(page *edition.Page, index int) template.HTML {
	lessons := l.Contents
	start := max(0, min(index-listed/2, len(lessons)-listed))
	var b html.Buffer
	b.Put("<ol>\n")
	for i := start; i < min(start+listed, len(lessons)); i++ {
		e, number := l.entry(i), strconv.Itoa(lessons[i].Number)
		if i != index {
			b.Put(`<li lang="%s"><a href="%s"><b>%s</b> %s</a></li>`+"\n", e.Lang, e.Href(), number, e.Title)
			continue
		}
		b.Put(`<li class="here" lang="%s"><a href="#bb-main" aria-current="page"><b>%s</b> %s</a>`, e.Lang, number, e.Title)
		listSections(&b, page)
		b.Put("</li>\n")
	}
	b.Put("</ol>\n")
	if len(lessons) > listed {
		b.Put(`<a class="all-lessons" href="index.html#bb-lessons">%s</a>`, l.Labels["page.all-lessons"])
	}
	return template.HTML(b.String())
}

// listSections lists the sections of the first two levels, and the exercises.
func listSections(b *html.Buffer, page *edition.Page) {
	if len(page.Headings) == 0 {
		return
	}
	b.Put("\n" + `<ol class="sections">` + "\n")
	for _, h := range page.Headings {
		switch {
		case h.Exercise != "":
			b.Put(`<li><a href="#%s" data-exercise-link="%s">%s</a></li>`+"\n", h.ID, h.Exercise, h.Text)
		case h.Level <= 2:
			b.Put(`<li><a href="#%s">%s</a></li>`+"\n", h.ID, page.Text(h.Node))
		case h.Level == 3:
			b.Put(`<li class="nested"><a href="#%s">%s</a></li>`+"\n", h.ID, page.Text(h.Node))
		}
	}
	b.Put("</ol>")
}
