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
	cache string
}

func (c *console) say(format string, args ...any) {
	_, _ = fmt.Fprintf(c, format+"\n", args...)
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
	c.Stop()
	if len(problems) > 0 {
		c.say("%v", problems)
	}
}

// fail reports an error.
func (c *console) fail(err error) {
	c.Stop()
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
	if dir == "" {
		dir = nearestBook()
	}
	if dir == "" {
		c.say("Using the embedded book: there is no lessons folder here or above. 'boardbook init DIR' makes a copy to edit.")
	}
	return site.Config{
		Book:  dir,
		Cache: c.cache,
		Progress: func(task string, done, total int) {
			if task == "" {
				c.Stop()
			} else {
				c.Set(task, int64(done), int64(total))
			}
		},
	}
}

// ownBook returns the book that a command is to change.
func ownBook(dir string) (string, error) {
	if dir == "" {
		dir = nearestBook()
	}
	if dir == "" {
		return "", wrongCall("there is no lessons folder here or above; make one, or start from a copy with 'boardbook init DIR'")
	}
	return dir, nil
}

// nearestBook returns the nearest folder at or above the current one that holds
// lessons/, or "".
func nearestBook() string {
	here, err := os.Getwd()
	if err != nil {
		return ""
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

// paths prints the files that a command wrote, one to a line.
func (c *console) paths(files []string) error {
	for _, file := range files {
		if err := c.result(shown(file)); err != nil {
			return err
		}
	}
	return nil
}
