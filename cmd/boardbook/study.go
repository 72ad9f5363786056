package main

import (
	"context"

	"example.com/boardbook/site"
)

type bookFlag struct {
	Book string `placeholder:"DIR" predictor:"folder" help:"The book: a folder that holds lessons/. By default the nearest one at or above here."`
}

// lessonArgs choose one lesson in one language.
type lessonArgs struct {
	Lesson string `arg:"" predictor:"lesson" help:"The lesson's slug: queens for lessons/01-queens."`
	Lang   string `placeholder:"LANG" predictor:"language" help:"The language, such as ko or en. By default the book's first."`
	bookFlag
}

func (a lessonArgs) choose(cell string) site.Choice {
	return site.Choice{Lesson: a.Lesson, Lang: a.Lang, Cell: cell}
}

type runCmd struct {
	lessonArgs
	Cell string `arg:"" optional:"" predictor:"cell" help:"The id of one cell. By default every cell, in order."`
}

func (runCmd) Help() string {
	return `Prints what the cells print, with boards as text. A failure that the lesson expects is output like any other.

Examples:

	boardbook run queens --lang en
	boardbook run bishops results`
}

func (c runCmd) Run(ctx context.Context, con *console) error {
	return site.Run(ctx, con.book(c.Book), c.choose(c.Cell), con.stdout)
}
