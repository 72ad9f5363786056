// Package takeskip lists subsets, by taking or skipping each item in turn.
package takeskip

import "slices"

var items []int

var path []int

var found [][]int

func record() {
	found = append(found, slices.Clone(path))
}

// search decides the items from i on, in every way.
func search(i int) {
	if i == len(items) {
		record()
		return
	}
	// take
	path = append(path, items[i]) // choose
	search(i + 1)                 // explore
	path = path[:len(path)-1]     // undo
	// skip
	search(i + 1) // explore
}

// subsets returns every subset of xs. Equal numbers count as different items.
func subsets(xs []int) [][]int {
	items, found = xs, nil
	search(0)
	return found
}
