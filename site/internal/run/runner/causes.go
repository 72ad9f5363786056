package runner

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/run/toolchain"
)

// misspeltImport returns the import that was meant to bring an undefined name.
// The compiler never sees it, since an import that nothing uses is dropped.
func (p *page) misspeltImport(at output.Place) (output.Place, bool) {
	name, undefined := strings.CutPrefix(at.Text, "undefined: ")
	if !undefined {
		return at, false
	}
	for _, cell := range p.Cells {
		for _, imported := range notebook.Imports(cell.Code) {
			if cell.Runs() && diag.Nearest(name, slices.Values([]string{path.Base(imported)})) != "" && !p.workspace.has(imported) {
				before, _, _ := strings.Cut(cell.Code, strconv.Quote(imported))
				text := fmt.Sprintf("there is no package %s; did you mean %s?", imported, path.Join(path.Dir(imported), name))
				return output.Place{Cell: cell.ID, Line: 1 + strings.Count(before, "\n"), Text: text}, true
			}
		}
	}
	return at, false
}

// has reports whether a package that some resolved cell imports exists.
func (w *workspace) has(importPath string) bool {
	_, err := os.Stat(filepath.Join(w.Root, "src", importPath))
	return err == nil || w.findFolders()[importPath] != "" || w.outside[importPath] != ""
}

// origin returns " at FILE:LINE" if the packages that a cell quotes have this
// compile error themselves, and "" if only the copy has it.
func (w *workspace) origin(cell notebook.Cell, message string) string {
	args := []string{"-e", "-export", "-f={{with .Error}}{{.Err}}{{end}}"}
	for _, name := range cell.From {
		args = append(args, w.quoted[name])
	}
	ctx := context.Background() // only a faulty book comes here, and waits for one package to compile
	out, _ := toolchain.Output(ctx, w.Command(ctx, "list", args...))
	message, _, _ = strings.Cut(message, "\n")
	for line := range strings.Lines(string(out)) {
		if place, found := strings.CutSuffix(strings.TrimSpace(line), ": "+message); found {
			place = place[:max(strings.LastIndexByte(place, ':'), 0)] // without its column
			return " at " + path.Clean(filepath.ToSlash(w.relative(place)))
		}
	}
	return ""
}

// whyMissing explains a package that the go command cannot find.
func (w *workspace) whyMissing(p *toolchain.Package) string {
	if near := diag.Nearest(p.ImportPath, maps.Keys(w.findFolders())); near != "" {
		return fmt.Sprintf("there is no package %s; did you mean %s?", p.ImportPath, near)
	}
	parent, base := path.Split(p.ImportPath)
	var standard []string
	entries, _ := os.ReadDir(filepath.Join(w.Root, "src", parent)) // none, unless it is the standard library's
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != base {
			standard = append(standard, entry.Name())
		}
	}
	if near := diag.Nearest(base, slices.Values(standard)); near != "" {
		return fmt.Sprintf("there is no package %s; did you mean %s?", p.ImportPath, parent+near)
	}
	for _, m := range w.Modules {
		if folder, inside := strings.CutPrefix(p.ImportPath, m.Path+"/"); inside && m.Dir == w.book {
			return fmt.Sprintf("there is no package %s; fix the path, or put its Go files in the book's folder %s", p.ImportPath, folder)
		}
	}
	host, _, _ := strings.Cut(p.ImportPath, "/")
	if _, err := os.Stat(filepath.Join(w.book, "go.mod")); w.book == "" || err != nil || !strings.Contains(host, ".") {
		return fmt.Sprintf("there is no package %s; a cell can import the standard library, the solver, "+
			"and the packages and dependencies of a module whose go.mod lies beside lessons/", p.ImportPath)
	}
	why, _, _ := strings.Cut(p.Error.Err, "; to add")
	return fmt.Sprintf("cannot import %s (%s)%s", p.ImportPath, indent(why), w.cure(p))
}

// cure says how to get a package of another module that the go command cannot find.
func (w *workspace) cure(p *toolchain.Package) string {
	if _, err := os.Stat(filepath.Join(w.book, "vendor", p.ImportPath)); err == nil {
		return "; cells are not compiled from vendor/, so run 'go mod download' once with a network"
	}
	return fmt.Sprintf("; run 'go get %s' in the book's folder, and write import _ %[1]q in one of its Go files, "+
		"or 'go mod tidy' will drop what only lessons import", p.ImportPath)
}
