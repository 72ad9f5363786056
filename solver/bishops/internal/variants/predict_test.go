package variants

import (
	"testing"

	"example.com/boardbook/solver/bishops"
)

func TestPredictAgreesWithTheSearches(t *testing.T) {
	states := func(steps func(State) []State, n, m int) (count int64) {
		SearchWith(steps, func(bs Sol) bool { count++; return len(bs) == m }, bishops.Init(n))
		return count
	}
	for n, top := range map[int]int{1: 2, 2: 5, 3: 7, 4: 8, 5: 11, 6: 13} {
		for m := range top + 1 {
			later, every := Predict(n, m)
			if a, b := states(StepsLater, n, m), states(bishops.Steps, n, m); later != a || every != b {
				t.Errorf("Predict(%d, %d) = %d, %d; the searches visit %d, %d", n, m, later, every, a, b)
			}
		}
	}
}

func TestPredictKnowsTheLecturesLongRuns(t *testing.T) {
	for n, want := range map[int]int64{6: 165_132, 7: 20_958_399, 8: 3_765_321_891} {
		if _, got := Predict(n, bishops.Most(n)); got != want {
			t.Errorf("n=%d: got %d states, want %d", n, got, want)
		}
	}
}
