package lesson

import (
	"path"
	"slices"
	"strings"

	"example.com/boardbook/site/internal/diag"
	"example.com/boardbook/site/internal/read/config"
	"example.com/boardbook/site/internal/read/source"
)

// A Place is where a lesson stands in the course.
type Place struct {
	Part       int   // from 1, in Settings.Parts; 0 if it is in none
	Needs      []int // the earlier lessons to read first, by index, in order
	Unnumbered bool
}

// A course works out the lessons' places. A book can do without them, so a
// mistake, such as deleting a lesson that is still named, is only a warning.
type course struct {
	units    []*unit
	indexes  map[string]int // by slug, in lower case
	places   []Place
	problems *diag.List
}

// places returns the place of each lesson.
func (s settings) places(units []*unit, problems *diag.List) []Place {
	c := course{units, make(map[string]int, len(units)), make([]Place, len(units)), problems}
	for i, u := range units {
		c.indexes[strings.ToLower(u.slug)] = i
	}
	c.divide(s.file, s.Parts)
	for i, u := range units {
		c.readFrontMatter(i, u)
	}
	return c.places
}

// find returns the index of a lesson, which may be named by its slug, its
// folder or a path through that.
func (c course) find(file string, m config.Mention) (int, bool) {
	name := strings.ToLower(strings.TrimSuffix(m.Name, ".html"))
	if _, ok := cutMarkdown(name); ok {
		name = path.Dir(name)
	}
	_, slug := SplitFolder(path.Base(name))
	for _, name := range []string{name, slug} {
		if i, ok := c.indexes[name]; ok {
			return i, true
		}
	}
	c.problems.Warnf(file, m.Line, "the book has no lesson %q; %s", source.Short(m.Name),
		nearestID(new(source.File), slug, c.indexes, "write a folder's name without its number, or remove it"))
	return 0, false
}

// divide puts the lessons into their parts. The folders decide the order.
func (c course) divide(file string, parts []config.Part) {
	lines := map[int]int{}
	var listed []int
	for p, part := range parts {
		for _, m := range part.Lessons {
			i, ok := c.find(file, m)
			if first, repeated := lines[i]; ok && repeated {
				c.problems.Warnf(file, m.Line, "the lesson %q is already listed on line %d; keep one", c.units[i].slug, first)
			} else if ok {
				lines[i], c.places[i].Part, listed = m.Line, p+1, append(listed, i)
			}
		}
	}
	for k := 1; k < len(listed); k++ {
		before, i := listed[k-1], listed[k]
		if i < before {
			c.problems.Warnf(file, lines[i], "%q is listed after %q, but its folder %s comes before %s; list them in the folders' order, or renumber the folders",
				c.units[i].slug, c.units[before].slug, path.Base(c.units[i].dir), path.Base(c.units[before].dir))
		}
		for between := before + 1; between < i && c.places[before].Part == c.places[i].Part; between++ {
			if c.places[between].Part == 0 {
				c.places[between].Part = c.places[i].Part
				c.problems.Warnf(file, lines[i], "the lesson %q comes between %q and %q, but is not listed in their part; add it there",
					c.units[between].slug, c.units[before].slug, c.units[i].slug)
			}
		}
	}
}

func (c course) readFrontMatter(i int, u *unit) {
	place := &c.places[i]
	var first *document
	for _, d := range u.docs {
		place.Unnumbered = place.Unnumbered || d.course.Unnumbered
		switch needs := c.needs(i, d); {
		case len(d.course.Needs) == 0:
		case first == nil:
			first, place.Needs = d, needs
		case !slices.Equal(needs, place.Needs):
			c.problems.Warnf(d.Name, d.course.Needs[0].Line, "needs differs from that of %s, which is used; write it in one language only", first.base())
		}
	}
}

func (c course) needs(i int, d *document) (needs []int) {
	for _, m := range d.course.Needs {
		switch needed, ok := c.find(d.Name, m); {
		case !ok:
		case needed >= i:
			c.problems.Warnf(d.Name, m.Line, "%q does not come before this lesson; list only earlier lessons in needs, or renumber the folders", c.units[needed].slug)
		case slices.Contains(needs, needed):
			c.problems.Warnf(d.Name, m.Line, "the lesson %q is listed twice; keep one", c.units[needed].slug)
		default:
			needs = append(needs, needed)
		}
	}
	slices.Sort(needs)
	return needs
}
