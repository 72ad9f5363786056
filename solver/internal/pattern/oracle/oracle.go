// Package oracle gives the tests of the searches beside it their inputs, and
// right answers that are found by counting, with no recursion and no cuts.
package oracle

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Inputs returns seeded lists of every length up to longest, with zeros,
// negative numbers and repeats.
func Inputs(longest int) (all [][]int) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 10 * (longest + 1) {
		xs := make([]int, round/10)
		for i := range xs {
			xs[i] = random.IntN(9) - 4
		}
		all = append(all, xs)
	}
	return all
}

// Picks returns the lists of k entries of xs whose indices keep accepts.
func Picks(xs []int, k int, keep func(indices []int) bool) (all [][]int) {
	total := 1
	for range k {
		total *= len(xs)
	}
	for code := range total {
		indices, picked := make([]int, k), make([]int, k)
		for i := range k {
			indices[i], picked[i] = code%len(xs), xs[code%len(xs)]
			code /= len(xs)
		}
		if keep(indices) {
			all = append(all, picked)
		}
	}
	return all
}

// Different reports whether no two indices are equal.
func Different(indices []int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(indices)))) == len(indices)
}

// Rising reports whether each index is larger than the one before.
func Rising(indices []int) bool { return slices.IsSorted(indices) && Different(indices) }

// Subsets returns a subset of xs for each number of len(xs) bits.
func Subsets(xs []int) [][]int {
	all := make([][]int, 1<<len(xs))
	for bits := range all {
		for i, x := range xs {
			if bits>>i&1 == 1 {
				all[bits] = append(all[bits], x)
			}
		}
	}
	return all
}

// Sorted returns the lists in dictionary order.
func Sorted(lists [][]int) [][]int { return slices.SortedFunc(slices.Values(lists), slices.Compare) }

// Same stops the test unless got and want hold the same lists, equally often.
func Same(t *testing.T, got, want [][]int, input ...any) {
	t.Helper()
	if !slices.EqualFunc(Sorted(got), Sorted(want), slices.Equal) {
		t.Fatalf("for %v: got %v, want %v", input, got, want)
	}
}
