package helper

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
)

// A packing asks for a cell to be packed with the packages that it imports.
type packing struct {
	revision
	Cell   string `json:"cell"`
	Lesson []byte `json:"lesson"` // the lesson's Go module, zipped
}

type packed struct {
	Zip     []byte `json:"zip,omitempty"`     // empty if the standard library is all that the program needs
	Command string `json:"command,omitempty"` // what runs it, if it has anything to read
	Error   string `json:"error,omitempty"`
}

func (h *Helper) pack(p packing) packed {
	result, err := h.zipCell(p)
	if err != nil {
		return packed{Error: err.Error()}
	}
	return result
}

// zipCell makes a Go module of one cell, on the library of the lesson's module.
func (h *Helper) zipCell(p packing) (result packed, err error) {
	whole, err := unzip(p.Lesson)
	if err != nil {
		return result, err
	}
	cells := h.revised(p.revision)
	for i := range cells {
		if cells[i].ID == p.Cell {
			cells[i].Mode = notebook.Normal // an answer is saved as a program, without its check
		}
	}
	lesson, err := layOut(cells, whole)
	if err != nil {
		return result, err
	}
	m, err := lesson.Single(p.Cell)
	data := lesson.Data(p.Cell)
	if err != nil || !m.UsesLibrary() && data.Empty() {
		return result, err
	}
	if !data.Empty() {
		result.Command = data.Command(".")
	}
	result.Zip, err = zipFolder(p.Cell, m.Files)
	return result, err
}

// layOut gives cells, which it changes, the library and the data files of the lesson's module.
func layOut(cells []notebook.Cell, whole layout.Files) (*layout.Lesson, error) {
	library, err := layout.LibraryOf(whole)
	if err != nil {
		return nil, err
	}
	for i := range cells {
		cells[i].Files = slices.Clone(cells[i].Files)
		for j, file := range cells[i].Files {
			cells[i].Files[j].Data = whole[file.Name]
		}
	}
	return layout.New(cells, library), nil
}

// unzip returns the files of an archive's one folder.
func unzip(data []byte) (layout.Files, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	files := layout.Files{}
	for _, file := range archive.File {
		_, name, _ := strings.Cut(file.Name, "/")
		if files[name], err = fs.ReadFile(archive, file.Name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func zipFolder(folder string, files layout.Files) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: folder + "/" + name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		file, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
