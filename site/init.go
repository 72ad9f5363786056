package site

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/boardbook"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/toolchain"
)

// Init writes an editable copy of the embedded book into dir: its lessons, and
// a module that holds the solver. It overwrites nothing.
func Init(dir string) error {
	if dir == "" {
		return CallError("name the folder to make the book in")
	}
	if _, err := os.Lstat(filepath.Join(dir, lesson.Dir)); err == nil {
		return fmt.Errorf("%s already holds a book, so nothing was written; choose another folder", dir)
	}
	files := publish.Files{"go.mod": []byte(toolchain.GoMod)}
	for _, root := range []string{lesson.Dir, "solver"} {
		err := fs.WalkDir(boardbook.Files, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			files[name], err = boardbook.Files.ReadFile(name)
			return err
		})
		if err != nil {
			return err
		}
	}

	// A new repository often has these already, and its own will do.
	licence, err := boardbook.Files.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	for name, data := range (publish.Files{"LICENSE": licence, ".gitignore": []byte("/public/\n")}) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err != nil {
			files[name] = data
		}
	}
	return publish.Create(dir, files)
}
