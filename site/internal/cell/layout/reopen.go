package layout

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
)

// This file reads back what [Lesson.Whole] made. The browser has nothing else
// from which to lay out a reader's edits.

// LibraryOf returns the library from which these files were made. Labels that
// were set stay set.
func LibraryOf(whole Files) (*Library, error) {
	var r record
	if err := json.Unmarshal(whole[recordFile], &r); err != nil {
		return nil, fmt.Errorf("%s: %w", recordFile, err)
	}
	library, folders := Files{"go.mod": whole["go.mod"]}, slices.Collect(maps.Values(r.Folders))
	for name, data := range whole {
		if top, _, nested := strings.Cut(name, "/"); nested && !slices.Contains(folders, top) && !slices.Contains(r.Data, name) {
			library[name] = data
		}
	}
	for _, done := range slices.Backward(r.Renames) {
		library = rename{From: done.To, To: done.From}.files(library)
	}
	return libraryFrom(library), nil
}

// Reopen is like [New], with the library and the cells' data files taken from whole.
func Reopen(cells []notebook.Cell, whole Files) (*Lesson, error) {
	library, err := LibraryOf(whole)
	if err != nil {
		return nil, err
	}
	cells = slices.Clone(cells)
	for i := range cells {
		cells[i].Files = slices.Clone(cells[i].Files)
		for j, file := range cells[i].Files {
			cells[i].Files[j].Data = whole[file.Name]
		}
	}
	return New(cells, library), nil
}

// Update writes the module over an earlier one of the same lesson. What is not
// made from cells, such as the READMEs, stays.
func (m Module) Update(earlier Files) {
	folders := slices.Collect(maps.Values(m.Folders))
	maps.DeleteFunc(earlier, func(name string, _ []byte) bool {
		top, _, _ := strings.Cut(name, "/")
		return slices.Contains(folders, top) && path.Base(name) != "README.md"
	})
	maps.Copy(earlier, m.Files)
}
