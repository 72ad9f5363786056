package layout

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"go/format"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
)

//go:embed runall/main.go
var runAll []byte

// A Lesson is a lesson's cells and their library, from which modules are made.
// In both, each internal folder that a cell imports from has a new name.
type Lesson struct {
	Cells []notebook.Cell

	library  *Library
	files    Files // the library's, after the renames
	renames  []rename
	notebook *notebook.Notebook
}

// New takes cells whose From is resolved. It does not change them.
func New(cells []notebook.Cell, library *Library) *Lesson {
	l := &Lesson{Cells: slices.Clone(cells), library: library, files: library.Files}
	for r, needed := exposing(l.Cells, l.files); needed; r, needed = exposing(l.Cells, l.files) {
		for i, cell := range l.Cells {
			l.Cells[i] = r.cell(cell)
		}
		l.files, l.renames = r.files(l.files), append(l.renames, r)
	}
	l.notebook = notebook.New(l.Cells)
	return l
}

// A Module is a library, and a folder for each of some cells.
type Module struct {
	Files   Files
	Folders map[string]string // by cell id; "." is the module's root

	library *Library
}

// A record is what [LibraryOf] needs to know about a whole lesson's module.
type record struct {
	Folders map[string]string `json:"folders"`
	Renames []rename          `json:"renames,omitempty"`
	Data    []string          `json:"data,omitempty"` // the files at the root that cells read
}

const recordFile = "layout.json"

// Whole returns the module of every cell that runs, with a program at its root
// that runs them all.
func (l *Lesson) Whole() (Module, error) {
	m, err := l.module(l.folders(notebook.Cell.Runs))
	if err != nil {
		return m, err
	}
	var table strings.Builder
	for _, cell := range l.Cells {
		if folder, ok := m.Folders[cell.ID]; ok {
			timeout := cmp.Or(cell.Timeout, notebook.DefaultTimeout)
			if cell.Expect != output.Timeout {
				timeout *= 6 // the reader's machine may be slower than the author's
			}
			fmt.Fprintf(&table, "{%q, %q, %d * time.Millisecond, %s},\n", folder, cell.Expect, timeout.Milliseconds(), l.Data(cell.ID).row())
		}
	}
	cells, formatErr := format.Source([]byte("package main\nimport \"time\"\nfunc init() {\ncells = []cell{\n" + table.String() + "}\n}\n"))
	read := l.dataFiles()
	maps.DeleteFunc(read, func(name string, _ []byte) bool { return m.Files[name] != nil })
	maps.Copy(m.Files, read)
	data, err := json.MarshalIndent(record{m.Folders, l.renames, slices.Sorted(maps.Keys(read))}, "", "\t")
	m.Files["main.go"], m.Files["cells.go"], m.Files[recordFile] = runAll, cells, append(data, '\n')
	return m, errors.Join(formatErr, err)
}

// Exercises returns the module of every exercise.
func (l *Lesson) Exercises() (Module, error) {
	return l.module(l.folders(func(c notebook.Cell) bool { return c.Mode == notebook.Exercise }))
}

// Single returns the module that has one cell or exercise at its root.
func (l *Lesson) Single(id string) (Module, error) { return l.module(map[string]string{id: "."}) }

// UsesLibrary reports whether a program among the module's own imports from the library.
func (m Module) UsesLibrary() bool {
	for _, folder := range m.Folders {
		for _, importPath := range notebook.Imports(string(m.Files[path.Join(folder, "main.go")])) {
			if holds(m.Files, importPath) {
				return true
			}
		}
	}
	return false
}

func (l *Lesson) module(folders map[string]string) (Module, error) {
	m := Module{Files: maps.Clone(l.files), Folders: folders, library: l.library}
	for _, cell := range l.Cells {
		if folder, ok := folders[cell.ID]; ok {
			files, err := folderFiles(l.notebook, cell)
			if err != nil {
				return Module{}, err
			}
			l.addData(files, cell)
			addFolder(m.Files, folder, files)
		}
	}
	return m, nil
}

// The go command takes a folder whose name is plain, unless Windows keeps that name for a device.
var (
	plainName  = regexp.MustCompile(`^[A-Za-z0-9][\w-]*$`)
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[1-9]|lpt[1-9])$`)
)

// folders names a folder for each chosen cell: by its id, if that is free and
// the go command accepts it.
func (l *Lesson) folders(chosen func(notebook.Cell) bool) map[string]string {
	taken := map[string]bool{"vendor": true, "testdata": true, "internal": true, "cell": true}
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(l.files)), maps.Keys(l.dataFiles())) {
		top, _, _ := strings.Cut(name, "/")
		taken[strings.ToLower(top)] = true
	}
	folders := map[string]string{}
	for _, cell := range l.Cells {
		if !chosen(cell) {
			continue
		}
		name := cell.ID
		if !plainName.MatchString(name) || deviceName.MatchString(name) {
			name = "cell"
		}
		folder := name
		for n := 1; taken[strings.ToLower(folder)]; n++ {
			folder = name + "-" + strconv.Itoa(n)
		}
		folders[cell.ID], taken[strings.ToLower(folder)] = folder, true
	}
	return folders
}
