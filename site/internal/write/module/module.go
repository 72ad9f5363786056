// Package module writes a lesson, or its exercises, as a Go module.
package module

import (
	"fmt"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/write/markdown"
)

// Files holds the content of files by slash-separated path.
type Files = layout.Files

// A Lesson is what is exported.
type Lesson = markdown.Lesson

// Module returns a Go module with a folder for each cell that runs, and a
// program at its root that runs them all. The library is the runner's.
func Module(l Lesson, library Files) (Files, error) {
	m, err := layout.New(l.Executed.Cells, library).Whole()
	if err != nil {
		return nil, err
	}
	sections := sectionsOf(l)
	readme := fmt.Appendf(nil, "# %s\n\n%s\n\n| %s | %s |\n| --- | --- |\n",
		l.Page.Title, l.Label("export.module"), l.Label("export.command"), l.Label("export.section"))
	for _, cell := range l.Executed.Cells {
		if folder := m.Folders[cell.ID]; cell.Mode == notebook.Exercise {
			readme = fmt.Appendf(readme, "| `go test ./%s` | %s |\n", folder, l.Say("export.exercise", l.ExerciseTitle(cell.ID)))
		} else if folder != "" {
			readme = fmt.Appendf(readme, "| `go run ./%s` | %s |\n", folder, describe(l, cell, sections[cell.ID]))
		}
	}
	m.Files["README.md"] = readme
	return withWording(m, l)
}

// Exercise returns a Go module in which go test checks an answer: to the
// exercise with that id, at the module's root, or if id is empty to each of
// the lesson's, in a folder of its own.
func Exercise(l Lesson, library Files, id string) (Files, error) {
	var m layout.Module
	var err error
	if code := layout.New(l.Executed.Cells, library); id == "" {
		m, err = code.Exercises()
	} else {
		m, err = code.Single(id)
	}
	if err != nil {
		return nil, err
	}
	return withWording(m, l)
}

// withWording adds each exercise's task, and the labels, in the lesson's language.
func withWording(m layout.Module, l Lesson) (Files, error) {
	for _, cell := range l.Executed.Cells {
		if folder, ok := m.Folders[cell.ID]; ok && cell.Mode == notebook.Exercise {
			m.Files[path.Join(folder, "README.md")] = []byte(l.ExerciseReadme(cell.ID))
		}
	}
	return m.Files, m.SetLabels(l.Labels, l.Page.Labels)
}

// sectionsOf returns, for each cell's id, the heading that it stands under.
func sectionsOf(l Lesson) map[string]string {
	sections, heading := map[string]string{}, l.Page.Title
	_ = ast.Walk(l.Page.Doc, func(n ast.Node, _ bool) (ast.WalkStatus, error) { // never fails
		switch n := n.(type) {
		case *ast.Heading:
			heading = l.Page.Text(n, l.Value)
		case *block.Cell:
			sections[n.ID] = heading
		}
		return ast.WalkContinue, nil
	})
	return sections
}

// describe says in a few words what a cell is.
func describe(l Lesson, cell notebook.Cell, section string) string {
	notes := []string{markdown.Escape(section)}
	if cell.Caption != "" {
		notes = append(notes, markdown.Escape(l.Label(cell.Caption)))
	}
	if cell.SolutionOf != "" {
		notes = append(notes, l.Say("export.solution-of", l.ExerciseTitle(cell.SolutionOf)))
	}
	if cell.Expect != "" {
		notes = append(notes, l.Say("export.expected", string(cell.Expect)))
	}
	return strings.Join(notes, " · ")
}
