package website

import (
	"html/template"
	"slices"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/write/html"
)

// A rendered is a lesson's page, with what it was made from and what it gives
// to the home page and the search index.
type rendered struct {
	*edition.Page

	framed  framed
	data    map[string]dataFile // the recordings by cell id, cells' files by path, and the notebook under ""
	card    template.HTML       // its text on the home page
	picture thumbnail           // for the home page; may be empty
	search  []byte              // its entry in the index
	work    []byte              // its entry in the list of what a reader can do
}

func (p *rendered) path() string { return p.Lang + "/" + p.Slug + ".html" }

// lessonView is the data of templates/lesson.html.
type lessonView struct {
	Shell                 *shell
	Labels                label.Set
	WorkPage              string
	Entry, Previous, Next *edition.Entry
	Nearby                template.HTML // the contents
	Lead                  string
	Notice                string // that the text is in another language
	Top, Body             template.HTML
	Module                string // the downloads
	Notebook              string
}

// render fills in page, which is the lesson with that index. Before is the last
// rendering of the same page, or nil.
func (l *language) render(page *rendered, index int, before *rendered) error {
	if err := page.renderData(before); err != nil {
		return err
	}
	if err := page.renderTwins(); err != nil {
		return err
	}
	recordings, stills := map[string]string{}, map[string]string{}
	for id := range page.Recordings {
		recordings[id] = up + page.data[id].path
		if file, ok := page.data[stillsKey(id)]; ok {
			stills[id] = up + file.path
		}
	}
	article := html.Render(page.Page, html.Options{
		Recordings: recordings, StillsAddress: stills, FileAddress: func(f notebook.File) string { return up + cellFilePath(f) },
		TwinAddress: page.twinAddress, TwinSources: up + page.data[twinSources].path,
	})
	description := page.Description()
	card, err := l.card(index, page.Page, description)
	if err != nil {
		return err
	}
	page.card = card
	page.search = toJSON(searchLesson{Href: l.entry(index).Href(), Title: page.Title, Sections: page.Sections()})
	page.work = toJSON(workOf(page.Page, l.entry(index)))
	page.picture = thumbnailOf(page.Page)

	c := config{Lesson: page.Slug, Notebook: page.data[""].path, Labels: page.OwnLabels()}
	if l.site.Downloads && page.Runs() {
		c.Module = escapePath(DownloadPath(page.Page, "zip"))
	}
	view := lessonView{
		Shell: l.shell(index, c, l.kit(loadingOrder(article.Features)...)), Labels: l.Labels, WorkPage: workFile,
		Entry: l.entry(index), Nearby: l.contents(page.Page, index), Lead: page.Summary, Top: article.Top, Body: article.Body,
	}
	view.Shell.PageTitle, view.Shell.Summary = page.Title+" · "+l.Title, description
	if l.Edit != "" {
		view.Shell.EditPage = l.Edit + escapePath(page.File)
	}
	if index > 0 {
		view.Previous = l.entry(index - 1)
	}
	if index+1 < len(l.Contents) {
		view.Next = l.entry(index + 1)
	}
	if page.Fallback() {
		view.Notice = l.Labels.Say("page.fallback", l.site.languageName(page.TextLang))
	}
	if c.Module != "" {
		view.Module, view.Notebook = up+c.Module, up+escapePath(DownloadPath(page.Page, "ipynb"))
	}
	const shellSize = 8 << 10
	page.framed, err = view.Shell.page("lesson.html", &view, len(article.Body)+len(view.Shell.Sprite)+shellSize)
	return err
}

// loadingOrder puts last the feature that makes cells editable, after all that show something.
func loadingOrder(features []string) []string {
	if i := slices.Index(features, "cells"); i >= 0 {
		return append(slices.Delete(features, i, i+1), "cells")
	}
	return features
}
