// Package volume binds lessons into one volume to be read without a script: a
// title page, the parts and lessons, and the answers at the back. The e-book and
// the page for printing are both made of it.
package volume

import (
	"fmt"
	"slices"
	"strconv"

	dom "golang.org/x/net/html"

	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/cell/trace"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/write/html"
	"example.com/boardbook/solver/diagram"
)

// A Volume is HTML in which every id is unique. An address in it is a fragment,
// a path from the site's root, or a whole address.
type Volume struct {
	Title    string
	Sections []Section // the title page first
	Contents []Entry
	Features []string // those of package web that it needs
}

// TitleID is the id of the title page, whose only picture is the cover.
const TitleID = "title"

// A Section is a piece of a volume that starts on a new sheet.
type Section struct {
	ID, Title string
	Node      *dom.Node // a section element with that id, which the caller may change

	page *edition.Page // whose text or answers it holds, if any
}

// An Entry is a line of the contents.
type Entry struct {
	ID, Title string
	Below     []Entry
}

// Bind makes a volume of an edition, or of only one of its pages if that is not nil.
func Bind(e *edition.Edition, only *edition.Page) (*Volume, error) {
	b := &binder{Volume: &Volume{Title: e.Title}, edition: e, lessons: map[*edition.Page]string{}}
	groups := e.Groups(0, len(e.Pages))
	if only != nil {
		i := slices.Index(e.Pages, only)
		b.Title, groups = only.Title+" · "+e.Title, []edition.Group{{Start: i, End: i + 1}}
	}
	b.titlePage(only)
	if slices.ContainsFunc(e.Pages, (*edition.Page).Runs) {
		b.note()
	}
	for _, group := range groups {
		list := &b.Contents
		if group.Part > 0 {
			b.Contents = append(b.Contents, b.part(group))
			list = &b.Contents[len(b.Contents)-1].Below
		}
		for i := group.Start; i < group.End; i++ {
			entry, err := b.lesson(i)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", e.Pages[i].File, err)
			}
			*list = append(*list, entry)
		}
	}
	b.back()
	b.link()
	b.Features = slices.Compact(slices.Sorted(slices.Values(b.Features)))
	return b.Volume, nil
}

type binder struct {
	*Volume
	edition *edition.Edition
	lessons map[*edition.Page]string // the id of each one's section, with which all its ids start
	answers []answers
}

type answers struct {
	page        *edition.Page
	title, html string
}

// add appends a section with the content that text holds.
func (b *binder) add(s Section, class string, text *html.Buffer) Entry {
	lang := b.edition.Lang
	if s.page != nil {
		lang = s.page.TextLang
	}
	s.Node = parse(text, "id", s.ID, "class", class, "lang", lang)
	b.Sections = append(b.Sections, s)
	return Entry{ID: s.ID, Title: s.Title}
}

func paragraph(text *html.Buffer, class, words string) {
	if words != "" {
		text.Put(`<p class="%s">%s</p>`, class, words)
	}
}

func (b *binder) titlePage(only *edition.Page) {
	var text html.Buffer
	e := b.edition
	text.Put("<h1>%s</h1>", e.Title)
	if only != nil {
		paragraph(&text, "lead", only.Title)
	} else {
		paragraph(&text, "lead", e.Description)
	}
	b.coverPicture(&text)
	if author := e.Author.In(e.Lang); author != "" {
		paragraph(&text, "byline", e.Labels.Say("page.author", author))
	}
	if e.URL != "" {
		text.Put(`<p><a href="%s">%s</a></p>`, e.URL, e.URL)
	}
	b.add(Section{ID: TitleID, Title: b.Title}, "title-page", &text)
}

// coverPicture writes the first picture of the cell that the book names as its cover.
func (b *binder) coverPicture(text *html.Buffer) {
	slug, cell := b.edition.CoverCell()
	page := b.edition.Page(slug)
	if page == nil {
		return
	}
	for _, record := range page.Results[cell].Of(output.KindFigure) {
		if svg, err := diagram.Inline(record.Figure(), page.Labels.Text); err == nil {
			text.WriteString(`<div class="title-picture">` + svg + "</div>")
			b.Features = append(b.Features, "figures")
			if record.HasChess() {
				b.Features = append(b.Features, "boards")
			}
			return
		}
	}
}

// note tells what has become of the things that the text asks the reader to press.
func (b *binder) note() {
	var text html.Buffer
	title := b.edition.Labels.Text("volume.note-title")
	text.Put("<h2>%s</h2><p>%s</p>", title, b.edition.Labels.Text("volume.note"))
	b.add(Section{ID: "note", Title: title}, "prose volume-note", &text)
}

func (b *binder) part(group edition.Group) Entry {
	var text html.Buffer
	number := b.edition.Labels.Say("page.part", group.Part)
	paragraph(&text, "eyebrow", number)
	text.Put("<h1>%s</h1>", group.Title)
	paragraph(&text, "lead", group.Description)
	return b.add(Section{ID: "part" + strconv.Itoa(len(b.Contents)+1), Title: number + " · " + group.Title}, "part-page", &text)
}

func (b *binder) lesson(index int) (Entry, error) {
	page, listed := b.edition.Pages[index], b.edition.Contents[index]
	stills := map[string][]diagram.Figure{}
	for id, records := range page.Recordings {
		var err error
		if stills[id], err = trace.Stills(records, page.Labels.Text); err != nil {
			return Entry{}, fmt.Errorf("the recording of cell %s: %w", id, err)
		}
	}
	article := html.Render(page, html.Options{Paper: true, Stills: stills})
	b.Features = append(b.Features, article.Features...)

	var text html.Buffer
	title := page.Title
	if !listed.Unnumbered {
		number := b.edition.Labels.Say("page.lesson", listed.Number)
		paragraph(&text, "eyebrow", number)
		title = number + " · " + title
	}
	text.WriteString(string(article.Top))
	paragraph(&text, "lead", page.Summary)
	text.WriteString(string(article.Body))
	if article.Answers != "" {
		b.answers = append(b.answers, answers{page, title, string(article.Answers)})
	}

	id := "lesson" + strconv.Itoa(index+1)
	b.lessons[page] = id
	entry := b.add(Section{ID: id, Title: title, page: page}, "prose lesson", &text)
	for _, h := range page.Headings {
		if h.Level == 2 && h.Exercise == "" && page.Text(h.Node) != "" {
			entry.Below = append(entry.Below, Entry{ID: id + "-" + h.ID, Title: page.Text(h.Node)})
		}
	}
	return entry, nil
}

// back adds the answers, in a section for each lesson.
func (b *binder) back() {
	all := Entry{Title: b.edition.Labels.Text("volume.answers")}
	for i, a := range b.answers {
		var text html.Buffer
		id, class := "answers-"+b.lessons[a.page], "prose answers"
		if i == 0 {
			all.ID, class = id, class+" first"
			text.Put(`<h1 lang="%s">%s</h1>`, b.edition.Lang, all.Title)
		}
		text.Put("<h2>%s</h2>", a.title)
		text.WriteString(a.html)
		all.Below = append(all.Below, b.add(Section{ID: id, Title: a.title, page: a.page}, class, &text))
	}
	if all.Below != nil {
		b.Contents = append(b.Contents, all)
	}
}

// List returns the contents as nested lists of links to fragments, as deep as that.
func List(entries []Entry, depth int) *dom.Node {
	list := Element("ol")
	for _, entry := range entries {
		item, link := Element("li"), Element("a", "href", "#"+entry.ID)
		link.AppendChild(Text(entry.Title))
		item.AppendChild(link)
		if depth > 1 && len(entry.Below) > 0 {
			item.AppendChild(List(entry.Below, depth-1))
		}
		list.AppendChild(item)
	}
	return list
}
