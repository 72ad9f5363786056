package site_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing/fstest"

	"example.com/boardbook/site"
)

// bookOf writes a book of one lesson into a new folder.
func bookOf(lesson string) string {
	dir, err := os.MkdirTemp("", "book")
	if err == nil {
		err = os.CopyFS(dir, fstest.MapFS{"lessons/01-sums/en.md": {Data: []byte(lesson)}})
	}
	if err != nil {
		log.Fatal(err)
	}
	return dir
}

func ExampleBuild() {
	book := bookOf("# Sums\n\nA lesson needs no code.\n")
	defer os.RemoveAll(book)

	report, err := site.Build(context.Background(), site.Config{Book: book})
	if err != nil {
		fmt.Println(err)
		return
	}
	_, err = os.Stat(filepath.Join(report.Out, "en", "sums.html"))
	fmt.Println(report.Pages, filepath.Base(report.Out), err)
	// Output: 1 public <nil>
}

func ExampleCheck() {
	book := bookOf("# Sums\n\nSee [below](#prof).\n\n## Proof\n")
	defer os.RemoveAll(book)

	_, err := site.Check(context.Background(), site.Config{Book: book})
	if problems, ok := errors.AsType[site.Problems](err); ok {
		for _, p := range problems {
			fmt.Println(p.File, p.Line, p.Warning)
		}
	}
	// Output: lessons/01-sums/en.md 3 true
}

func ExampleRun() {
	book := bookOf("# Sums\n\n```go {#total}\nimport \"fmt\"\n\nfmt.Println(40 + 2)\n```\n")
	defer os.RemoveAll(book)

	config := site.Config{Book: book, Cache: filepath.Join(book, "cache")}
	if err := site.Run(context.Background(), config, site.Choice{Lesson: "sums"}, os.Stdout); err != nil {
		fmt.Println(err)
	}
	// Output:
	// == total ==
	// 42
}

func ExampleLessons() {
	lessons, err := site.Lessons("") // of the embedded book
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(lessons[1].Slug, lessons[1].Languages)
	// Output: queens [ko en]
}
