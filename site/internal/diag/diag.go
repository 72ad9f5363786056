// Package diag describes the faults, warnings and notes found in a book.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Problem is one thing wrong with a book, at one place.
type Problem struct {
	File    string // relative to the book, with forward slashes; may be empty
	Line    int    // from 1; 0 when the problem has no line
	Message string // "what is wrong; what to do"
	Warning bool   // the site can still be built
	Note    bool   // a warning that fails nothing, not even a check
}

// String returns the problem as "file:line: message".
func (p Problem) String() string {
	text := p.Message
	if p.Note {
		text = "note: " + text
	} else if p.Warning {
		text = "warning: " + text
	}
	switch {
	case p.File == "":
		return text
	case p.Line == 0:
		return p.File + ": " + text
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, text)
}

// A List collects problems, so that one run can report them all.
type List []Problem

// Errorf adds a fault.
func (l *List) Errorf(file string, line int, format string, args ...any) {
	*l = append(*l, Problem{File: file, Line: line, Message: fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (l *List) Warnf(file string, line int, format string, args ...any) {
	*l = append(*l, Problem{File: file, Line: line, Message: fmt.Sprintf(format, args...), Warning: true})
}

// Notef adds a note.
func (l *List) Notef(file string, line int, format string, args ...any) {
	*l = append(*l, Problem{File: file, Line: line, Message: fmt.Sprintf(format, args...), Warning: true, Note: true})
}

// Failed reports whether the list holds anything worse than a warning.
func (l List) Failed() bool {
	return slices.ContainsFunc(l, func(p Problem) bool { return !p.Warning })
}

// Sorted returns the problems by file and line, each once.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(sorted)
}

// String returns the problems one to a line.
func (l List) String() string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}
