package runner

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/run/excerpt"
	"example.com/boardbook/site/internal/run/toolchain"
)

// resolveAll returns a copy of the cells with their from= and imports resolved.
func (w *workspace) resolveAll(ctx context.Context, cells []notebook.Cell, problems *diag.List) []notebook.Cell {
	cells = slices.Clone(cells)
	for i := range cells {
		for _, err := range w.resolve(ctx, &cells[i]) {
			problems.Errorf(cells[i].File, cells[i].Line, "%v", err)
		}
		w.describeImports(ctx, &cells[i])
	}
	return cells
}

// resolve puts the declarations that a cell's from= names before its code.
// It returns one error for each name that it cannot find.
func (w *workspace) resolve(ctx context.Context, cell *notebook.Cell) []error {
	var refs []excerpt.Ref
	var errs []error
	for _, name := range cell.From {
		if ref, err := w.lookUp(ctx, name); err != nil {
			errs = append(errs, fmt.Errorf("from=%q: %w", name, err))
		} else {
			refs = append(refs, ref)
		}
	}
	if len(errs) > 0 || len(refs) == 0 {
		return errs
	}
	shown, support, err := excerpt.Take(refs)
	if err != nil {
		return []error{fmt.Errorf("from=%q: %w", strings.Join(cell.From, ","), err)}
	}
	cell.Support = support
	if strings.TrimSpace(cell.Code) == "" {
		cell.Code, cell.FromLines = shown, strings.Count(shown, "\n")+1
	} else {
		cell.Code, cell.FromLines = shown+"\n\n"+cell.Code, strings.Count(shown, "\n")+2
	}
	return nil
}

// describeImports tells the cell which names its imports bring, where their
// text does not. A package that cannot be read is reported when it is compiled.
func (w *workspace) describeImports(ctx context.Context, cell *notebook.Cell) {
	packages := map[string]notebook.Package{}
	for importPath, dotted := range cell.OpaqueImports() {
		dir, _ := w.importFolder(ctx, importPath)
		if source, _ := w.load(dir); source != nil && dotted {
			packages[importPath] = notebook.Package{Name: source.Name, Exports: source.Exports()}
		} else if source != nil {
			packages[importPath] = notebook.Package{Name: source.Name}
		}
	}
	if len(packages) > 0 {
		cell.Packages = packages
	}
}

// lookUp finds "PKG.Name" or "PKG.Type.Method".
func (w *workspace) lookUp(ctx context.Context, full string) (excerpt.Ref, error) {
	// The path's last element may hold dots too, so each dot is a candidate.
	var readings [][2]string
	for at := strings.LastIndexByte(full, '/') + 1; at < len(full); at++ {
		if full[at] == '.' && strings.Count(full[at:], ".") <= 2 {
			readings = append(readings, [2]string{full[:at], full[at+1:]})
		}
	}
	if len(readings) == 0 {
		return excerpt.Ref{}, fmt.Errorf("a name needs its package; write it as package.%s", path.Base(full))
	}
	for _, reading := range readings {
		pkg, name := reading[0], reading[1]
		dir, err := w.folder(ctx, pkg)
		if err != nil {
			return excerpt.Ref{}, err
		}
		switch source, err := w.load(dir); {
		case err != nil:
			return excerpt.Ref{}, fmt.Errorf("cannot read package %s: %s", pkg, w.relative(err.Error()))
		case source != nil && source.Has(name):
			w.quoted[full] = dir
			return excerpt.Ref{Package: source, Name: name}, nil
		case source != nil:
			return excerpt.Ref{}, fmt.Errorf("package %s declares no %s%s", pkg, name, suggest(name, source.Names(), pkg+"."))
		}
	}
	pkg := readings[0][0]
	var suffixes []string
	for _, known := range slices.Sorted(maps.Keys(w.findFolders())) {
		elements := strings.Split(known, "/")
		suffixes = append(suffixes, path.Join(elements[max(len(elements)-1-strings.Count(pkg, "/"), 0):]...))
	}
	return excerpt.Ref{}, fmt.Errorf("there is no package %s%s", pkg, suggest(pkg, suffixes, ""))
}

// relative writes the paths in a message from their module's folder.
func (w *workspace) relative(message string) string {
	for _, m := range w.Modules {
		message = strings.ReplaceAll(message, m.Dir+string(filepath.Separator), "")
	}
	return message
}

// load returns the package in dir, or nil if dir is empty.
func (w *workspace) load(dir string) (*excerpt.Package, error) {
	if dir != "" && w.sources[dir] == nil {
		w.depend(dir, time.Now())
		source, err := excerpt.Load(dir)
		if err != nil {
			return nil, err
		}
		w.sources[dir] = source
	}
	return w.sources[dir], nil
}

// folder returns the folder of the package with this path or unique suffix, or "".
func (w *workspace) folder(ctx context.Context, pkg string) (string, error) {
	folders := w.findFolders()
	if dir, ok := folders[pkg]; ok {
		return dir, nil
	}
	var matches []string
	for known := range folders {
		if strings.HasSuffix(known, "/"+pkg) {
			matches = append(matches, known)
		}
	}
	// An author cannot know what the embedded solver calls its internal packages.
	if visible := slices.DeleteFunc(slices.Clone(matches), func(known string) bool {
		return strings.HasPrefix(folders[known], w.Embedded) && strings.Contains(known, "/internal/")
	}); len(visible) > 0 {
		matches = visible
	}
	switch slices.Sort(matches); {
	case len(matches) == 1:
		return folders[matches[0]], nil
	case len(matches) > 1:
		return "", fmt.Errorf("%s could be %s; write more of the path", pkg, strings.Join(matches, " or "))
	}
	return w.importFolder(ctx, pkg)
}

// importFolder returns the folder of the package with exactly this path, or "".
func (w *workspace) importFolder(ctx context.Context, pkg string) (string, error) {
	folders := w.findFolders()
	if dir := cmp.Or(folders[pkg], w.outside[pkg]); dir != "" || !importable(pkg) {
		return dir, nil
	}
	out, err := toolchain.Output(ctx, w.Command(ctx, "list", "-e", "-find", "-f={{if .Name}}{{.Dir}}{{end}}", pkg))
	dir := strings.TrimSpace(string(out))
	if dir != "" {
		w.outside[pkg] = dir
	}
	return dir, err
}

// suggest returns the end of a message that offers the nearest known name.
func suggest(name string, known []string, prefix string) string {
	if len(known) == 0 {
		return ""
	}
	nearest := diag.Nearest(name, slices.Values(known))
	if nearest == "" {
		return "; check its spelling"
	}
	return "; did you mean " + prefix + nearest + "?"
}
