package main

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/boardbook/site"
)

const lessonHelp = "\n\nLESSON is a slug: queens for lessons/01-queens. "
const bookHelp = "The book: a folder that holds lessons/. By default the nearest one at or above here."

// studies sets what a command does with the lesson, and the cell, that its arguments choose.
func (c command) studies(con *console, run func(context.Context, site.Config, site.Choice) error) command {
	var lang string
	c.flag(&con.config.Book, "book", "DIR", bookHelp)
	c.flag(&lang, "lang", "LANG", "The language, such as ko or en. By default the book's first.")
	return c.does(func(ctx context.Context, args []string) error {
		return run(ctx, con.book(con.config.Book), site.Choice{Lesson: optional(args, 0), Lang: lang, Cell: optional(args, 1)})
	})
}

func runCommand(con *console) command {
	cmd := newCommand("run LESSON [CELL]", "Run a lesson's cells in the terminal."+lessonHelp+`Without a CELL's id, every cell runs.
Boards are printed as text. A failure that the lesson expects is output like any other.`)
	cmd.Example = "  boardbook run queens --lang en\n  boardbook run bishops eight"
	return cmd.studies(con, func(ctx context.Context, book site.Config, choice site.Choice) error {
		return site.Run(ctx, book, choice, con.stdout)
	})
}

// exportFormats are the values of export's --format.
var exportFormats = map[string]struct {
	write      func(context.Context, site.Config, site.Choice, string) error
	what, next string
}{
	"epub":  {site.ExportEPUB, "an e-book, of the whole book if no LESSON is named", "Open it in an e-reader."},
	"go":    {site.ExportModule, "a module with a folder for each cell", "In that folder, 'go run .' runs every cell."},
	"ipynb": {site.ExportNotebook, "a notebook with outputs", "Open it in Jupyter; running it needs the GoNB kernel."},
}

func exportCommand(con *console) command {
	cmd := newCommand("export [LESSON]", "Write a lesson as a Go module, a notebook or an e-book."+lessonHelp)
	cmd.Example = "  boardbook export queens --format go --out queens\n  boardbook export bishops --format ipynb --lang en --out bishops.ipynb" +
		"\n  boardbook export --format epub --lang en --out book.epub"
	names, help := slices.Sorted(maps.Keys(exportFormats)), "What to write:"
	for _, name := range names {
		help += "\n" + name + " for " + exportFormats[name].what
	}
	var format, out string
	cmd.required(&format, "format", strings.Join(names, "|"), help)
	cmd.required(&out, "out", "PATH", "The module's folder, or the notebook's or e-book's file. Nothing there is overwritten.")
	cmd.toggle(&con.config.NoSolutions, "no-solutions", "Leave out the exercises' model solutions, for homework.")
	cmd.Args = cobra.MatchAll(cmd.Args, func(_ *cobra.Command, args []string) error {
		if len(args) == 0 && format != "epub" {
			return errors.New("LESSON is missing")
		}
		return nil
	})
	return cmd.studies(con, func(ctx context.Context, book site.Config, choice site.Choice) error {
		return con.done(exportFormats[format].write(ctx, book, choice, out), "Wrote %s. %s", out, exportFormats[format].next)
	})
}

func exerciseCommand(con *console) command {
	cmd := newCommand("exercise LESSON [ID]", "Write an exercise as a Go module that 'go test' checks."+lessonHelp+`
Without an exercise's ID, all the lesson's exercises are written, each in a folder.`)
	cmd.Example = "  boardbook exercise queens --lang en --out practice"
	var out string
	cmd.required(&out, "out", "DIR", "The module's folder. Nothing there is overwritten.")
	return cmd.studies(con, func(ctx context.Context, book site.Config, choice site.Choice) error {
		return con.done(site.ExportExercises(ctx, book, choice, out),
			"Wrote %s. Write your answer in an exercise's main.go; 'go test' in its folder checks it.", out)
	})
}
