package lesson

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/twin"
	"example.com/boardbook/site/internal/read/source"
)

var twinRule = rule{join: (*unit).readTwins}

// A twinReader reads the twins of one lesson.
type twinReader struct {
	*unit
	names  map[string]string // each file's name in the book, by its composed path in the lesson
	sorted []string          // the keys of names
}

func (u *unit) readTwins() {
	hasTwins := func(cell notebook.Cell) bool { return cell.Twins != nil }
	if u.twinned = slices.ContainsFunc(u.docs, func(d *document) bool { return slices.ContainsFunc(d.page.Cells, hasTwins) }); !u.twinned {
		return
	}
	r := twinReader{unit: u, names: u.beside()}
	texts := slices.Collect(maps.Values(u.texts))
	maps.DeleteFunc(r.names, func(_, name string) bool { return slices.Contains(texts, name) })
	r.sorted = slices.Sorted(maps.Keys(r.names))
	for _, d := range u.docs {
		d.page.Twins = map[string][]twin.Twin{}
		for _, cell := range d.page.Cells {
			for _, name := range cell.Twins {
				if t, ok := r.twin(d, cell, name); ok {
					d.page.Twins[cell.ID] = append(d.page.Twins[cell.ID], t)
				}
			}
		}
	}
}

// twin reads one twin of a cell. Every language reports a fault at the same
// place, so that it is listed once.
func (r twinReader) twin(d *document, cell notebook.Cell, name string) (t twin.Twin, ok bool) {
	t = twin.Twin{Language: twin.LanguageOf(name), Path: path.Clean(name), Files: map[string][]byte{}}
	refuse := func(format string, args ...any) {
		r.problems.Errorf(cell.File, cell.Line, "the twin %q "+format, append([]any{source.Short(name)}, args...)...)
	}
	switch {
	case strings.Contains(name, `\`):
		refuse("has a backslash; write its path with /")
	case !fs.ValidPath(t.Path):
		refuse("is outside the lesson's folder; move it into %s, and give its path from there", r.dir)
	case t.Language == nil:
		refuse("is in no language that a twin can have; name a Python file (.py) or a Standard ML file (.sml)")
	case r.names[t.Path] == "":
		refuse("is not in %s; %s", r.dir, nearestID(d.File, t.Path, r.names, "write it there, or fix its path"))
	case slices.ContainsFunc(d.page.Twins[cell.ID], func(other twin.Twin) bool { return other.Path == t.Path }):
		refuse("is named twice; keep one")
	default:
		if t.Code, ok = r.text(t.Path); !ok {
			break
		}
		var line int
		var err error
		if t.Shown, line, err = t.Show(t.Code); err != nil {
			r.problems.Errorf(r.names[t.Path], line, "%v", err)
		}
		r.gather(&t, cell)
		t.Stated = r.statement(t.Path)
	}
	return t, ok
}

// bytes returns a file as it is saved, or reports why it cannot.
func (r twinReader) bytes(name string) ([]byte, bool) {
	file, err := r.attach(r.docs[0], name, r.names)
	if err != nil {
		r.problems.Errorf(r.names[name], 0, "a twin needs this file, %v", err)
	}
	return file.Data, err == nil
}

// text returns a file decoded, or reports why it cannot.
func (r twinReader) text(name string) (string, bool) {
	data, ok := r.bytes(name)
	if !ok {
		return "", false
	}
	file, ok := source.Decode(r.names[name], data)
	r.problems = append(r.problems, file.Problems...)
	return string(file.Text), ok
}

// gather finds the files that a twin needs, and the folder in which it finds them.
func (r twinReader) gather(t *twin.Twin, cell notebook.Cell) {
	own, fromOwn, fromLesson := path.Dir(t.Path), false, len(cell.Files) > 0
	for queue := []string{t.Path}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if _, seen := t.Files[name]; seen {
			continue
		}
		if t.Files[name], _ = r.bytes(name); twin.LanguageOf(name) == t.Language {
			code := norm.NFC.String(string(t.Files[name]))
			queue = append(queue, t.Loads(code, r.sorted)...)
			for _, text := range twin.Strings(code) {
				fromOwn, fromLesson = fromOwn || r.names[path.Join(own, text)] != "", fromLesson || r.names[text] != ""
			}
		}
	}
	if t.Dir = own; fromLesson && !fromOwn {
		t.Dir = "."
	}
	for _, file := range cell.Files {
		t.Files[file.Name] = file.Data
	}
	if cell.Input != "" {
		t.Input = path.Join(t.Dir, cell.ID+".stdin")
		t.Files[t.Input] = []byte(cell.Input)
	}
}

// statement reads the file beside a twin that says what it does, if there is one.
func (r twinReader) statement(name string) *twin.Statement {
	prints, fails := name+twin.PrintsExt, name+twin.FailsExt
	switch {
	case r.names[prints] != "" && r.names[fails] != "":
		r.problems.Errorf(r.names[fails], 0, "%s says that the twin runs, and this file that it fails; keep one", path.Base(prints))
	case r.names[prints] != "":
		text, _ := r.text(prints)
		return &twin.Statement{Text: strings.TrimRight(text, "\n")}
	case r.names[fails] != "":
		text, ok := r.text(fails)
		if ok && strings.TrimSpace(text) == "" {
			r.problems.Errorf(r.names[fails], 1, "the file does not say how the twin fails; write the line of its error")
		}
		return &twin.Statement{Fails: true, Text: strings.TrimRight(text, "\n")}
	}
	return nil
}

// twinsHold reports whether the lesson's twins would find the same files in f.
func (u *unit) twinsHold(f *folder) bool { return !u.twinned || slices.Equal(u.files, f.files) }
