// Package combine lists the ways to pick k items, each in one order only.
package combine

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
		if len(items)-j < k-len(path) { // check
			break
		}
		path = append(path, items[j]) // choose
		search(j + 1)                 // explore
		path = path[:len(path)-1]     // undo
	}
}

// combinations returns every way to pick size of xs. Equal numbers count as different items.
func combinations(xs []int, size int) [][]int {
	items, k, found = xs, size, nil
	search(0)
	return found
}
