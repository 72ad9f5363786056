package markdown

import (
	"strings"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/edition"
)

func (w *Writer) exercise(n *block.Exercise) string {
	return w.ExerciseHeading(n) + "\n\n" + w.blocks(n)
}

// ExerciseHeading returns what opens an exercise within its lesson.
func (w *Writer) ExerciseHeading(n *block.Exercise) string {
	return heading(n.Anchor(), 4, w.Page.Labels.Say("export.exercise", Escape(n.Title)))
}

// Task returns an exercise as a document of its own, with its hints and without
// its solution. The instructions stand where the starter does.
func Task(page *edition.Page, id, instructions string) string {
	w, exercise := &Writer{Page: page}, page.Exercise(id).Exercise
	parts := []string{"# " + Escape(exercise.Title)}
	for n := range page.Children(exercise) {
		if n.Kind() == block.KindCell {
			parts = append(parts, instructions)
		} else if !block.IsCallout(n, block.Solution) {
			parts = append(parts, w.Node(n))
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}
