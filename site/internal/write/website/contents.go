package website

import (
	"html/template"
	"strconv"
)

// listed is the most lessons that a page lists. Listing them all would make a
// site grow as the square of the book.
const listed = 15

// contents returns the list of the lessons around the one with that index,
// which is the article's own and shows its sections.
func (a *article) contents(index int) template.HTML {
	lessons := a.edition.lessons
	start := max(0, min(index-listed/2, len(lessons)-listed))
	var b buffer
	b.write("<ol>\n")
	for i := start; i < min(start+listed, len(lessons)); i++ {
		e, number := lessons[i], strconv.Itoa(lessons[i].Number)
		if i != index {
			b.write(`<li lang="%s"><a href="%s"><b>%s</b> %s</a></li>`+"\n", e.Lang, e.Href(), number, e.Title)
			continue
		}
		b.write(`<li class="here" lang="%s"><a href="#bb-main" aria-current="page"><b>%s</b> %s</a>`, e.Lang, number, e.Title)
		a.listSections(&b)
		b.write("</li>\n")
	}
	b.write("</ol>\n")
	if len(lessons) > listed {
		b.write(`<a class="all-lessons" href="index.html#bb-lessons">%s</a>`, a.edition.L["page.all-lessons"])
	}
	return template.HTML(b.String())
}

// listSections lists the sections of the first two levels, and the exercises.
func (a *article) listSections(b *buffer) {
	if len(a.source.Headings) == 0 {
		return
	}
	b.write("\n" + `<ol class="sections">` + "\n")
	for _, h := range a.source.Headings {
		switch {
		case h.Exercise != "":
			b.write(`<li><a href="#%s" data-exercise-link="%s">%s</a></li>`+"\n", h.ID, h.Exercise, h.Text)
		case h.Level <= 2:
			b.write(`<li><a href="#%s">%s</a></li>`+"\n", h.ID, a.text(h.Node))
		case h.Level == 3:
			b.write(`<li class="nested"><a href="#%s">%s</a></li>`+"\n", h.ID, a.text(h.Node))
		}
	}
	b.write("</ol>")
}
