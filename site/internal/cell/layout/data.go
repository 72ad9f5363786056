package layout

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
)

// Data is what a cell's folder holds for its program to read.
type Data struct {
	Input string // the name of the file that holds its standard input; empty if it has none
	Files []notebook.File
}

// Reserves reports whether a data file of this name would become part of a module.
func Reserves(name string) bool {
	lower := strings.ToLower(name)
	return slices.Contains([]string{"go.mod", "go.sum", "go.work", recordFile, "readme.md"}, lower) ||
		path.Ext(lower) == ".go" && !strings.HasPrefix(name, "testdata/")
}

// Data returns that of the cell with this id. An exercise has the files of its
// check too, and those that its model solution comes to need.
func (l *Lesson) Data(id string) (data Data) {
	anyFiles := slices.ContainsFunc(l.Cells, func(c notebook.Cell) bool { return c.Files != nil })
	for _, cell := range l.Cells {
		if anyFiles && (cell.ID == id || cell.SolutionOf == id) {
			run, _ := l.notebook.Program(cell.ID) // a program that is refused reads nothing
			data.Files = append(data.Files, run.Files...)
		}
		if anyFiles && cell.ID == id && cell.Mode == notebook.Exercise {
			check, _ := l.notebook.Check(id)
			data.Files = append(data.Files, check.Files...)
		}
		if cell.ID == id && cell.InputOf != "" {
			data.Input = "input.txt"
		}
	}
	for slices.ContainsFunc(data.Files, func(f notebook.File) bool { return f.Name == data.Input }) {
		data.Input = "standard-" + data.Input
	}
	data.Files = notebook.SortedFiles(data.Files)
	return data
}

// Empty reports whether the program has nothing to read.
func (d Data) Empty() bool { return d.Input == "" && len(d.Files) == 0 }

// Command returns what runs the program in a folder, from the folder that holds
// that one, or from within it if it is ".".
func (d Data) Command(folder string) string {
	command, input := "go run ./"+folder, folder+"/"+d.Input
	if folder == "." {
		command, input = "go run .", d.Input
	}
	if d.Input != "" {
		command += " < " + input
	}
	return command
}

// addData adds what a cell reads to the files of its folder.
func (l *Lesson) addData(files Files, cell notebook.Cell) {
	data := l.Data(cell.ID)
	for _, file := range data.Files {
		files[file.Name] = file.Data
	}
	if data.Input != "" {
		files[data.Input] = []byte(cell.Input)
		files["main.go"] = fmt.Appendf(nil, "// To give this program its input:  %s\n// In PowerShell:  Get-Content %s | go run .\n\n%s",
			data.Command("."), data.Input, files["main.go"])
	}
}

// dataFiles returns every file that the cells name. A whole lesson's module has
// them at its root too, where go run ./FOLDER and a notebook look for them.
func (l *Lesson) dataFiles() Files {
	files := Files{}
	for _, cell := range l.Cells {
		for _, file := range cell.Files {
			files[file.Name] = file.Data
		}
	}
	return files
}

// row returns the fields of the cell's entry in the table of runall.
func (d Data) row() string {
	var names []string
	for _, file := range d.Files {
		names = append(names, file.Name)
	}
	if names == nil {
		return fmt.Sprintf("%q, nil", d.Input)
	}
	return fmt.Sprintf("%q, %#v", d.Input, names)
}
