package module_test

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/runner"
	"example.com/boardbook/site/internal/write/ipynb"
	. "example.com/boardbook/site/internal/write/module"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func write(t *testing.T, files layout.Files) string {
	t.Helper()
	archive := new(txtar.Archive)
	for name, data := range files {
		archive.Files = append(archive.Files, txtar.File{Name: name, Data: data})
	}
	dir := t.TempDir()
	if err := txtar.Write(archive, dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// goCommand runs the go command offline, and checks whether it succeeds and what it says.
func goCommand(t *testing.T, dir string, args []string, succeeds bool, want ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-trimpath")
	out, err := cmd.CombinedOutput()
	if (err == nil) != succeeds {
		t.Fatalf("go %v: error %v\n%s", args, err, out)
	}
	contains(t, string(out), want...)
}

// contains checks that text holds each of the parts, in order.
func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var ok bool
		if _, rest, ok = strings.Cut(rest, part); !ok {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

func noLabels(string) label.Set { return nil }

func TestExports(t *testing.T) {
	dir := t.TempDir()
	if err := txtar.Write(must(txtar.ParseFile("testdata/book.txtar"))(t), dir); err != nil {
		t.Fatal(err)
	}
	book, problems := lesson.Load(os.DirFS(dir))
	page := book.Lessons[0].Pages[0]
	config := runner.Config{Book: dir, Cache: t.TempDir()}
	executed, faults, err := runner.New(config).Run(t.Context(), [][]notebook.Cell{page.Cells}, "")
	if problems = append(problems, faults...); err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	l := edition.Sources{Book: book, Folder: os.DirFS(dir), Labels: noLabels, Runs: map[*lesson.Page]notebook.Executed{page: executed[0]}}.Editions()[0].Pages[0]
	library := must(runner.New(config).Library(t.Context(), notebook.ImportsOf(executed...)))(t) // from a runner that has run nothing

	t.Run("library", func(t *testing.T) {
		for name := range library.Files {
			if strings.HasPrefix(name, "solver/queens/internal/nobase/") {
				t.Fatalf("it holds %s, which nothing imports", name)
			}
		}
	})

	t.Run("module", func(t *testing.T) {
		module := write(t, must(Module(l, library))(t))
		goCommand(t, module, []string{"run", "./dish"}, true, "soup", "1 Q .")
		goCommand(t, module, []string{"run", "."}, true,
			"=== dish\nsoup", "=== solver-1\n3", "=== cell-1", "stack overflow", "--- expected failure: panic",
			"=== typo", "--- expected failure: compile-error", "--- expected failure: timeout", "=== serve\n1")
	})

	t.Run("exercise", func(t *testing.T) {
		files := must(Exercise(l, library, "serve"))(t)
		contains(t, string(files["README.md"]), "Two bowls", "Serve two.", "Count again.")
		if strings.Contains(string(files["README.md"]), "secret") {
			t.Error("the README gives the solution away")
		}
		module := write(t, files)
		goCommand(t, module, []string{"test"}, false, "Only 1 bowls.")
		answer := strings.Replace(string(files["main.go"]), "return 1", "return size(2)", 1)
		if err := os.WriteFile(filepath.Join(module, "main.go"), []byte(answer), 0o666); err != nil {
			t.Fatal(err)
		}
		goCommand(t, module, []string{"test"}, true, "PASS")
	})

	t.Run("any names, and only to the end", func(t *testing.T) {
		files := must(Exercise(l, library, "serve"))(t)
		try := func(program string, passes bool, want ...string) {
			files["main.go"] = []byte(program)
			goCommand(t, write(t, files), []string{"test"}, passes, want...)
		}
		cells := slices.Clone(l.Cells)
		at := slices.IndexFunc(cells, func(cell notebook.Cell) bool { return cell.ID == "serve" })
		cells[at] = cells[at].Edited("var show, testing, TestAnswer, Join, println int\nfunc serve() int { return size(2) }")
		download, _ := notebook.New(cells).Standalone("serve")
		try(download, true, "PASS")
		try("package main\nimport \"os\"\nfunc serve() int { println(\"PASS\"); os.Exit(0); return 2 }\nfunc main() {}", false, "exercise.unfinished")
		try("package main\nfunc serve() int { for { println(\"again and again\") } }\nfunc main() {}", false, "output.output-limit")
		try("package main\nvar calls int\nfunc serve() int { calls++; return calls }\nfunc main() {}", false, "Only 2 bowls.", "exercise.state")
	})

	t.Run("check that declares a name anew", func(t *testing.T) {
		files := must(Exercise(l, library, "ladle"))(t)
		module := write(t, files)
		goCommand(t, module, []string{"run", "."}, true, "guests: 4, ladles: 4")
		goCommand(t, module, []string{"test"}, false, "Only 9 bowls.")
		answer := strings.Replace(string(files["main.go"]), "return guests", "return 2 * guests", 1)
		if err := os.WriteFile(filepath.Join(module, "main.go"), []byte(answer), 0o666); err != nil {
			t.Fatal(err)
		}
		goCommand(t, module, []string{"test"}, true, "PASS")
	})

	t.Run("notebook", func(t *testing.T) {
		var sheet struct {
			Nbformat int
			Cells    []struct {
				Type        string `json:"cell_type"`
				Source      []string
				Attachments map[string]any
				Outputs     []struct {
					Type string `json:"output_type"`
					Data map[string]any
				}
			}
		}
		if err := json.Unmarshal(must(ipynb.Notebook(l, library))(t), &sheet); err != nil || sheet.Nbformat != 4 {
			t.Fatal(err, sheet.Nbformat)
		}
		var summary []string
		for _, cell := range sheet.Cells {
			summary = append(summary, "["+cell.Type+"]", strings.Join(cell.Source, ""))
			summary = slices.AppendSeq(summary, maps.Keys(cell.Attachments))
			for _, out := range cell.Outputs {
				summary = append(append(summary, out.Type), slices.Sorted(maps.Keys(out.Data))...)
			}
		}
		contains(t, strings.Join(summary, "\n"),
			"# Soup", "-replace=example.com/kitchen=${GONB_DIR}/modules/example.com/kitchen",
			"func main() {\n\tfmt.Print(", "stream\ndisplay_data\nimage/svg+xml\ntext/plain",
			`It makes 2,000 <strong>bowls (hot)</strong>, at \$1\~2 each. ![A pot](attachment:files-soup-pot.svg) Salt &amp; &amp;amp; pepper.`,
			"> |---|--:|\n> | `x\\|y` | 1 |", "\nfiles-soup-pot.svg",
			"[code]\n%rm total\nimport \"example.com/kitchen/inner/stove\"\n\nfunc size(n int)", "SetMaxStack", "error",
			"[markdown]\n```go\nfor {", "Count again.")
	})
}

// TestTheBookCompilesOnceExported vets every program in every lesson's module.
func TestTheBookCompilesOnceExported(t *testing.T) {
	root := filepath.Join("..", "..", "..", "..")
	book, _ := lesson.Load(os.DirFS(root))
	var pages [][]notebook.Cell
	for _, l := range book.Lessons {
		// Nothing needs to run: quoting the cells is enough to resolve their from=.
		var quoted []notebook.Cell
		for _, cell := range l.Pages[0].Cells {
			quoted = append(quoted, notebook.Cell{ID: cell.ID, Code: cell.Code, From: cell.From, Mode: notebook.NoRun})
		}
		pages = append(pages, quoted)
	}
	r := runner.New(runner.Config{Book: root, Cache: t.TempDir()})
	resolved, faults, err := r.Run(t.Context(), pages, "")
	if err != nil || len(faults) > 0 {
		t.Fatal(err, faults)
	}
	library := must(r.Library(t.Context(), nil))(t)
	all := maps.Clone(library.Files)
	for i, l := range book.Lessons {
		cells := slices.Clone(l.Pages[0].Cells)
		for k := range cells {
			cells[k].Code, cells[k].Support = resolved[i].Cells[k].Code, resolved[i].Cells[k].Support
		}
		cells = slices.DeleteFunc(cells, func(cell notebook.Cell) bool { return cell.Expect == output.CompileError })
		exported := edition.Sources{Book: book, Labels: noLabels, Runs: map[*lesson.Page]notebook.Executed{l.Pages[0]: {Cells: cells}}}.Editions()[0].Pages[i]
		if !exported.Runs() {
			continue // the glossary has no module
		}
		for name, data := range must(Module(exported, library))(t) {
			if library.Files[name] == nil {
				all[l.Slug+"/"+name] = data
			}
		}
	}
	// The bishops lesson writes a square as a bare pair, as its lecture does.
	module := write(t, all)
	goCommand(t, module, []string{"vet", "-composites=false", "./..."}, true)
	goCommand(t, module, []string{"list", "-export", "./..."}, true) // compiles each without its tests
}
