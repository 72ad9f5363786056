package repeats

import (
	"slices"
	"testing"

	"example.com/boardbook/solver/internal/pattern/oracle"
)

func TestListsEachCombinationOnce(t *testing.T) {
	for _, xs := range oracle.Inputs(6) {
		given := slices.Clone(xs)
		for size := range 6 {
			all := oracle.Picks(slices.Sorted(slices.Values(xs)), size, oracle.Rising)
			oracle.Same(t, combinations(given, size), slices.CompactFunc(oracle.Sorted(all), slices.Equal), xs, size)
		}
		if !slices.Equal(given, xs) {
			t.Fatalf("the input %v became %v", xs, given)
		}
	}
}
