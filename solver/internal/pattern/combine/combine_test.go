package combine

import (
	"testing"

	"example.com/boardbook/solver/internal/pattern/oracle"
)

func TestListsEveryCombination(t *testing.T) {
	for _, xs := range oracle.Inputs(5) {
		for size := range 7 {
			oracle.Same(t, combinations(xs, size), oracle.Picks(xs, size, oracle.Rising), xs, size)
		}
	}
}
