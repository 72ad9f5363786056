package website

import (
	"html/template"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
)

// homeView is the data of templates/home.html.
type homeView struct {
	shell
	Cards      []card
	Cover      template.HTML
	Invitation string // the cover's caption
	Sprite     template.HTML

	Runnable, Players, Exercises bool // what the book offers
}

// A card presents a lesson on the home page.
type card struct {
	*entry
	Summary string
	Picture template.HTML
}

// These keep the home page of a long book light.
const (
	maxThumbnails    = 24
	maxThumbnailSize = 12 << 10
)

func (l *language) home(pages []*rendered) ([]byte, error) {
	var view homeView
	pictures := 0
	for i, page := range pages {
		card := card{entry: l.entry(i), Summary: page.description}
		if page.picture != "" && pictures < maxThumbnails {
			card.Picture = page.picture
			pictures++
		}
		view.Cards = append(view.Cards, card)
		if cell, ok := strings.CutPrefix(l.Cover, page.Slug+"/"); ok {
			view.setCover(page.Page, cell)
		}
		view.survey(page.Cells, l.site.Playground != "")
	}
	if view.Cover != "" {
		view.shell = l.shell(-1, config{}, "boards")
	} else {
		view.shell = l.shell(-1, config{})
	}
	if view.Cover != "" || pictures > 0 {
		view.Sprite = template.HTML(output.Sprite())
	}
	return execute("home.html", &view, 0)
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

// thumbnail returns the svg element of a lesson's first small picture, if it has one.
func thumbnail(page *edition.Page) template.HTML {
	for _, cell := range page.Cells {
		if cell.SolutionOf != "" {
			continue
		}
		for _, record := range page.Results[cell.ID].Of(output.KindFigure) {
			if svg := output.Thumbnail(record, page.Labels.Text); svg != "" && len(svg) <= maxThumbnailSize {
				return template.HTML(svg)
			}
		}
	}
	return ""
}
