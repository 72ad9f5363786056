package website

import (
	"html/template"
	"slices"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/web"
	"example.com/boardbook/site/internal/write/html"
)

// A rendered is a lesson's page, with what it was made from and what it gives
// to the home page and the search index.
type rendered struct {
	source *lesson.Page
	run    notebook.Executed

	html        []byte
	data        map[string]dataFile // the recordings by cell id, and the notebook under ""
	description string
	picture     template.HTML // for the home page; may be empty
	search      []byte        // its entry in the index
}

func (p *rendered) path() string { return p.source.Lang + "/" + p.source.Slug + ".html" }

type article struct {
	*rendered
	*html.Article
	edition *edition
}

func (p *rendered) recording(cell string) string {
	if file, ok := p.data[cell]; ok {
		return up + file.path
	}
	return ""
}

// lessonView is the data of templates/lesson.html.
type lessonView struct {
	shell
	Entry          entry
	Previous, Next *entry
	Contents       template.HTML
	Lead           string
	Notice         string // that the text is in another language
	Top, Body      template.HTML
	Sprite         template.HTML
	Module         string // the downloads
	Notebook       string
}

// render fills in page, which is the lesson with that index. Before is the last
// rendering of the same page, or nil.
func (e *edition) render(page *rendered, index int, before *rendered) error {
	source := page.source
	labels := e.labelsOf(source)
	if err := page.renderData(e, labels, before); err != nil {
		return err
	}
	article := &article{rendered: page, edition: e, Article: &html.Article{Source: source, Run: page.run, Labels: labels, Say: e.Say, Recording: page.recording}}
	top, body, err := article.Render()
	if err != nil {
		return err
	}
	page.description = article.Description()
	page.search = article.searchEntry(e.lessons[index])
	page.picture = thumbnail(page.run, labels)

	c := config{Lesson: source.Slug, Notebook: page.data[""].path, Labels: source.Labels}
	if e.site.Downloads && HasDownloads(source) {
		c.Module = escapePath(DownloadPath(source, "zip"))
	}
	view := lessonView{
		shell: e.shell(index, c, page.scripts()...),
		Entry: e.lessons[index], Contents: article.contents(index), Lead: source.Summary, Top: top, Body: body,
	}
	view.PageTitle, view.Summary = source.Title+" · "+e.Title, page.description
	if index > 0 {
		view.Previous = &e.lessons[index-1]
	}
	if index+1 < len(e.lessons) {
		view.Next = &e.lessons[index+1]
	}
	if source.Fallback() {
		view.Notice = e.Say("page.fallback", e.site.languageName(source.TextLang))
	}
	if HasDownloads(source) {
		view.Sprite = template.HTML(output.Sprite())
	}
	if c.Module != "" {
		view.Module, view.Notebook = up+c.Module, up+escapePath(DownloadPath(source, "ipynb"))
	}
	const shellSize = 8 << 10
	page.html, err = execute("lesson.html", &view, len(body)+len(view.Sprite)+shellSize)
	return err
}

func (e *edition) labelsOf(p *lesson.Page) output.Labels {
	return web.Lookup(e.Lang, p.Labels, e.L)
}

// scripts names the scripts that the page's cells need.
func (p *rendered) scripts() []string {
	switch {
	case slices.ContainsFunc(p.run.Cells, func(c notebook.Cell) bool { return c.Player != nil }):
		return []string{"boards", "player", "cells"}
	case slices.ContainsFunc(p.run.Cells, notebook.Cell.Runs):
		return []string{"boards", "cells"}
	}
	return nil
}
