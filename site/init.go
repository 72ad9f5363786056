package site

import (
	"crypto/rand"
	_ "embed" // the starter's files
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/boardbook"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/read/lesson"
	"example.com/boardbook/site/internal/run/toolchain"
)

var (
	//go:embed starter/book.yaml
	blankSettings []byte
	//go:embed starter/en.md
	blankLesson []byte
	//go:embed starter/pages.yml
	pagesWorkflow []byte
)

const settingsFile = lesson.Dir + "/book.yaml"

// Init writes an editable copy of the embedded book into dir: its lessons, and
// a module that holds the solver. The copy has an id of its own, and a workflow
// for GitHub Pages. Init overwrites nothing.
func Init(dir string) error {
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
	licence, err := boardbook.Files.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	return createBook(dir, files, publish.Files{"LICENSE": licence})
}

// InitBlank is like [Init], but the book has only one short lesson, and no module.
func InitBlank(dir string) error {
	return createBook(dir, publish.Files{settingsFile: blankSettings, lesson.Dir + "/01-first/en.md": blankLesson}, publish.Files{})
}

var idLine = regexp.MustCompile(`(?m)^id:.*`)

// createBook writes files, and those of extras that dir lacks: a new repository
// often has its own, and they will do.
func createBook(dir string, files, extras publish.Files) error {
	if dir == "" {
		return CallError("name the folder to make the book in")
	}
	if _, err := os.Lstat(filepath.Join(dir, lesson.Dir)); err == nil {
		return fmt.Errorf("%s already holds a book, so nothing was written; choose another folder", dir)
	}
	// Books on one host share the browser's storage, and only their ids keep them apart.
	id := "id: book-" + strings.ToLower(rand.Text()[:12])
	files[settingsFile] = idLine.ReplaceAllLiteral(files[settingsFile], []byte("# Readers' saved work is kept under this id, so do not change it.\n"+id))

	extras[".gitignore"], extras[".github/workflows/pages.yml"] = []byte("/public/\n"), pagesWorkflow
	for name, data := range extras {
		if _, err := os.Lstat(filepath.Join(dir, filepath.FromSlash(name))); err != nil {
			files[name] = data
		}
	}
	return publish.Create(dir, files)
}
