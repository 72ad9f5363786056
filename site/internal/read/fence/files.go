package fence

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/read/source"
)

// files returns the files that the value of files= names, still unread.
func files(value string) (list []notebook.File, err error) {
	for _, typed := range commaList(value) {
		name := path.Clean(typed)
		switch {
		case strings.Contains(name, `\`):
			return nil, fmt.Errorf("files= names %q; write folders with / on every system", source.Short(typed))
		case !fs.ValidPath(name) || name == "." || strings.Contains(name, ":"):
			return nil, fmt.Errorf("files= names %q, which is not inside the lesson's folder; copy the file there, and name it from there", source.Short(typed))
		case layout.Reserves(name):
			return nil, fmt.Errorf("files= names %q, which would become part of the exported Go module; move it into a folder named testdata", source.Short(typed))
		}
		if !slices.ContainsFunc(list, func(f notebook.File) bool { return f.Name == name }) {
			list = append(list, notebook.File{Name: name})
		}
	}
	return list, nil
}
