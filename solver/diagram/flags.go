package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Flags is a strip of flags, each over its index.
type Flags struct {
	Name    Label  `json:"name,omitzero"`
	Values  []bool `json:"values"`
	Changed []int  `json:"changed,omitempty"` // the indices to point out
	Bits    bool   `json:"bits,omitempty"`    // as a binary number: 1 and 0, with index 0 at the right
	Caption Label  `json:"caption,omitzero"`
}

func (f Flags) about() (string, Label) { return "flags", f.Caption }

func (f Flags) check() error {
	for _, i := range f.Changed {
		if i < 0 || i >= len(f.Values) {
			return fmt.Errorf("there is no flag %d among %d flags, which count from 0", i, len(f.Values))
		}
	}
	return atMost(256, len(f.Values), "flags")
}

// order returns the indices from left to right.
func (f Flags) order() []int {
	order := make([]int, len(f.Values))
	for i := range order {
		order[i] = i
	}
	if f.Bits {
		slices.Reverse(order)
	}
	return order
}

// symbol returns the character that shows flag i.
func (f Flags) symbol(i int) string {
	symbols := "FT"
	if f.Bits {
		symbols = "01"
	}
	if f.Values[i] {
		return symbols[1:]
	}
	return symbols[:1]
}

func (f Flags) text(labels Labels) string {
	const nameColumns = 12 // so that the strips of one output line up
	name := alignLeft(f.Name.In(labels), nameColumns)
	indices, values, pointers := []string{""}, []string{name}, []string{""}
	for _, i := range f.order() {
		pointer := ""
		if slices.Contains(f.Changed, i) {
			pointer = "^"
		}
		indices, values, pointers = append(indices, strconv.Itoa(i)), append(values, f.symbol(i)), append(pointers, pointer)
	}
	if len(f.Changed) == 0 {
		return matrix([][]string{indices, values})
	}
	return matrix([][]string{indices, values, pointers})
}

func (f Flags) html(labels Labels) string {
	return element("code", f.Name.In(labels)) + f.strip(labels).inline()
}

func (f Flags) draw(labels Labels) drawing {
	name := words(f.Name.In(labels))
	name.w = max(name.w, 64)
	return flow([]drawing{name, f.strip(labels)})
}

// strip draws the flags without their name, sixteen to a row.
func (f Flags) strip(labels Labels) drawing {
	const perRow, across, down = 16, 24, 44
	var c canvas
	for place, i := range f.order() {
		class := "dg-flag"
		if f.Values[i] {
			class += " dg-on"
		}
		if slices.Contains(f.Changed, i) {
			class += " dg-changed"
		}
		c.add(`<g class="%v" transform="translate(%v %v)">`, class, place%perRow*across, place/perRow*down)
		c.add(`<rect x="1.5" y="16" width="21" height="23" rx="4"/><text x="12" y="32">%v</text>`, f.symbol(i))
		c.add(`<text class="dg-index" x="12" y="10">%v</text></g>`, i)
	}
	n := max(len(f.Values), 1)
	return drawing{
		x: -1, w: float64(min(n, perRow)*across + 2), h: float64((n + perRow - 1) / perRow * down), scale: 1,
		body: c.String(), alt: f.describe(labels),
	}
}

func (f Flags) describe(labels Labels) string {
	var set, changed []string
	for i, value := range f.Values {
		if value {
			set = append(set, strconv.Itoa(i))
		}
		if slices.Contains(f.Changed, i) {
			changed = append(changed, strconv.Itoa(i))
		}
	}
	kind := "flags"
	if f.Bits {
		kind = "bits"
	}
	text := say(labels, kind, len(f.Values), cmp.Or(strings.Join(set, ", "), say(labels, "nothing")))
	if len(changed) > 0 {
		text += " " + say(labels, "flags.changed", strings.Join(changed, ", "))
	}
	return text
}
