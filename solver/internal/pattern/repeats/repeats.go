// Package repeats is combine for items that may be equal.
package repeats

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
		if j > start && items[j] == items[j-1] {
			continue
		}
		path = append(path, items[j]) // choose
		search(j + 1)                 // explore
		path = path[:len(path)-1]     // undo
	}
}

// combinations returns each different way to pick size of xs once. It leaves xs as it is.
func combinations(xs []int, size int) [][]int {
	items, k, found = slices.Clone(xs), size, nil
	slices.Sort(items)
	search(0)
	return found
}
