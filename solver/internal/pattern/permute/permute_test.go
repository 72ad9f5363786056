package permute

import (
	"testing"

	"example.com/boardbook/solver/internal/pattern/oracle"
)

func TestListsEveryOrder(t *testing.T) {
	for _, xs := range oracle.Inputs(5) {
		oracle.Same(t, permutations(xs), oracle.Picks(xs, len(xs), oracle.Different), xs)
	}
}
