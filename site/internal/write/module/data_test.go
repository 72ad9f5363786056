package module_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/cell/label"
	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/runner"
	"example.com/boardbook/site/internal/write/ipynb"
	. "example.com/boardbook/site/internal/write/module"
)

func TestExportsHaveInputAndFiles(t *testing.T) {
	dir := t.TempDir()
	if err := txtar.Write(must(txtar.ParseFile("../playground/testdata/input.txtar"))(t), dir); err != nil {
		t.Fatal(err)
	}
	book, problems := lesson.Load(os.DirFS(dir))
	page := book.Lessons[0].Page("en")
	r := runner.New(runner.Config{Book: dir, Cache: t.TempDir()})
	executed, faults, err := r.Run(t.Context(), [][]notebook.Cell{page.Cells}, "")
	if problems = append(problems, faults...); err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	labels := func(string) label.Set { return label.Set{"input.how-to-feed": "Run {1}."} }
	l := edition.Sources{Book: book, Labels: labels, Runs: map[*lesson.Page]notebook.Executed{page: executed[0]}}.Editions()[0].Pages[0]
	library := must(r.Library(t.Context(), notebook.ImportsOf(executed...)))(t)
	files := must(Module(l, library))(t)

	t.Run("module", func(t *testing.T) {
		contains(t, string(files["README.md"]), "`go run ./judge < judge/input.txt`", "`go run ./later`")
		contains(t, string(files["judge/main.go"]), "go run . < input.txt", "package main")
		contains(t, string(files["double/README.md"]), "Run go run . < input.txt.")
		if must(layout.LibraryOf(files))(t).Files["data/raw.bin"] != nil {
			t.Error("a cell's file is taken for a part of the library")
		}
		module := write(t, files)
		goCommand(t, module, []string{"run", "."}, true, "sum 7", "from 2", "=== later\nx,y", "got 21", "got 42")
		goCommand(t, module, []string{"run", "./later"}, true, "x,y")
		goCommand(t, module, []string{"run", "-C", "later", "."}, true, "x,y")
	})

	t.Run("a check has the author's input", func(t *testing.T) {
		files := must(Exercise(l, library, "double"))(t)
		files["input.txt"] = []byte("1\n")
		goCommand(t, write(t, files), []string{"test"}, false)
		files["main.go"] = bytes.Replace(files["main.go"], []byte("return n"), []byte("return n + n"), 1)
		goCommand(t, write(t, files), []string{"test"}, true, "PASS")
	})

	t.Run("notebook", func(t *testing.T) {
		var sheet struct{ Cells []struct{ Source []string } }
		if err := json.Unmarshal(must(ipynb.Notebook(l, library))(t), &sheet); err != nil {
			t.Fatal(err)
		}
		var all, judge string
		for _, cell := range sheet.Cells {
			source := strings.Join(cell.Source, "")
			if all += source; strings.Contains(source, "bufio") {
				judge = "package main\n" + source
			}
		}
		contains(t, all, "```text\n3 4\n", `"3 4\n"`, "```text\n2\n", `"2\n"`, "```text\n21\n", "import \"os\"", `"21\n"`)
		goCommand(t, write(t, layout.Files{"main.go": []byte(judge)}), []string{"run", "main.go"}, true, "sum 7")
	})
}
