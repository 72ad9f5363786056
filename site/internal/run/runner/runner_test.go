package runner

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
)

// sharedCache lets the tests compile the embedded solver once.
var sharedCache string

func TestMain(m *testing.M) {
	var err error
	if sharedCache, err = os.MkdirTemp("", "boardbook runner 캐시"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(sharedCache)
	m.Run()
}

// parseCells reads cells from a text in which each begins with a line such as
// "``` ID expect=panic", and a line "=> EXPR" is an inline value.
func parseCells(text string) []notebook.Cell {
	var cells []notebook.Cell
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		if header, ok := strings.CutPrefix(line, "``` "); ok {
			cells = append(cells, parseHeader(header, i+1))
			continue
		}
		cell := &cells[len(cells)-1]
		if expr, ok := strings.CutPrefix(line, "=> "); ok {
			cell.Values = append(cell.Values, notebook.Value{Expr: expr, File: "en.md", Line: i + 1})
		} else {
			cell.Code += line + "\n"
		}
	}
	return cells
}

func parseHeader(header string, line int) notebook.Cell {
	fields := strings.Fields(header)
	cell := notebook.Cell{ID: fields[0], File: "en.md", Line: line}
	for _, field := range fields[1:] {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "from":
			cell.From = strings.Split(value, ",")
		case "expect":
			cell.Expect = output.Cause(value)
		case "mode":
			cell.Mode = notebook.Mode(value)
		case "timeout":
			cell.Timeout, _ = time.ParseDuration(value)
		case "solution":
			cell.SolutionOf = value
		case "check":
			cell.CheckOf = value
		case "trace":
			cell.Player = &notebook.Player{Trace: []string{value}}
		case "watch":
			cell.Player.Watch = value
		}
	}
	return cell
}

// transcript runs the cells and describes everything that came of it.
func transcript(t *testing.T, r *Runner, cells []notebook.Cell) string {
	t.Helper()
	executed, problems, err := r.Run(t.Context(), [][]notebook.Cell{cells}, "")
	if err != nil {
		t.Fatal(err)
	}
	var b strings.Builder
	for _, cell := range executed[0].Cells {
		result := executed[0].Results[cell.ID]
		if cell.FromLines > 0 {
			fmt.Fprintf(&b, "%s shows:\n%s\n", cell.ID, strings.TrimSpace(cell.Code))
		}
		for _, record := range result.Of(output.KindText) {
			fmt.Fprintf(&b, "%s: %s\n", cell.ID, strings.TrimSuffix(record.Text, "\n"))
		}
		for _, expr := range cell.Exprs() {
			if text, ok := result.Values()[expr]; ok {
				fmt.Fprintf(&b, "%s: %s => %s\n", cell.ID, expr, text)
			}
		}
		if len(executed[0].Recordings[cell.ID]) > 0 {
			fmt.Fprintf(&b, "%s has a recording\n", cell.ID)
		}
		if f := result.Failure; f != nil && f.Cause == cell.Expect {
			fmt.Fprintf(&b, "%s fails: %s\n", cell.ID, cmp.Or(f.Message, string(f.Cause)))
			for _, at := range f.Places {
				fmt.Fprintf(&b, "\t%s:%d %s\n", at.Cell, at.Line, at.Text)
			}
		}
	}
	for _, problem := range problems {
		fmt.Fprintln(&b, problem)
	}
	return b.String()
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

// Each case holds "cells", the transcript that they must give as "want", and
// any other files of the book.
func TestCases(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	if len(names) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			archive, err := txtar.ParseFile(name)
			if err != nil {
				t.Fatal(err)
			}
			book, files := t.TempDir(), map[string]string{}
			for _, file := range archive.Files {
				files[file.Name] = string(file.Data)
				writeFile(t, filepath.Join(book, file.Name), string(file.Data))
			}
			got := transcript(t, New(Config{Book: book, Cache: sharedCache}), parseCells(files["cells"]))
			if got != files["want"] {
				t.Errorf("got:\n%s\nwant:\n%s", got, files["want"])
			}
		})
	}
}
