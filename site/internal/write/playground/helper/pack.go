package helper

import (
	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
)

// A packing asks for a Go module with the reader's edits in it.
type packing struct {
	revision
	Lesson []byte `json:"lesson"`         // the author's module, zipped
	Folder string `json:"folder"`         // the archive's one folder
	Cell   string `json:"cell,omitempty"` // if set, the module has this cell alone, with the packages that it imports
}

type packed struct {
	Zip     []byte `json:"zip,omitempty"`     // empty for a cell that needs only the standard library
	Command string `json:"command,omitempty"` // what runs the cell, if it has anything to read
	Error   string `json:"error,omitempty"`
}

func (h *Helper) pack(p packing) packed {
	files, command, err := h.module(p)
	result := packed{Command: command}
	if err == nil && files != nil {
		result.Zip, err = zipFolder(p.Folder, files)
	}
	if err != nil {
		return packed{Error: err.Error()}
	}
	return result
}

func (h *Helper) module(p packing) (files layout.Files, command string, err error) {
	if files, err = unzip(p.Lesson); err != nil {
		return nil, "", err
	}
	cells := h.revised(p.revision)
	for i := range cells {
		if cells[i].ID == p.Cell {
			cells[i].Mode = notebook.Normal // an answer is saved as a program, without its check
		}
	}
	lesson, err := layout.Reopen(cells, files)
	if err != nil {
		return nil, "", err
	}
	if p.Cell == "" {
		m, err := lesson.Whole()
		m.Update(files)
		return files, "", err
	}
	m, err := lesson.Single(p.Cell)
	switch data := lesson.Data(p.Cell); {
	case !data.Empty():
		return m.Files, data.Command("."), err
	case m.UsesLibrary():
		return m.Files, "", err
	}
	return nil, "", err
}
