// Package permute lists the orders of some items, with a flag for each item.
package permute

import "slices"

var items []int

var path []int

var found [][]int

func record() {
	found = append(found, slices.Clone(path))
}

var used []bool

// search fills the positions from i on, in every way.
func search(i int) {
	if i == len(items) {
		record()
		return
	}
	for j, x := range items {
		if used[j] { // check
			continue
		}
		used[j] = true // choose
		path = append(path, x)
		search(i + 1)             // explore
		path = path[:len(path)-1] // undo
		used[j] = false
	}
}

// permutations returns every order of xs. Equal numbers count as different items.
func permutations(xs []int) [][]int {
	items, found = xs, nil
	used = make([]bool, len(xs))
	search(0)
	return found
}
