package notebook

import (
	"cmp"
	"slices"
)

// SortedFiles sorts files by name, and returns them with each name once.
func SortedFiles(files []File) []File {
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	return slices.CompactFunc(files, func(a, b File) bool { return a.Name == b.Name })
}

// files returns what the program finds in its folder: its cell's files, and
// those of every cell whose declarations it uses. So a function that reads a
// file works wherever it is called.
func (a assembly) files() []File {
	files := slices.Clone(a.cell.Files)
	for _, d := range a.decls {
		if !d.isImport() {
			files = append(files, d.cell.Files...)
		}
	}
	return SortedFiles(files)
}
