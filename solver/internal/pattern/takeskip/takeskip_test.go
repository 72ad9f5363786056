package takeskip

import (
	"testing"

	"example.com/boardbook/solver/internal/pattern/oracle"
)

func TestListsEverySubset(t *testing.T) {
	for _, xs := range oracle.Inputs(9) {
		oracle.Same(t, subsets(xs), oracle.Subsets(xs), xs)
	}
}
