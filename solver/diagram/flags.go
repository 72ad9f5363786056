package diagram

import (
	"fmt"
	"slices"
	"strconv"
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
	const nameColumns = 8 // so that the strips of one output line up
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
