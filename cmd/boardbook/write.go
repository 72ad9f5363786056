package main

import (
	"example.com/boardbook/site"
)

type initCmd struct {
	Dir string `arg:"" predictor:"folder" help:"The folder to make the book in."`
}

func (initCmd) Help() string {
	return `Writes the lessons, the solver that they import, and a go.mod. Nothing in the folder is overwritten.`
}

func (c initCmd) Run(con *console) error {
	if err := site.Init(c.Dir); err != nil {
		return err
	}
	con.say("Made a book in %s. To read it as you edit it:\n\n  boardbook serve %s", c.Dir, quoted(c.Dir))
	return nil
}

type newCmd struct {
	Slug string `arg:"" help:"The lesson's name in addresses, such as knights-tour."`
	bookFlag
}

func (newCmd) Help() string {
	return `The lesson is numbered to come last, unless you give its number, as in 07-knights-tour; rename its folder to move it. Prints the files that it made.`
}

func (c newCmd) Run(con *console) error {
	book, err := ownBook(c.Book)
	if err != nil {
		return err
	}
	files, err := site.NewLesson(book, c.Slug)
	if err != nil {
		return err
	}
	return con.paths(files)
}

type acceptCmd struct {
	Lesson string `arg:"" optional:"" predictor:"lesson" help:"The lesson's slug. By default every lesson."`
	bookFlag
}

func (acceptCmd) Help() string {
	return `From then on, a section that changes in one language only gets a warning, and its counterpart a notice for readers, until you accept again. Prints the records that it changed; commit them with the lessons.`
}

func (c acceptCmd) Run(con *console) error {
	book, err := ownBook(c.Book)
	if err != nil {
		return err
	}
	files, err := site.Accept(book, c.Lesson)
	if err != nil {
		return err
	}
	if len(files) == 0 {
		con.say("There is nothing new to accept.")
	}
	return con.paths(files)
}
