package site

import (
	"os"
	"path/filepath"
	"slices"

	"example.com/boardbook/site/internal/preview"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/read/lesson"
)

// lessonFolders includes the book's own, which holds go.mod and lessons/ itself.
func (s *session) lessonFolders() []string {
	return append(preview.Tree(filepath.Join(s.Book, lesson.Dir), s.unrelated), s.Book)
}

// packageFolders lists the packages that cells use. While the build fails that
// is not known for sure, and the cure may be a new file anywhere in the module.
func (s *session) packageFolders(good bool) []string {
	dirs := s.runner.Dirs()
	if _, err := os.Stat(filepath.Join(s.Book, "go.mod")); err == nil && !good {
		const most = 1000 // some systems spend a file descriptor on every watched file
		all := preview.Tree(s.Book, s.unrelated)
		dirs = append(dirs, all[:min(len(all), most)]...)
	}
	return dirs
}

// noteEmbedded remembers the files that packages embed. One that is no longer
// listed stays, since it may only be missing for now.
func (s *session) noteEmbedded() {
	for _, path := range s.runner.EmbeddedFiles() {
		s.embedded.Store(path, true)
	}
}

// unrelated reports whether a change at path cannot affect the site. The top of
// a book is where people keep other things, such as the log of this command.
func (s *session) unrelated(path string) bool {
	if _, embedded := s.embedded.Load(path); embedded {
		return false
	}
	if name := filepath.Base(path); lesson.Litter(name) || name == "node_modules" || path == s.Cache {
		return true
	}
	if _, err := os.Stat(filepath.Join(path, publish.StateDir)); err == nil { // a site that Build wrote
		return true
	}
	if filepath.Dir(path) != s.Book || slices.Contains([]string{".go", ".mod", ".sum", ".md"}, filepath.Ext(path)) {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
