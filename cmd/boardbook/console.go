package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/boardbook/cmd/boardbook/internal/progress"
	"example.com/boardbook/site"
	"example.com/boardbook/solver/diagram"
)

// A console is what every command is given. Results go to stdout; messages and
// progress go through the meter, to stderr.
type console struct {
	stdout io.Writer
	*progress.Meter
	config site.Config // flags fill it in
}

func (c *console) say(format string, args ...any) {
	_, _ = fmt.Fprintf(c, format+"\n", args...)
}

// done says that a command has done its work, unless it failed with err.
func (c *console) done(err error, format string, args ...any) error {
	if err == nil {
		c.say(format, args...)
	}
	return err
}

func (c *console) warn(format string, args ...any) {
	c.say("boardbook: warning: "+format, args...)
}

func (c *console) result(value any) error {
	c.Stop()
	_, err := fmt.Fprintln(c.stdout, value)
	return err
}

func (c *console) problems(problems site.Problems) {
	if len(problems) > 0 {
		c.say("%v", problems)
	}
}

// fail reports an error.
func (c *console) fail(err error) {
	if problems, ok := errors.AsType[site.Problems](err); ok {
		c.problems(problems)
	} else {
		c.say("boardbook: %v", err)
	}
}

// exit reports how a command ended, and returns its exit status.
func (c *console) exit(ctx context.Context, err error) int {
	c.Stop()
	switch {
	case err == nil:
		return exitDone
	case ctx.Err() != nil:
		c.say("Interrupted.")
		return exitInterrupted
	}
	c.fail(err)
	if _, ok := errors.AsType[site.CallError](err); ok {
		return exitWrongCall
	}
	return exitFault
}

// book configures a command that reads the book in dir: by default the nearest
// one, or else the built-in book.
func (c *console) book(dir string) site.Config {
	if c.config.Book = orNearest(dir); c.config.Book == "" {
		c.say("Using the embedded book: there is no lessons folder here or above. 'boardbook init DIR' makes a copy to edit.")
	}
	c.config.Progress = func(task string, done, total int) {
		if task == "" {
			c.Stop()
		} else {
			c.Set(task, int64(done), int64(total))
		}
	}
	return c.config
}

// orNearest returns the book that is named, or else the nearest folder at or
// above the current one that holds lessons/, or else "".
func orNearest(book string) string {
	here, err := os.Getwd()
	if book != "" || err != nil {
		return book
	}
	for dir := here; ; dir = filepath.Dir(dir) {
		if info, err := os.Stat(filepath.Join(dir, "lessons")); err == nil && info.IsDir() {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// shown returns a path as it is easiest to read: relative, if it is below the
// current folder.
func shown(path string) string {
	here, _ := os.Getwd()
	if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

// quoted returns a path as it must be typed in a shell.
func quoted(path string) string {
	if strings.ContainsAny(path, " '&()") {
		return `"` + path + `"`
	}
	return path
}

// count returns "1 page" or "2 pages".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return diagram.Format(n) + " " + noun
}
