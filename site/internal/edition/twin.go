package edition

import (
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/twin"
)

// A Twin is a twin in its place on a page.
type Twin struct {
	twin.Twin
	Anchor string // no other anchor has a dot
	before string // what the twin that diff= leads to shows
}

// TwinsOf returns a cell's twins, with those of one language together.
func (p *Page) TwinsOf(cell notebook.Cell) (twins []Twin) {
	for _, language := range twin.Languages {
		other := func(t twin.Twin) bool { return t.Language != language }
		earlier := slices.DeleteFunc(slices.Clone(p.Twins[cell.Diff]), other)
		for i, t := range slices.DeleteFunc(slices.Clone(p.Twins[cell.ID]), other) {
			placed := Twin{Twin: t, Anchor: "cell-" + cell.ID + "." + language.ID}
			if len(earlier) > 0 {
				placed.before = earlier[min(i, len(earlier)-1)].Shown
			}
			twins = append(twins, placed)
		}
	}
	return twins
}

// Changes is like [Page.Changes], against the earlier cell's twin in the same
// language. It returns nil if there is none.
func (t Twin) Changes() []string {
	if t.before == "" {
		return nil
	}
	return markChanges(t.before, t.Shown)
}

// StatedLabel returns the label that heads what the lesson states of the twin.
func (t Twin) StatedLabel() string {
	if t.Stated.Fails {
		return "twin.fails"
	}
	return "twin.prints"
}

// Command returns the command that runs the twin, from the folder that holds folder,
// which holds its Files.
func (t Twin) Command(folder string) string {
	if dir := path.Join(folder, t.Dir); dir != "." {
		return "cd " + twin.Quote(dir) + " && " + t.Shell()
	}
	return t.Shell()
}

// Alone returns the twin as it is handed out by itself: in as few files as can be,
// and with no folder around them, unless it needs one.
func (t Twin) Alone() Twin {
	t.Twin = t.Joined()
	prefix := t.Dir + "/"
	files := map[string][]byte{}
	for name, data := range t.Files {
		name, inside := strings.CutPrefix(name, prefix)
		if files[name] = data; !inside {
			return t
		}
	}
	t.Files, t.Dir, t.Path, t.Input = files, ".", strings.TrimPrefix(t.Path, prefix), strings.TrimPrefix(t.Input, prefix)
	return t
}

// Others returns the names of the files that the twin needs beside its own.
func (t Twin) Others() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t.Files)), func(name string) bool { return name == t.Path })
}

// twinSections returns a section for each twin of a cell, so that a hit leads to its tab.
func (p *Page) twinSections(cell notebook.Cell) (sections []Section) {
	for _, t := range p.TwinsOf(cell) {
		sections = append(sections, Section{ID: t.Anchor, Heading: path.Base(t.Path), Code: t.Shown})
	}
	return sections
}
