package website

import (
	"html/template"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
)

// homeView is the data of templates/home.html.
type homeView struct {
	*language
	Shell      *shell
	Cards      []card
	Cover      template.HTML
	Invitation string // the cover's caption

	Runnable, Players, Exercises bool // what the book offers
}

// A card presents a lesson on the home page.
type card struct{ Text, Picture template.HTML }

// cardView is the data of the template for a card's text.
type cardView struct {
	Entry    *edition.Entry
	Labels   label.Set
	Summary  string
	Needs    []*edition.Entry
	Optional []link // its optional sections
}

type link struct{ Href, Text string }

// card returns the text of a lesson's card. It is made with the lesson's page,
// so that an edit does not redo those of all the others.
func (l *language) card(index int, page *edition.Page, summary string) (template.HTML, error) {
	view := cardView{Entry: l.entry(index), Labels: l.Labels, Summary: summary}
	for _, needed := range view.Entry.Needs {
		view.Needs = append(view.Needs, l.entry(needed))
	}
	for _, h := range page.OptionalSections() {
		view.Optional = append(view.Optional, link{view.Entry.Href() + "#" + h.ID, h.Text})
	}
	text, err := execute("card", &view, 0)
	return template.HTML(text), err
}

// These keep the home page of a long book light.
const (
	maxThumbnails    = 24
	maxThumbnailSize = 12 << 10
)

func (l *language) home(pages []*rendered) (framed, error) {
	view := homeView{language: l}
	pictures, chess := 0, false
	for i, page := range pages {
		card := card{Text: page.card}
		if page.picture.svg != "" && !l.entry(i).Unnumbered && pictures < maxThumbnails {
			card.Picture, chess = page.picture.svg, chess || page.picture.chess
			pictures++
		}
		view.Cards = append(view.Cards, card)
		if slug, cell := l.CoverCell(); slug == page.Slug {
			view.setCover(page.Page, cell)
			chess = chess || page.Results[cell].HasChess()
		}
		view.survey(page.Cells, l.site.Playground != "")
	}
	var features []string
	if chess {
		features = append(features, "boards")
	}
	if view.Cover != "" || pictures > 0 {
		features = append(features, "figures")
	}
	view.Shell = l.shell(-1, config{}, l.kit(append(features, "offline")...))
	return view.Shell.page("home.html", &view, 0)
}

func (v *homeView) setCover(page *edition.Page, id string) {
	v.Cover = template.HTML(output.HTML(output.Result{Records: page.Results[id].Of(output.KindFigure)}, page.Labels.Text))
	v.Invitation = page.CellByID(id).Caption
}

// survey notes what cells offer, so that the home page promises nothing that the site lacks.
func (v *homeView) survey(cells []notebook.Cell, playground bool) {
	for _, cell := range cells {
		v.Runnable = v.Runnable || playground && cell.Mode == notebook.Normal
		v.Exercises = v.Exercises || playground && cell.Mode == notebook.Exercise
		v.Players = v.Players || cell.Player != nil
	}
}

// A thumbnail is a lesson's first small picture, if it has one.
type thumbnail struct {
	svg   template.HTML
	chess bool
}

func thumbnailOf(page *edition.Page) thumbnail {
	for _, cell := range page.Cells {
		if cell.SolutionOf != "" || cell.Predict != "" {
			continue
		}
		for _, record := range page.Results[cell.ID].Of(output.KindFigure) {
			if svg := output.Thumbnail(record, page.Labels.Text); svg != "" && len(svg) <= maxThumbnailSize {
				return thumbnail{template.HTML(svg), record.HasChess()}
			}
		}
	}
	return thumbnail{}
}
