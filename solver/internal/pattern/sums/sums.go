// Package sums lists the subsets that add up to a target, for integers of any sign.
package sums

import "slices"

var items []int

var path []int

var found [][]int

func record() {
	found = append(found, slices.Clone(path))
}

var target int

// promising reports whether target lies between the least and the most that
// the items from i on can make of sum.
func promising(i, sum int) bool {
	low, high := sum, sum
	for _, x := range items[i:] {
		if x < 0 {
			low += x
		} else {
			high += x
		}
	}
	return low <= target && target <= high
}

// search decides the items from i on. Those taken so far add up to sum.
func search(i, sum int) {
	if i == len(items) {
		if sum == target {
			record()
		}
		return
	}
	x := items[i]
	if promising(i+1, sum+x) { // check
		path = append(path, x)    // choose
		search(i+1, sum+x)        // explore
		path = path[:len(path)-1] // undo
	}
	if promising(i+1, sum) { // check
		search(i+1, sum) // explore
	}
}

// subsetSums returns the subsets of xs that add up to goal: for 0, the empty one too.
func subsetSums(xs []int, goal int) [][]int {
	items, target, found = xs, goal, nil
	search(0, 0)
	return found
}
