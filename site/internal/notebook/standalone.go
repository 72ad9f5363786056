package notebook

import (
	"go/format"
	"go/token"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/output"
)

// stackLimit gives a program the stack that it has in the book, so that it
// overflows where the lesson says it does.
const stackLimit = `// The book allows a cell 64 MiB of stack; Go's own limit is far higher.
func init() { debug.SetMaxStack(64 << 20) }
`

// Standalone returns a cell as a complete program, for people to read and run.
func (n *Notebook) Standalone(id string) (string, *output.Failure) {
	r, failure := n.recipe(id)
	if failure != nil {
		return "", failure
	}
	if r.cell.whole {
		return r.cell.Code, nil
	}
	d := r.gather()
	w := &writer{scope: d.scope}
	w.WriteString("package main\n\n")
	if r.cell.Expect == output.Panic && !slices.Contains(d.decls, d.scope.names["debug"]) {
		d.decls = append(d.decls, r.cell.parseDecl(chunk{text: `import "runtime/debug"`, kind: token.IMPORT})...)
		d.decls = append(d.decls, r.cell.parseDecl(chunk{text: stackLimit, kind: token.FUNC})...)
		delete(d.scope.names, "debug")
	}
	w.decls(d.decls)
	w.function("main", d.cell, d.statements, nil)
	return tidy(w.String()), nil
}

// CheckFiles returns an answer to an exercise as the source of three files of
// package main: the answer's cell, the lesson's declarations that it needs,
// and the check, whose statements are in func checkAnswer.
func (n *Notebook) CheckFiles(answerID string) (answer, lesson, check string, failure *output.Failure) {
	r, failure := n.checkRecipe(answerID)
	if failure != nil {
		return "", "", "", failure
	}
	cell := n.cell(answerID)
	// The answer's statements must compile too, and a finished answer may
	// need whatever the model solution does.
	reach := r.reach()
	reach.follow(bodyRefs(joinChunks(cell.statements)))
	if solution := n.find(func(s *source) bool { return s.SolutionOf == answerID }); solution != nil {
		own, _ := n.recipe(solution.ID)
		for d := range own.reach().decls {
			if d.cell != solution && !d.isImport() && r.scope.current(d, d.names[0].text) {
				reach.take(d)
			}
		}
	}
	reach.takeInits()
	reach.takeUnnamed(r.cell)

	file := func(keep func(*decl) bool, function string, body *source) string {
		var decls []*decl
		var names []string
		for _, d := range reach.sorted() {
			if keep(d) && !d.isImport() {
				decls, names = append(decls, d), append(names, d.refs.Names...)
			}
		}
		if body != nil {
			names = append(names, bodyRefs(joinChunks(body.statements)).Names...)
		}
		undefined := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return r.scope.names[name] != nil })
		for _, d := range reach.sorted() {
			if !d.isImport() {
				continue
			}
			if name := d.names[0].text; (name == "_" && body == nil) || (name == "." && d.mayDefine(undefined)) ||
				(name != "_" && slices.Contains(names, name)) {
				decls = append(decls, d)
			}
		}
		w := &writer{scope: r.scope}
		w.WriteString("package main\n\n")
		w.decls(decls)
		if body != nil {
			w.function(function, body, body.statements, nil)
		}
		return tidy(w.String())
	}
	inAnswer := func(d *decl) bool { return d.cell == cell && !d.unshown }
	inCheck := func(d *decl) bool { return d.cell == r.cell && !d.unshown }
	return file(inAnswer, "main", cell),
		file(func(d *decl) bool { return !inAnswer(d) && !inCheck(d) }, "", nil),
		file(inCheck, "checkAnswer", r.cell), nil
}

// tidy formats Go source, unless it has a syntax error.
func tidy(source string) string {
	if formatted, err := format.Source([]byte(source)); err == nil {
		return string(formatted)
	}
	return strings.TrimSpace(source) + "\n"
}
