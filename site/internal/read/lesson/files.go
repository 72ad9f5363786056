package lesson

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/source"
)

// maxDataSize is the size in bytes of the largest file that files= may name.
// Readers fetch it to run the cell, and downloads hold it.
const maxDataSize = 8 << 20

var filesRule = rule{join: (*unit).attachFiles}

// attachFiles reads the files that cells name. An exercise and its solution
// have each other's, and its check has those besides its own.
func (u *unit) attachFiles() {
	beside := u.beside()
	read := map[string]notebook.File{}
	for _, d := range u.docs {
		byCell := map[string][]notebook.File{}
		for i := range d.page.Cells {
			cell := &d.page.Cells[i]
			owner := cmp.Or(cell.SolutionOf, cell.ID)
			for _, named := range cell.Files {
				file, known := read[named.Name]
				var err error
				if !known {
					file, err = u.attach(d, named.Name, beside)
					d.noteEncoding(file, cell)
				}
				if err == nil {
					read[file.Name], byCell[owner] = file, append(byCell[owner], file)
				} else if cell.File == d.Name {
					d.Errorf(cell.Line, "files= names %q, %v", source.Short(named.Name), err)
				}
			}
		}
		for i, cell := range d.page.Cells {
			d.page.Cells[i].Files = notebook.SortedFiles(slices.Concat(byCell[cell.ID], byCell[cell.SolutionOf], byCell[cell.CheckOf]))
		}
	}
}

// noteEncoding tells of a table or a text that Go would misread, as spreadsheets save them.
func (d *document) noteEncoding(file notebook.File, cell *notebook.Cell) {
	const format = "%s %s, and a cell gets its bytes as they are; unless the cell expects that, save it as UTF-8 with no byte-order mark"
	switch {
	case !slices.Contains([]string{".csv", ".tsv", ".txt", ".json"}, strings.ToLower(path.Ext(file.Name))):
	case !utf8.Valid(file.Data):
		d.Problems.Notef(cell.File, cell.Line, format, file.Name, "is not UTF-8")
	case bytes.HasPrefix(file.Data, []byte("\ufeff")):
		d.Problems.Notef(cell.File, cell.Line, format, file.Name, "starts with a byte-order mark")
	}
}

// beside returns the name in the book of each of the folder's files, by its composed path in the folder.
func (f *folder) beside() map[string]string {
	names := map[string]string{}
	for _, name := range f.files {
		names[norm.NFC.String(name[len(f.dir)+1:])] = name
	}
	return names
}

// attach reads one of the files beside the lesson. Its error continues a sentence.
func (u *unit) attach(d *document, name string, beside map[string]string) (notebook.File, error) {
	in := input{name: beside[name], err: fs.ErrNotExist}
	if in.name != "" {
		in = readData(u.fsys, in.name)
	}
	u.data = append(u.data, in)
	inFolder := func(other string) bool { return strings.HasPrefix(other, name+"/") }
	switch {
	case in.err == nil:
		return notebook.File{Name: name, Sum: fmt.Sprintf("%.12x", sha256.Sum256(in.data)), Size: len(in.data), Data: in.data}, nil
	case in.name != "":
		return notebook.File{}, in.err
	case slices.ContainsFunc(slices.Collect(maps.Keys(beside)), inFolder):
		return notebook.File{}, errors.New("which is a folder; name each of its files, with commas between")
	case slices.ContainsFunc(strings.Split(name, "/"), Litter):
		return notebook.File{}, errors.New("but a book leaves out hidden and temporary files; give it a plain name")
	}
	return notebook.File{}, fmt.Errorf("which is not in %s; %s", u.dir,
		nearestID(d.File, name, beside, "put the file there, and write commas between names"))
}

// readData reads a file for cells.
func readData(fsys fs.FS, name string) input {
	data, err := source.Read(fsys, name, maxDataSize)
	in := input{name: name, data: data}
	switch {
	case err != nil:
		in.err = fmt.Errorf("which cannot be read (%w); check that you may read it", cause(err))
	case len(in.data) > maxDataSize:
		in.data, in.err = nil, fmt.Errorf("which is larger than %d MiB; use a part of it, or let the cell make its data", maxDataSize>>20)
	}
	return in
}

// dataHolds reports whether the files that the unit's cells name are as they
// were read. One that could not be read is tried again.
func (u *unit) dataHolds(fsys fs.FS) bool {
	return !slices.ContainsFunc(u.data, func(in input) bool { return in.err != nil || !in.equal(readData(fsys, in.name)) })
}
