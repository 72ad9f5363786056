// Package module writes a lesson, or its exercises, as a Go module.
package module

import (
	"fmt"
	"path"
	"strings"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/write/markdown"
)

// Module returns a Go module with a folder for each cell that runs, and a
// program at its root that runs them all.
func Module(l *edition.Page, library *layout.Library) (layout.Files, error) {
	code := layout.New(l.Cells, library)
	m, err := code.Whole()
	if err != nil {
		return nil, err
	}
	sections := l.CellHeadings()
	opening := l.Labels.Text("export.module")
	if needs := l.Needs(); needs != nil {
		opening = markdown.Escape(l.Text(needs)) + "\n\n" + opening
	}
	readme := fmt.Appendf(nil, "# %s\n\n%s\n\n| %s | %s |\n| --- | --- |\n",
		markdown.Escape(l.Title), opening, l.Labels.Text("export.command"), l.Labels.Text("export.section"))
	for _, cell := range l.Cells {
		if folder := m.Folders[cell.ID]; cell.Mode == notebook.Exercise {
			readme = fmt.Appendf(readme, "| `go test ./%s` | %s |\n", folder, l.Labels.Say("export.exercise", markdown.Escape(l.Exercise(cell.ID).Title)))
		} else if folder != "" {
			readme = fmt.Appendf(readme, "| `%s` | %s |\n", code.Data(cell.ID).Command(folder), describe(l, cell, sections[cell.ID]))
		}
	}
	m.Files["README.md"] = readme
	addTwins(m.Files, l)
	return withWording(m, code, l)
}

// Exercise returns a Go module in which go test checks an answer: to the
// exercise with that id, at the module's root, or if id is empty to each of
// the lesson's, in a folder of its own.
func Exercise(l *edition.Page, library *layout.Library, id string) (layout.Files, error) {
	var m layout.Module
	var err error
	code := layout.New(l.Cells, library)
	if id == "" {
		m, err = code.Exercises()
	} else {
		m, err = code.Single(id)
	}
	if err != nil {
		return nil, err
	}
	return withWording(m, code, l)
}

// withWording adds each exercise's task, and the labels, in the lesson's language.
func withWording(m layout.Module, code *layout.Lesson, l *edition.Page) (layout.Files, error) {
	for _, cell := range l.Cells {
		if folder, ok := m.Folders[cell.ID]; ok && cell.Mode == notebook.Exercise {
			instructions := l.Labels.Text("export.how-to-check")
			if data := code.Data(cell.ID); data.Input != "" {
				instructions += " " + l.Labels.Say("input.how-to-feed", data.Input, data.Command("."))
			}
			m.Files[path.Join(folder, "README.md")] = []byte(markdown.Task(l, cell.ID, instructions))
		}
	}
	return m.Files, m.SetLabels(l.Labels, l.OwnLabels())
}

// describe says in a few words what a cell is.
func describe(l *edition.Page, cell notebook.Cell, section string) string {
	notes := []string{markdown.Escape(section)}
	if cell.Caption != "" {
		notes = append(notes, markdown.Escape(l.Labels.Text(cell.Caption)))
	}
	if cell.SolutionOf != "" {
		notes = append(notes, l.Labels.Say("export.solution-of", markdown.Escape(l.Exercise(cell.SolutionOf).Title)))
	}
	if cell.Expect != "" {
		notes = append(notes, l.Labels.Say("export.expected", string(cell.Expect)))
	}
	return strings.Join(notes, " · ")
}
