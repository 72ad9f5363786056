package reuse

import (
	"slices"
	"testing"

	"example.com/boardbook/solver/internal/pattern/oracle"
)

func TestPicksItemsAgain(t *testing.T) {
	for _, xs := range oracle.Inputs(5) {
		for size := range 6 {
			oracle.Same(t, combinations(xs, size), oracle.Picks(xs, size, slices.IsSorted), xs, size)
		}
	}
}
