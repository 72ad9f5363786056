package website

import (
	"cmp"
	"hash/fnv"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/edition"
)

// workFile is the page "My work". No lesson can have its name, since no slug holds a tilde.
const workFile = "my~work.html"

// WorkPage returns the address of "My work" from a page in the same language.
func (*language) WorkPage() string { return workFile }

// workPath returns the place of the list of all that a reader can do. Like the search
// index it keeps its name when a lesson changes; web/progress/tally.ts knows it.
func (l *language) workPath() string { return "data/work-" + l.Lang + ".js" }

// A workLesson is all that a reader can answer or edit in a lesson.
type workLesson struct {
	Slug      string             `json:"slug"`
	Href      string             `json:"href"`
	Title     string             `json:"title"`
	Lang      string             `json:"lang"`
	Texts     []workText         `json:"texts"`
	Questions []edition.Question `json:"questions"`
}

// A workText is a cell's code or its input.
type workText struct {
	ID       string `json:"id"` // what its drafts are stored under
	Cell     string `json:"cell"`
	Title    string `json:"title,omitempty"`
	Exercise int    `json:"exercise,omitempty"` // its number, if it is an exercise's code
	Sum      uint32 `json:"sum"`                // of the author's text; see web/playground/checksum.ts
}

func workOf(page *edition.Page, entry *edition.Entry) workLesson {
	lesson := workLesson{
		Slug: page.Slug, Href: entry.Href(), Title: entry.Title, Lang: entry.Lang,
		Texts: []workText{}, Questions: append([]edition.Question{}, page.Questions()...),
	}
	sections := page.CellHeadings()
	for _, cell := range page.Cells {
		if !cell.Runs() || cell.CheckOf != "" {
			continue
		}
		title := cmp.Or(page.Labels.Text(cell.Caption), sections[cell.ID])
		text := workText{ID: cell.ID, Cell: cell.ID, Title: title, Sum: checksum(cell.Code)}
		if cell.Mode == notebook.Exercise {
			exercise := page.Exercise(cell.ID)
			text.Title, text.Exercise = exercise.Title, exercise.Number
		}
		lesson.Texts = append(lesson.Texts, text)
		if cell.InputOf == cell.ID {
			lesson.Texts = append(lesson.Texts, workText{ID: cell.ID + ".input", Cell: cell.ID, Title: text.Title, Sum: checksum(cell.Input)})
		}
	}
	return lesson
}

// checksum identifies a text as the editor holds it, without its last line end.
func checksum(text string) uint32 {
	hash := fnv.New32a()
	hash.Write([]byte(strings.TrimSuffix(text, "\n")))
	return hash.Sum32()
}

// beside turns the home page's shell into that of another page which every language has.
func (s *shell) beside(file string) *shell {
	move := func(href *string) {
		if folder, ok := strings.CutSuffix(*href, "index.html"); ok {
			*href = folder + file
		}
	}
	move(&s.Canonical)
	for _, links := range [][]alternate{s.Languages, s.Alternates} {
		for i := range links {
			move(&links[i].Href)
		}
	}
	return s
}

// work returns the page "My work".
func (l *language) work() (framed, error) {
	view := l.shell(-1, config{}, l.kit("work")).beside(workFile)
	view.PageTitle = l.Labels.Text("work.title") + " · " + l.Title
	return view.page("work.html", view, 0)
}
