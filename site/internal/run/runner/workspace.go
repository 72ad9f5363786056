package runner

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"

	"example.com/boardbook/site/internal/cell/layout"
	"example.com/boardbook/site/internal/run/excerpt"
	"example.com/boardbook/site/internal/run/toolchain"
)

// A workspace is the Go packages that cells can import, as far as the runner
// has read them, and all that it has derived from them. It is thrown away whole
// when any of them changes.
type workspace struct {
	*toolchain.Workspace
	book     string
	stamps   stamps
	packages map[string]*toolchain.Package // by import path
	sources  map[string]*excerpt.Package   // by folder
	folders  map[string]string             // the folder of every package that from= can name by a suffix
	outside  map[string]string             // the folders of other packages, as far as they were asked for
	quoted   map[string]string             // the folder of each name that from= has found
	pages    map[pageKey]*page             // those of the last run that had no fault

	library        *layout.Library
	libraryImports []string

	incomplete bool // a package was missing or broken, and the cure may be in a file that has no stamp
}

func openWorkspace(ctx context.Context, config Config) (*workspace, error) {
	started := time.Now()
	ws, err := toolchain.Open(ctx, toolchain.Config{Book: config.Book, Cache: config.Cache})
	if err != nil {
		return nil, err
	}
	w := &workspace{
		Workspace: ws,
		book:      config.Book,
		stamps:    stamps{},
		packages:  map[string]*toolchain.Package{},
		sources:   map[string]*excerpt.Package{},
		outside:   map[string]string{},
		quoted:    map[string]string{},
	}
	w.stamps.exists(filepath.Join(ws.Embedded, "go.mod"))
	if config.Book != "" {
		w.stamps.file(filepath.Join(config.Book, "go.mod"), started)
		w.stamps.file(filepath.Join(config.Book, "go.sum"), started)
	}
	return w, nil
}

// list builds the packages that it has not met yet, and all that they import.
func (w *workspace) list(ctx context.Context, paths []string) error {
	var wanted []string
	for _, path := range paths {
		if w.packages[path] == nil && importable(path) {
			wanted = append(wanted, path)
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	started := time.Now()
	listed, err := w.List(ctx, []string{lessCollecting}, wanted...)
	if err != nil {
		return err
	}
	for _, p := range listed {
		if w.packages[p.ImportPath] != nil {
			continue
		}
		if w.failedByAccident(p) {
			return fmt.Errorf("cannot compile package %s: %s", p.ImportPath, indent(reason(p)))
		}
		w.packages[p.ImportPath] = p
		if p.Export != "" {
			w.stamps.exists(p.Export)
		}
		if !p.Standard && p.Dir != "" {
			w.depend(p.Dir, started)
			for _, name := range p.EmbedFiles {
				w.stamps.file(filepath.Join(p.Dir, name), started)
				w.depend(filepath.Join(p.Dir, path.Dir(name)), started)
			}
		}
	}
	return nil
}

// failedByAccident reports whether p did not compile for a cause outside the
// book, such as a full disk: its source is not the book's, or the go command
// complains about its own work folder.
func (w *workspace) failedByAccident(p *toolchain.Package) bool {
	return p.Error != nil && len(p.GoFiles) > 0 &&
		(p.Standard || strings.HasPrefix(p.Dir, w.Embedded) || ours(p.ImportPath, "site") || strings.Contains(p.Error.Err, "$WORK"))
}

// reason is the text of p.Error.
func reason(p *toolchain.Package) string {
	return strings.TrimSpace(p.Error.Pos + " " + strings.TrimPrefix(p.Error.Err, "# "+p.ImportPath+"\n"))
}

// importable reports whether path names one package, and is no pattern or flag of go list.
func importable(path string) bool {
	return module.CheckImportPath(path) == nil && !strings.Contains(path, "...") &&
		!slices.Contains([]string{"all", "std", "cmd", "tool", "work", "main", "C"}, path)
}

// depend notes that the package in dir was read after the given time.
func (w *workspace) depend(dir string, after time.Time) {
	if !strings.HasPrefix(dir, w.Embedded) {
		w.stamps.note(dir, stamp{look: lookAtFolder, dir: true}, after)
	}
}

// fault says why a package cannot be imported, or returns "". It is broken,
// and not merely missing, if the fault lies in some package's source.
func (w *workspace) fault(path string) (message string, broken bool) {
	p := w.packages[path]
	switch {
	case p == nil:
		return fmt.Sprintf("%q is not the path of a package", path), false
	case p.Error != nil && len(p.GoFiles) == 0 && p.Name == "":
		return w.whyMissing(p), false
	case p.Name == "main":
		return fmt.Sprintf("%s is a program, not an importable package", path), false
	}
	for _, dep := range append(slices.Clone(p.Deps), path) {
		if d := w.packages[dep]; d != nil && d.Error != nil && d.Name == "" && len(d.GoFiles) == 0 {
			return fmt.Sprintf("package %s does not compile: %s", path, w.whyMissing(d)), true
		} else if d != nil && d.Error != nil {
			return fmt.Sprintf("package %s does not compile: %s", dep, indent(reason(d))), true
		}
	}
	return "", false
}

// closure returns the packages and all that they import, sorted.
func (w *workspace) closure(paths []string) []string {
	all := append([]string{"runtime"}, paths...)
	for _, path := range paths {
		all = append(all, w.packages[path].Deps...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// findFolders returns the folder of each package in the workspace's modules.
func (w *workspace) findFolders() map[string]string {
	if w.folders != nil {
		return w.folders
	}
	w.folders = map[string]string{}
	for _, m := range w.Modules {
		// A folder that cannot be read has no packages to offer.
		_ = fs.WalkDir(os.DirFS(m.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || name == "." {
				return nil
			}
			base := entry.Name()
			hidden := base[0] == '.' || base[0] == '_'
			if entry.IsDir() {
				_, err := os.Stat(filepath.Join(m.Dir, name, "go.mod"))
				if hidden || err == nil || slices.Contains([]string{"testdata", "vendor", "node_modules"}, base) {
					return fs.SkipDir
				}
			} else if !hidden && strings.HasSuffix(base, ".go") && !strings.HasSuffix(base, "_test.go") {
				w.folders[path.Join(m.Path, path.Dir(name))] = filepath.Join(m.Dir, path.Dir(name))
			}
			return nil
		})
	}
	return w.folders
}
