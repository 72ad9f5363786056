package website

import (
	"html/template"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/write/html"
)

// listed is the most lessons that a page lists. Listing them all would make a
// site grow as the square of the book.
const listed = 15

// contents returns the list of the lessons around the one with that index,
// which is the page's own and shows its sections.
func (l *language) contents(page *edition.Page, index int) template.HTML {
	start := max(0, min(index-listed/2, len(l.Contents)-listed))
	var b html.Buffer
	for _, group := range l.Groups(start, min(start+listed, len(l.Contents))) {
		if group.Part > 0 {
			b.Put(`<p class="part">%s · %s</p>`+"\n", l.Labels.Say("page.part", group.Part), group.Title)
		}
		b.Put("<ol>\n")
		for i := group.Start; i < group.End; i++ {
			if e := l.entry(i); i != index {
				b.Put(`<li lang="%s"><a href="%s">`, e.Lang, e.Href())
				l.nameLesson(&b, e)
			} else {
				b.Put(`<li class="here" lang="%s"><a href="#bb-main" aria-current="page">`, e.Lang)
				l.nameLesson(&b, e)
				listSections(&b, page)
			}
			b.Put("</li>\n")
		}
		b.Put("</ol>\n")
	}
	if len(l.Contents) > listed {
		b.Put(`<a class="all-lessons" href="index.html#bb-lessons">%s</a>`, l.Labels["page.all-lessons"])
	}
	return template.HTML(b.String())
}

// nameLesson completes a link to a lesson, with what it needs first.
func (l *language) nameLesson(b *html.Buffer, e *edition.Entry) {
	if !e.Unnumbered {
		b.Put(`<b>%s</b> `, strconv.Itoa(e.Number))
	}
	if len(e.Needs) == 0 {
		b.Put(`%s</a>`, e.Title)
		return
	}
	needs := make([]string, len(e.Needs))
	for i, index := range e.Needs {
		if needs[i] = l.Contents[index].Title; !l.Contents[index].Unnumbered {
			needs[i] = l.Labels.Say("page.lesson", l.Contents[index].Number)
		}
	}
	b.Put(`<span>%s <small lang="%s">%s %s</small></span></a>`, e.Title, l.Lang, l.Labels.Text("page.needs"), strings.Join(needs, ", "))
}

// listSections lists the sections of the first two levels, and the exercises.
func listSections(b *html.Buffer, page *edition.Page) {
	if len(page.Headings) == 0 {
		return
	}
	b.Put("\n" + `<ol class="sections">` + "\n")
	optional := map[string]bool{}
	for _, h := range page.OptionalSections() {
		optional[h.ID] = true
	}
	for _, h := range page.Headings {
		switch exercise, _ := h.Node.(*block.Exercise); {
		case exercise != nil && exercise.Paper: // nothing can tick it
			b.Put(`<li class="nested"><a href="#%s">`, h.ID)
		case exercise != nil:
			b.Put(`<li><a href="#%s" data-exercise-link="%s">%s</a></li>`+"\n", h.ID, h.Exercise, h.Text)
			continue
		case h.Level <= 2:
			b.Put(`<li><a href="#%s">`, h.ID)
		case h.Level == 3:
			b.Put(`<li class="nested"><a href="#%s">`, h.ID)
		default:
			continue
		}
		if optional[h.ID] {
			b.Put(`<span>%s <span class="tag">%s</span></span></a></li>`+"\n", page.Text(h.Node), page.Labels.Text("page.optional"))
		} else {
			b.Put("%s</a></li>\n", page.Text(h.Node))
		}
	}
	b.Put("</ol>")
}
