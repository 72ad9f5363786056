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
)

// Package archive would do this too, but brings SHA-256 into what readers download.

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
