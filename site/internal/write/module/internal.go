package module

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/run/toolchain"
)

// internalImport matches the start of an import path, up to an internal folder.
var internalImport = regexp.MustCompile(`"([^"\s]+?)/internal["/]`)

// ExposeInternal returns the lesson and the library with a new name for each
// internal folder that a cell imports from.
func ExposeInternal(l Lesson, library Files) (Lesson, Files) {
	l.Executed.Cells = slices.Clone(l.Executed.Cells)
	for i := range l.Executed.Cells {
		// One path may pass through several such folders.
		for moved := true; moved; {
			cell := l.Executed.Cells[i]
			moved = slices.ContainsFunc(internalImport.FindAllStringSubmatch(cell.Code+cell.Support, -1), func(match []string) bool {
				from := folderOf(match[1] + "/internal")
				if !holds(library, from) {
					return false
				}
				name := notebook.ExposedDir
				for holds(library, folderOf(match[1]+"/"+name)) {
					name += "_"
				}
				library = move(&l, library, match[1]+"/internal", match[1]+"/"+name)
				return true
			})
		}
	}
	return l, library
}

// folderOf returns where the runner's library keeps the package with this path.
func folderOf(importPath string) string {
	if rest, ours := strings.CutPrefix(importPath, toolchain.ModulePath+"/"); ours {
		return rest + "/"
	}
	return path.Join(notebook.ForeignDir, importPath) + "/"
}

func holds(files Files, folder string) bool {
	for name := range files {
		if strings.HasPrefix(name, folder) {
			return true
		}
	}
	return false
}

// move gives the packages at and below one path another, in the lesson's cells
// and in the copy of the library that it returns.
func move(l *Lesson, library Files, from, to string) Files {
	imports := strings.NewReplacer(`"`+from+`/`, `"`+to+`/`, `"`+from+`"`, `"`+to+`"`)
	for i := range l.Executed.Cells {
		cell := &l.Executed.Cells[i]
		cell.Code, cell.Support = imports.Replace(cell.Code), imports.Replace(cell.Support)
		packages := map[string]notebook.Package{}
		for importPath, p := range cell.Packages {
			packages[strings.Trim(imports.Replace(`"`+importPath+`"`), `"`)] = p
		}
		cell.Packages = packages
	}
	moved := Files{}
	for name, data := range library {
		if rest, ok := strings.CutPrefix(name, folderOf(from)); ok {
			name = folderOf(to) + rest
		}
		if strings.HasSuffix(name, ".go") {
			data = []byte(imports.Replace(string(data)))
		}
		moved[name] = data
	}
	return moved
}
