package site

import (
	"os"
	"path/filepath"
	"slices"

	"example.com/boardbook/site/internal/lesson"
	"example.com/boardbook/site/internal/preview"
	"example.com/boardbook/site/internal/publish"
)

// lessonFolders includes the book's own, which holds go.mod and lessons/ itself.
func (p *project) lessonFolders() []string {
	return append(preview.Tree(filepath.Join(p.Book, lesson.Dir), p.unrelated), p.Book)
}

// packageFolders lists the packages that cells use. While the build fails that
// is not known for sure, and the cure may be a new file anywhere in the module.
func (p *project) packageFolders(good bool) []string {
	dirs := p.runner.Dirs()
	if _, err := os.Stat(filepath.Join(p.Book, "go.mod")); err == nil && !good {
		const most = 1000 // some systems spend a file descriptor on every watched file
		all := preview.Tree(p.Book, p.unrelated)
		dirs = append(dirs, all[:min(len(all), most)]...)
	}
	return dirs
}

// unrelated reports whether a change at path cannot affect the site. The top of
// a book is where people keep other things, such as the log of this command.
func (p *project) unrelated(path string) bool {
	if name := filepath.Base(path); lesson.Litter(name) || name == "node_modules" || path == p.Cache {
		return true
	}
	if _, err := os.Stat(filepath.Join(path, publish.StateDir)); err == nil { // a site that Build wrote
		return true
	}
	info, err := os.Stat(path)
	return filepath.Dir(path) == p.Book && err == nil && !info.IsDir() &&
		!slices.Contains([]string{".go", ".mod", ".sum", ".md"}, filepath.Ext(path))
}
