package bishops

import "testing"

func TestPruningLosesNoBoard(t *testing.T) {
	for n := 1; n <= 15; n++ {
		var colours [2]table
		for colour := range colours {
			colours[colour] = start()
			for _, s := range staircase(n, colour) {
				colours[colour] = extend(colours[colour], s.length)
			}
		}
		a, b := totals(colours[0]), totals(colours[1])
		for m := range Most(n) + 3 {
			got, err := Count(t.Context(), n, m)
			if want := combine(a, b, m); err != nil || got.Cmp(want) != 0 {
				t.Errorf("Count(%d, %d) = %v, %v; the whole table gives %v", n, m, got, err, want)
			}
		}
	}
}
