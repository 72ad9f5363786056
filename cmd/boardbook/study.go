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
	boardbook run bishops eight`
}

func (c runCmd) Run(ctx context.Context, con *console) error {
	return site.Run(ctx, con.book(c.Book), c.choose(c.Cell), con.stdout)
}

type exportCmd struct {
	lessonArgs
	Format string `required:"" enum:"go,ipynb" placeholder:"go|ipynb" help:"go for a module with a folder for each cell; ipynb for a notebook with outputs, for the GoNB kernel."`
	Out    string `required:"" placeholder:"PATH" predictor:"file" help:"The module's folder, or the notebook's file. Nothing there is overwritten."`
}

func (exportCmd) Help() string {
	return `Examples:

	boardbook export queens --format go --out queens
	boardbook export bishops --format ipynb --lang en --out bishops.ipynb`
}

func (c exportCmd) Run(ctx context.Context, con *console) error {
	export, next := site.ExportModule, "In that folder, 'go run .' runs every cell."
	if c.Format == "ipynb" {
		export, next = site.ExportNotebook, "Open it in Jupyter; running it needs the GoNB kernel."
	}
	err := export(ctx, con.book(c.Book), c.choose(""), c.Out)
	con.Stop()
	if err == nil {
		con.say("Wrote %s. %s", c.Out, next)
	}
	return err
}

type exerciseCmd struct {
	lessonArgs
	ID  string `arg:"" optional:"" predictor:"exercise" help:"The exercise's id. By default all the lesson's exercises, each in a folder."`
	Out string `required:"" placeholder:"DIR" predictor:"folder" help:"The module's folder. Nothing there is overwritten."`
}

func (exerciseCmd) Help() string {
	return `Example:

	boardbook exercise queens --lang en --out practice`
}

func (c exerciseCmd) Run(ctx context.Context, con *console) error {
	err := site.ExportExercises(ctx, con.book(c.Book), c.choose(c.ID), c.Out)
	con.Stop()
	if err == nil {
		con.say("Wrote %s. Write your answer in an exercise's main.go; 'go test' in its folder checks it.", c.Out)
	}
	return err
}
