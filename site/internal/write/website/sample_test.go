package website_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/edition"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/web"
	"example.com/boardbook/site/internal/write/website"
	"example.com/boardbook/solver/board"
	"example.com/boardbook/solver/diagram"
)

// sampleFiles returns the book in testdata, as files that a test may change.
func sampleFiles(t testing.TB) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	dir := os.DirFS("testdata")
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(dir, name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func load(t testing.TB, loader *lesson.Loader, files fs.FS) *lesson.Book {
	t.Helper()
	book, problems := loader.Load(files)
	if problems.Failed() {
		t.Fatal(problems)
	}
	return book
}

// pretendToRun gives the sample's cells their results, so that these tests need no compiler.
func pretendToRun(t testing.TB, book *lesson.Book) map[*lesson.Page]notebook.Executed {
	t.Helper()
	figure, err := diagram.Encode(diagram.Board{Placement: board.Queens(4, []int{1, 3, 0, 2}), Caption: diagram.NewLabel("mine")})
	if err != nil {
		t.Fatal(err)
	}
	results := map[string]output.Result{
		"ways": {Records: []output.Record{
			{Kind: output.KindText, Text: "40320\n"},
			{Kind: output.KindValue, Data: json.RawMessage(`{"expr":"ways","text":"40,320"}`)},
		}},
		"fewer":   {Records: []output.Record{{Kind: output.KindText, Text: "5040\n"}}},
		"picture": {Records: []output.Record{{Kind: output.KindFigure, Data: figure}}},
		"boom":    {Failure: &output.Failure{Cause: output.Panic, Message: "panic: on purpose"}},
	}
	executed := map[*lesson.Page]notebook.Executed{}
	for _, l := range book.Lessons {
		for _, p := range l.Pages {
			executed[p] = notebook.Executed{Cells: p.Cells, Results: results}
		}
	}
	return executed
}

func editions(book *lesson.Book, runs map[*lesson.Page]notebook.Executed) []*edition.Edition {
	return edition.Sources{Book: book, Labels: web.Labels, Runs: runs}.Editions()
}

func render(t testing.TB, r *website.Renderer, book *lesson.Book, options website.Options) map[string][]byte {
	t.Helper()
	site, err := r.Render(editions(book, pretendToRun(t, book)), options)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

// renderFiles renders a book once.
func renderFiles(t testing.TB, files fs.FS, options website.Options) map[string][]byte {
	t.Helper()
	return render(t, new(website.Renderer), load(t, new(lesson.Loader), files), options)
}

func sampleSite(t testing.TB) map[string][]byte {
	t.Helper()
	return renderFiles(t, sampleFiles(t), website.Options{})
}
