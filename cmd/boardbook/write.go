package main

import (
	"context"

	"example.com/boardbook/site"
)

func initCommand(con *console) command {
	cmd := newCommand("init DIR", `Make a book: an editable copy of the built-in one, or a blank one.

The copy has the lessons, the solver that they import, and a go.mod. Either book
gets an id of its own and a workflow for GitHub Pages. Nothing in DIR is overwritten.`)
	var blank bool
	cmd.toggle(&blank, "blank", "Start with one short lesson, for a book on any subject.")
	return cmd.does(func(_ context.Context, args []string) error {
		create := site.Init
		if blank {
			create = site.InitBlank
		}
		return con.done(create(args[0]),
			"Made a book in %s. To read it as you edit it:\n\n  boardbook serve %s", args[0], quoted(args[0]))
	})
}

func newLessonCommand(con *console) command {
	return newCommand("new SLUG", `Add a lesson, in every language.

SLUG is the lesson's name in addresses, such as knights-tour. The lesson is
numbered to come last, unless you give its number, as in 07-knights-tour; rename
its folder to move it. Prints the files that it made.`).changes(con, site.NewLesson)
}

func acceptCommand(con *console) command {
	return newCommand("accept [LESSON]", "Record that a lesson's languages match as they are now."+lessonHelp+`By default, every lesson.
From then on, a section that changes in one language only gets a warning, and its
counterpart a notice for readers, until you accept again. Prints the records that
it changed; commit them with the lessons.`).changes(con, func(book, lesson string) ([]string, error) {
		files, err := site.Accept(book, lesson)
		if err == nil && len(files) == 0 {
			con.say("There is nothing new to accept.")
		}
		return files, err
	})
}

// changes sets how a command changes the user's own book. The files that it
// wrote are printed, one to a line.
func (c command) changes(con *console, change func(book, lesson string) ([]string, error)) command {
	c.flag(&con.config.Book, "book", "DIR", bookHelp)
	return c.does(func(_ context.Context, args []string) error {
		book := orNearest(con.config.Book)
		if book == "" {
			return wrongCall("there is no lessons folder here or above; make one, or start from a copy with 'boardbook init DIR'")
		}
		files, err := change(book, optional(args, 0))
		for i := 0; err == nil && i < len(files); i++ {
			err = con.result(shown(files[i]))
		}
		return err
	})
}
