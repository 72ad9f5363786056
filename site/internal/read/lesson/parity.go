package lesson

import (
	"cmp"
	"path"
	"slices"

	"example.com/boardbook/site/internal/read/source"
)

// An item is a heading or a cell, which every language should have.
type item struct {
	id   string
	line int
}

// checkParity warns where two languages of a lesson differ in their headings,
// their cells (and so their exercises), or the inline values of a section.
func checkParity(a, b *document) {
	compareItems("heading", a, b, (*document).headingItems)
	compareItems("cell", a, b, (*document).cellItems)
	x, y := a.valuesBySection(), b.valuesBySection()
	a.missValues(x, b, y)
	b.missValues(y, a, x)
}

func (d *document) headingItems() (items []item) {
	for _, s := range d.sections[1:] {
		items = append(items, item{s.id, d.Line(s.offset)})
	}
	return items
}

func (d *document) cellItems() (items []item) {
	for _, cell := range d.cells {
		items = append(items, item{cell.ID, d.Line(cell.Pos())})
	}
	return items
}

func compareItems(kind string, a, b *document, list func(*document) []item) {
	x, y := list(a), list(b)
	commonX, onlyX := partition(x, y)
	commonY, onlyY := partition(y, x)
	if len(onlyX) == len(onlyY) {
		// Most likely each is the other's translation, under another id.
		for i, it := range onlyY {
			b.Warnf(it.line, "%s %q is not in %s, which has %q on line %d; give both the same {#id}",
				kind, source.Short(it.id), a.base(), source.Short(onlyX[i].id), onlyX[i].line)
		}
	} else {
		a.missItems(kind, onlyX, b)
		b.missItems(kind, onlyY, a)
	}
	for i, it := range commonY {
		if it.id != commonX[i].id {
			b.Warnf(it.line, "%s %q comes before %q here, but after it in %s; put them in the same order", kind, it.id, commonX[i].id, a.base())
			break
		}
	}
}

// partition divides items by whether others has their id. A repeated id has
// been reported, and is left out.
func partition(items, others []item) (common, only []item) {
	known, seen := make(map[string]bool, len(others)), make(map[string]bool, len(items))
	for _, it := range others {
		known[it.id] = true
	}
	for _, it := range items {
		switch {
		case seen[it.id]:
		case known[it.id]:
			common = append(common, it)
		default:
			only = append(only, it)
		}
		seen[it.id] = true
	}
	return common, only
}

func (d *document) missItems(kind string, items []item, other *document) {
	for _, it := range items {
		d.Warnf(it.line, "%s %q is not in %s; add it there with the same {#id}, or remove it here", kind, source.Short(it.id), other.base())
	}
}

func (d *document) base() string { return path.Base(d.Name) }

// sectionOf returns the id of the section that holds a value.
func (d *document) sectionOf(v *Value) string {
	after, _ := slices.BinarySearchFunc(d.sections, v.Pos()+1, func(s section, offset int) int { return cmp.Compare(s.offset, offset) })
	return d.sections[max(after-1, 0)].id
}

// valuesBySection gives, for every section, the first use of each expression.
func (d *document) valuesBySection() map[string]map[string]*Value {
	sections := make(map[string]map[string]*Value, len(d.sections))
	for _, s := range d.sections {
		sections[s.id] = nil
	}
	for _, v := range slices.Backward(d.values) {
		id := d.sectionOf(v)
		if sections[id] == nil {
			sections[id] = map[string]*Value{}
		}
		sections[id][v.Expr] = v
	}
	return sections
}

// missValues warns of the values of d that the same section of other lacks.
func (d *document) missValues(ours map[string]map[string]*Value, other *document, theirs map[string]map[string]*Value) {
	for _, v := range d.values {
		id := d.sectionOf(v)
		if values, ok := theirs[id]; ok && values[v.Expr] == nil && ours[id][v.Expr] == v {
			d.Warnf(d.Line(v.Pos()), "the inline value %q is not in %s of %s; use the same values in both", source.Short(v.Expr), sectionName(id), other.base())
		}
	}
}

func sectionName(id string) string {
	if id == "" {
		return "the opening section"
	}
	return `section "` + source.Short(id) + `"`
}
