// Package source reads the text files of a book, however they were saved, and
// collects what is wrong with each.
package source

import (
	"bytes"
	"io"
	"io/fs"
	"slices"

	"example.com/boardbook/site/internal/diag"
)

// MaxSize is the size in bytes of the largest file that Decode accepts.
const MaxSize = 2 << 20

// maxProblems bounds the faults, and the warnings, reported for one file.
const maxProblems = 200

// A File is the text of one file, and the problems found in it so far.
type File struct {
	Name     string // relative to the book
	Text     []byte // composed UTF-8, every line ending in \n
	Problems diag.List

	starts           []int // the offset of each line; made on first use
	faults, warnings int
}

// Read returns the bytes of a file, stopping just past a limit.
func Read(fsys fs.FS, name string, limit int64) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), limit)) + bytes.MinRead) // so that one read gets it all
	}
	_, err = data.ReadFrom(io.LimitReader(file, limit+1))
	return data.Bytes(), err
}

// Line returns the line, from 1, that holds the byte at offset.
func (f *File) Line(offset int) int {
	if f.starts == nil {
		f.starts = make([]int, 1, bytes.Count(f.Text, []byte("\n"))+1)
		for line := range bytes.Lines(f.Text) {
			f.starts = append(f.starts, f.starts[len(f.starts)-1]+len(line))
		}
	}
	line, _ := slices.BinarySearch(f.starts, max(offset, 0)+1)
	return line
}

// Errorf adds a fault.
func (f *File) Errorf(line int, format string, args ...any) {
	switch f.faults++; {
	case f.faults <= maxProblems:
		f.Problems.Errorf(f.Name, line, format, args...)
	case f.faults == maxProblems+1:
		f.Problems.Errorf(f.Name, line, "there are more than %d faults; fix these to see the rest", maxProblems)
	}
}

// Warnf adds a warning.
func (f *File) Warnf(line int, format string, args ...any) {
	switch f.warnings++; {
	case f.warnings <= maxProblems:
		f.Problems.Warnf(f.Name, line, format, args...)
	case f.warnings == maxProblems+1:
		f.Problems.Warnf(f.Name, line, "there are more than %d warnings; fix these to see the rest", maxProblems)
	}
}

// Full reports whether problems are being dropped, so that costly advice need
// no longer be worked out.
func (f *File) Full() bool { return max(f.faults, f.warnings) > maxProblems }
