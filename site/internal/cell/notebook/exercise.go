package notebook

import (
	"slices"

	"example.com/boardbook/site/internal/cell/output"
)

// ExerciseFiles are an exercise as files of package main. Answer and Lesson
// make the program that the reader runs.
type ExerciseFiles struct {
	Answer string // the exercise's cell
	Lesson string // the declarations that it needs; empty if there are none
	Check  string // the check, whose statements are in func checkAnswer

	// Apart is set if the check declares anew a name that the answer needs.
	// Check then takes the place of Lesson; otherwise it is added to it.
	Apart bool
}

// CheckFiles returns the files of the exercise with that id.
func (n *Notebook) CheckFiles(id string) (ExerciseFiles, *output.Failure) {
	check, failure := n.checkRecipe(id)
	if failure != nil {
		return ExerciseFiles{}, failure
	}
	cell := n.cell(id)
	scope := n.scopeBefore(cell)
	scope.add(cell)
	running := n.answerReach(recipe{cell: cell, own: []*source{cell}, scope: scope}, cell)
	checking := n.answerReach(check, cell)

	replaced := func(d *decl) bool {
		return !d.isImport() && slices.ContainsFunc(d.names, func(n name) bool {
			return scope.current(d, n.text) && !check.scope.current(d, n.text)
		})
	}
	inAnswer := func(d *decl) bool { return d.cell == cell && !d.unshown && !replaced(d) }
	files := ExerciseFiles{
		Answer: running.file(inAnswer, "main", cell),
		Lesson: running.file(func(d *decl) bool { return !inAnswer(d) }, "", nil),
		Apart:  slices.ContainsFunc(running.sorted(), replaced),
	}
	files.Check = checking.file(func(d *decl) bool {
		return !inAnswer(d) && (files.Apart || !running.decls[d])
	}, "checkAnswer", check.cell)
	return files, nil
}

// answerReach returns what r needs beside an answer in a file of its own. The
// answer's statements must compile too, and once finished it may need whatever
// the model solution does.
func (n *Notebook) answerReach(r recipe, answer *source) *reach {
	reach := r.reach()
	reach.follow(bodyRefs(joinChunks(answer.statements)))
	if solution := n.find(func(s *source) bool { return s.SolutionOf == answer.ID }); solution != nil {
		if own, failure := n.recipe(solution.ID); failure == nil {
			for d := range own.reach().decls {
				if d.cell != solution && !d.isImport() && !d.broken && r.scope.current(d, d.names[0].text) {
					reach.take(d)
				}
			}
		}
	}
	reach.takeInits()
	reach.takeUnnamed(r.cell)
	return reach
}

// file writes the declarations for which keep is true, with the imports that
// they use, and if there is a body its statements as a function. It returns
// "" if there is nothing to write.
func (r *reach) file(keep func(*decl) bool, function string, body *source) string {
	var decls []*decl
	var names []string
	for _, d := range r.sorted() {
		if keep(d) && !d.isImport() {
			decls, names = append(decls, d), append(names, d.refs.Names...)
		}
	}
	if body != nil {
		names = append(names, bodyRefs(joinChunks(body.statements)).Names...)
	}
	undefined := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return r.scope.names[name] != nil })
	for _, d := range r.sorted() {
		if !d.isImport() {
			continue
		}
		if name := d.names[0].text; name == "_" || (name == "." && d.mayDefine(undefined)) || slices.Contains(names, name) {
			decls = append(decls, d)
		}
	}
	if decls == nil && body == nil {
		return ""
	}
	w := &writer{scope: r.scope}
	w.WriteString("package main\n\n")
	w.decls(decls)
	if body != nil {
		w.function(function, body, body.statements, nil)
	}
	return tidy(w.String())
}
