package helper

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// A repacking asks for the lesson's module with the reader's edits in it.
type repacking struct {
	revision
	Lesson []byte `json:"lesson"` // the author's module, zipped
	Folder string `json:"folder"` // the archive's one folder
}

func (h *Helper) repack(r repacking) packed {
	zip, err := h.zipLesson(r)
	if err != nil {
		return packed{Error: err.Error()}
	}
	return packed{Zip: zip}
}

// zipLesson lays the module out again. What is not made from cells, such as the READMEs, stays.
func (h *Helper) zipLesson(r repacking) ([]byte, error) {
	files, err := unzip(r.Lesson)
	if err != nil {
		return nil, err
	}
	lesson, err := layOut(h.revised(r.revision), files)
	if err != nil {
		return nil, err
	}
	m, err := lesson.Whole()
	if err != nil {
		return nil, err
	}
	folders := slices.Collect(maps.Values(m.Folders))
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		top, _, _ := strings.Cut(name, "/")
		return slices.Contains(folders, top) && path.Base(name) != "README.md"
	})
	maps.Copy(files, m.Files)
	return zipFolder(r.Folder, files)
}
