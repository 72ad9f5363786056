package publish

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/stream"
)

// validName reports whether name stays inside the folder and out of StateDir.
func validName(name string) bool {
	first, _, _ := strings.Cut(name, "/")
	return fs.ValidPath(name) && name != "." && filepath.IsLocal(name) && !strings.EqualFold(first, StateDir)
}

func checkNames(files stream.Files) error {
	for name := range files {
		if !validName(name) {
			return fmt.Errorf("%q cannot be the name of a file here; rename it", name)
		}
	}
	return nil
}

// folders returns every folder above the named files, parents first.
func folders(names []string) []string {
	dirs := map[string]bool{}
	for _, name := range names {
		for dir := path.Dir(name); dir != "." && !dirs[dir]; dir = path.Dir(dir) {
			dirs[dir] = true
		}
	}
	return slices.Sorted(maps.Keys(dirs))
}

// obstacle returns the first of dir and the folders above it that exists as
// something other than a folder, or "". A link is an obstacle, because
// following it could lead anywhere.
func (t target) obstacle(dir string) string {
	if dir == "." {
		return ""
	}
	if above := t.obstacle(path.Dir(dir)); above != "" {
		return above
	}
	if info, err := os.Lstat(t.path(dir)); err == nil && !info.IsDir() {
		return dir
	}
	return ""
}

// A ConflictError lists the files that stand where others must be written.
type ConflictError struct {
	Dir     string
	Foreign []string // boardbook did not write these
	Changed []string // it did, but someone has changed them since
}

// Error names the first few files, one to a line.
func (e *ConflictError) Error() string {
	var lines []string
	add := func(names []string, what string) {
		for _, name := range names {
			file := filepath.Join(e.Dir, filepath.FromSlash(name))
			lines = append(lines, file+": "+what+", so nothing was written; move it away, or choose another place")
		}
	}
	add(e.Changed, "this file has changed since boardbook wrote it")
	add(e.Foreign, "this is already there and is not boardbook's to overwrite")
	const shown = 10
	if len(lines) > shown+1 {
		lines = append(lines[:shown], fmt.Sprintf("and %d more files are in the way", len(lines)-shown))
	}
	return strings.Join(lines, "\n")
}

// orNil tidies the lists, and returns nil if they are empty.
func (e *ConflictError) orNil() error {
	if len(e.Foreign)+len(e.Changed) == 0 {
		return nil
	}
	slices.Sort(e.Foreign)
	slices.Sort(e.Changed)
	e.Foreign, e.Changed = slices.Compact(e.Foreign), slices.Compact(e.Changed)
	return e
}
