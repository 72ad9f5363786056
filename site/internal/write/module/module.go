// Package module writes a lesson, or its exercises, as a Go module.
package module

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"go/format"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/mod/module"

	"example.com/boardbook/site/internal/block"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/write/markdown"
)

// Files holds the content of files by slash-separated path.
type Files = map[string][]byte

// A Lesson is what is exported.
type Lesson = markdown.Lesson

//go:embed runall/main.go
var runAll []byte

// checkTest runs an exercise's check. A refusal prints its reason and exits.
const checkTest = `package main

import (
	"testing"
	"time"
)

func TestAnswer(t *testing.T) {
	limit := time.AfterFunc(%d*time.Second, func() { panic("the answer takes too long") })
	defer limit.Stop()
	checkAnswer()
}
`

// relayTest stands in for checkTest where the check needs a build of its own.
const relayTest = `package main

import (
	"os/exec"
	"testing"
)

// The check has its own version of some declarations in lesson.go, so it is
// built without that file.
func TestAnswer(t *testing.T) {
	if out, err := exec.Command("go", "test", "-tags=check").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
`

// Module returns a Go module with a folder for each cell that runs, and a
// program at its root that runs them all. The library is the runner's.
func Module(l Lesson, library Files) (Files, error) {
	l, library = ExposeInternal(l, library)
	files := maps.Clone(library)
	nb := notebook.New(l.Executed.Cells)
	sections := sectionsOf(l)
	var table, contents strings.Builder
	for _, cell := range l.Executed.Cells {
		if !cell.Runs() {
			continue
		}
		dir := folderFor(cell.ID, files)
		if cell.Mode == notebook.Exercise {
			if err := addExercise(files, dir+"/", l, nb, cell); err != nil {
				return nil, err
			}
			fmt.Fprintf(&contents, "| `go test ./%s` | %s |\n", dir, l.Say("export.exercise", l.ExerciseTitle(cell.ID)))
		} else {
			source, failure := nb.Standalone(cell.ID)
			if failure != nil {
				source = cell.Code // for the compiler to refuse, as the lesson expects
			}
			files[dir+"/main.go"] = []byte(source)
			fmt.Fprintf(&contents, "| `go run ./%s` | %s |\n", dir, describe(l, cell, sections[cell.ID]))
		}
		timeout := cmp.Or(cell.Timeout, notebook.DefaultTimeout)
		if cell.Expect != output.Timeout {
			timeout *= 6 // the reader's machine may be slower than the author's
		}
		fmt.Fprintf(&table, "{%q, %q, %d * time.Millisecond},\n", dir, cell.Expect, timeout.Milliseconds())
	}
	if table.Len() == 0 {
		return nil, fmt.Errorf("lesson %s has no cell that runs, so there is no program to export", l.Page.Slug)
	}
	var err error
	files["main.go"] = runAll
	files["cells.go"], err = format.Source([]byte("package main\nimport \"time\"\nfunc init() {\ncells = []cell{\n" + table.String() + "}\n}\n"))
	files["README.md"] = fmt.Appendf(nil, "# %s\n\n%s\n\n| %s | %s |\n| --- | --- |\n%s",
		l.Page.Title, l.Label("export.module"), l.Label("export.command"), l.Label("export.section"), &contents)
	return files, errors.Join(err, addLabels(files, l))
}

// sections returns, for each cell's id, the heading that it stands under.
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

// folderFor names a cell's folder: by its id, if that is free and the go
// command accepts it.
func folderFor(id string, files Files) string {
	if module.CheckImportPath(id) != nil || strings.HasPrefix(id, "_") {
		id = "cell"
	}
	taken := map[string]bool{"vendor": true, "testdata": true, "internal": true, "cell": true}
	for name := range files {
		top, _, _ := strings.Cut(name, "/")
		taken[strings.ToLower(top)] = true
	}
	dir := id
	for n := 1; taken[strings.ToLower(dir)]; n++ {
		dir = id + "-" + strconv.Itoa(n)
	}
	return dir
}

// exerciseIDs returns the ids of the lesson's exercises.
func exerciseIDs(l Lesson) []string {
	var ids []string
	for _, cell := range l.Executed.Cells {
		if cell.Mode == notebook.Exercise {
			ids = append(ids, cell.ID)
		}
	}
	return ids
}

// Exercise returns a Go module in which go test checks an answer: to the
// exercise with that id, at the module's root, or if id is empty to each of
// the lesson's, in a folder of its own.
func Exercise(l Lesson, library Files, id string) (Files, error) {
	switch ids := exerciseIDs(l); {
	case len(ids) == 0:
		return nil, fmt.Errorf("lesson %s has no exercises", l.Page.Slug)
	case id != "" && !slices.Contains(ids, id):
		return nil, fmt.Errorf("lesson %s has no exercise %q; it has %s", l.Page.Slug, id, strings.Join(ids, ", "))
	}
	l, library = ExposeInternal(l, library)
	files := maps.Clone(library)
	nb := notebook.New(l.Executed.Cells)
	for _, cell := range l.Executed.Cells {
		if cell.Mode != notebook.Exercise || (id != "" && cell.ID != id) {
			continue
		}
		prefix := ""
		if id == "" {
			prefix = folderFor(cell.ID, files) + "/"
		}
		if err := addExercise(files, prefix, l, nb, cell); err != nil {
			return nil, err
		}
	}
	return files, addLabels(files, l)
}

func addExercise(files Files, prefix string, l Lesson, nb *notebook.Notebook, cell notebook.Cell) error {
	source, failure := nb.CheckFiles(cell.ID)
	if failure != nil {
		return fmt.Errorf("%s:%d: %s", cell.File, cell.Line, failure.Places[0].Text)
	}
	var running, checking string // build constraints
	if source.Apart {
		running, checking = "//go:build !check\n\n", "//go:build check\n\n"
		files[prefix+"relay_test.go"] = []byte(running + relayTest)
	}
	files[prefix+"main.go"] = []byte(source.Answer)
	if strings.TrimSpace(source.Lesson) != "package main" {
		files[prefix+"lesson.go"] = []byte(running + source.Lesson)
	}
	files[prefix+"check_test.go"] = []byte(checking + source.Check)
	files[prefix+"main_test.go"] = fmt.Appendf([]byte(checking), checkTest, int(max(cell.Timeout, 3*notebook.DefaultTimeout).Seconds()))
	files[prefix+"README.md"] = []byte(l.ExerciseReadme(cell.ID))
	return nil
}

// addLabels gives the module's copy of package show the wording, in the
// lesson's language, of every label that its source mentions.
func addLabels(files Files, l Lesson) error {
	const name = "solver/show/labels.go"
	if files[name] == nil {
		return nil
	}
	var sources [][]byte
	for path, data := range files {
		if strings.HasSuffix(path, ".go") {
			sources = append(sources, data)
		}
	}
	mentioned := map[string]bool{}
	for part := range bytes.SplitSeq(bytes.Join(sources, nil), []byte(`"`)) {
		if _, ok := l.Labels[string(part)]; ok {
			mentioned[string(part)] = true
		}
	}
	var entries strings.Builder
	for _, key := range slices.Sorted(maps.Keys(l.Labels)) {
		if _, own := l.Page.Labels[key]; own || mentioned[key] || strings.HasPrefix(key, "figure.") {
			fmt.Fprintf(&entries, "%q: %q,\n", key, l.Labels[key])
		}
	}
	var err error
	files[name], err = format.Source([]byte("package show\n\n// labels holds the wording of the lesson's labels.\nvar labels = map[string]string{\n" + entries.String() + "}\n"))
	return err
}
