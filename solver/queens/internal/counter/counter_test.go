package counter

import (
	"slices"
	"testing"
)

// solutions is OEIS A000170, indexed by n.
var solutions = []uint64{1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512}

func ignore(done, total int) {}

func TestEveryCounterAgrees(t *testing.T) {
	counters := map[string]func(int) uint64{
		"masks":    countMasks,
		"mirror":   countMirror,
		"borders":  countBorders,
		"baseline": baseline,
		"batches": func(n int) uint64 {
			found, err := Count(t.Context(), n, ignore)
			if err != nil {
				t.Error(err)
			}
			return found
		},
	}
	for name, count := range counters {
		for n := 1; n <= 12; n++ {
			if got := count(n); got != solutions[n] {
				t.Errorf("%s(%d) = %d, want %d", name, n, got, solutions[n])
			}
		}
	}
}

func TestAFamilyCompletesAlike(t *testing.T) {
	const n = 10
	piles := make([]pile, n)
	for _, family := range families(n) {
		want := fill(emptyColumns(family[0], n), 0, 0, 0)
		for _, b := range family {
			if got := fillBatches(t.Context(), emptyColumns(b, n), piles); got != want {
				t.Fatalf("%+v has %d completions, but %+v has %d", b, got, family[0], want)
			}
		}
	}
}

// A whole count of a wide board is out of reach, but its last columns are not.
func TestBatchesMatchRecursionOnWideBoards(t *testing.T) {
	for _, n := range []int{17, 22, 27} {
		all := families(n)
		piles := make([]pile, n)
		var total uint64
		for k := 0; k < len(all); k += len(all) / 10 {
			// Leave as many open rows as columns, as a full search would.
			cols := choose(all[k], n)
			cols = slices.Clone(cols[len(cols)-10:])
			for i := range cols {
				cols[i].open &= (1<<10 - 1) << (n - 11)
			}
			want := fill(cols, 0, 0, 0)
			if got := fillBatches(t.Context(), cols, piles); got != want {
				t.Errorf("n = %d, %+v: %d in batches, %d by recursion", n, all[k][0], got, want)
			}
			total += want
		}
		if total == 0 {
			t.Errorf("n = %d: no sample had a completion", n)
		}
	}
}
