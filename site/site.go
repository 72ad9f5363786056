// Package site turns a book into a static web site. A book is a folder that
// holds lessons/: Markdown files whose Go cells are compiled and run, so that
// every result on a page is computed.
//
// [Build] writes the site, [Check] only looks for faults, and [Serve] shows it
// while it is being edited. The other functions are those of the boardbook
// command. Running a book's cells runs its code with the caller's rights.
package site

import (
	"fmt"
	"strings"
	"time"

	"example.com/boardbook/site/internal/diag"
)

// Config says which book to work on, and where. Each field may be left out.
type Config struct {
	// Book is the folder that holds lessons/. The default is the book embedded
	// in this module.
	Book string

	// Out is the folder that [Build] writes. The default is "public" in Book,
	// or in the current folder for the embedded book.
	Out string

	// Cache is a folder for compiled cells and their results, which is always
	// safe to delete. The default is under [os.UserCacheDir].
	Cache string

	// NoPlayground leaves out the Go compiler that runs cells in the browser.
	NoPlayground bool

	// NoSolutions leaves the exercises' model solutions, and their explanations,
	// out of all that is written. They are still tested against the checks.
	NoSolutions bool

	// Progress is told how far a task has come, from any goroutine. The total
	// is 0 if it is not known, and the task is "" when work stops.
	Progress func(task string, done, total int)

	// Listening is told the address of [Serve] as soon as it can be opened,
	// which is before the first build.
	Listening func(url string)
}

// A Report describes one build.
type Report struct {
	Pages    int      // one for each lesson in each language
	Warnings Problems // what is wrong, but did not stop the build
	Notes    Problems // what the author should know, though nothing may be wrong
	Took     time.Duration

	Out     string // the folder written, as an absolute path
	Written int    // files that are new or different
	Removed int    // files that are no longer part of the site
}

// report describes the making of a build.
func (b *build) report(began time.Time) Report {
	r := Report{Pages: b.pages, Took: time.Since(began)}
	for _, p := range problems(b.warnings) {
		if p.Note {
			r.Notes = append(r.Notes, p)
		} else {
			r.Warnings = append(r.Warnings, p)
		}
	}
	return r
}

// A Problem is one thing wrong with a book, at one place.
type Problem struct {
	File    string // relative to the book, with forward slashes; may be empty
	Line    int    // from 1; 0 when the problem has no line
	Message string // "what is wrong; what to do"
	Warning bool   // the site can still be built
	Note    bool   // a warning that does not fail [Check] either
}

// String returns the problem as "file:line: message".
func (p Problem) String() string { return diag.Problem(p).String() }

// Problems is the error for a faulty book. It lists all that was found,
// warnings and notes included, by file and line.
type Problems []Problem

// Error returns the problems one to a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

func problems(list diag.List) Problems {
	var ps Problems
	for _, p := range list.Sorted() {
		ps = append(ps, Problem(p))
	}
	return ps
}

// A CallError reports a mistake in what was asked for, and not in the book: a
// lesson that does not exist, say, or a folder that is no book.
type CallError string

// Error says what is wrong, and what to do.
func (e CallError) Error() string { return string(e) }

func wrongCall(format string, args ...any) error {
	return CallError(fmt.Sprintf(format, args...))
}
