// Package reuse is combine for items that may be picked many times.
package reuse

import "slices"

var items []int

var path []int

var found [][]int

func record() {
	found = append(found, slices.Clone(path))
}

var k int

// search completes path from the items at start and after it.
func search(start int) {
	if len(path) == k {
		record()
		return
	}
	for j := start; j < len(items); j++ {
		path = append(path, items[j]) // choose
		search(j)                     // explore
		path = path[:len(path)-1]     // undo
	}
}

// combinations returns every way to pick size times from xs, whose numbers must differ.
func combinations(xs []int, size int) [][]int {
	items, k, found = xs, size, nil
	search(0)
	return found
}
