package variants

import (
	"fmt"
	"slices"
	"testing"

	"example.com/boardbook/solver/bishops"
)

type search func(Goal, State) (Sol, bool)

func listWith(steps func(State) []State) search {
	return func(p Goal, s State) (Sol, bool) { return SearchWith(steps, p, s) }
}

// countSafe counts this package's calls of Safe until the test ends.
func countSafe(t *testing.T) *int {
	calls := new(int)
	Safe = func(bs Sol) bool {
		*calls++
		return bishops.Safe(bs)
	}
	t.Cleanup(func() { Safe = bishops.Safe })
	return calls
}

func TestWorkOnSixBySix(t *testing.T) {
	want, _ := bishops.CPS(6, 14)
	for _, tt := range []struct {
		name  string
		solve search
		calls int
	}{
		{"list, later squares", listWith(StepsLater), 9_245},
		{"continuations, every order", SolveEveryOrder, 3_949_663},
		{"stack, later squares", SolveStack, 8_982},
	} {
		t.Run(tt.name, func(t *testing.T) {
			calls := countSafe(t)
			got, _ := tt.solve(bishops.Exactly(14), bishops.Init(6))
			if !slices.Equal(got, want) || *calls != tt.calls {
				t.Errorf("got %v in %d calls of Safe, want %v in %d", got, *calls, want, tt.calls)
			}
		})
	}
}

func TestAllFindTheSameBoard(t *testing.T) {
	searches := []search{listWith(bishops.Steps), listWith(StepsLater), SolveEveryOrder, SolveStack}
	for n := 1; n <= 3; n++ {
		for m := range bishops.Most(n) + 2 {
			want, wantOK := bishops.CPS(n, m)
			for i, solve := range searches {
				got, ok := solve(bishops.Exactly(m), bishops.Init(n))
				if ok != wantOK || !slices.Equal(got, want) {
					t.Errorf("search %d, n=%d m=%d: got %v, %t; want %v, %t", i, n, m, got, ok, want, wantOK)
				}
			}
		}
	}
}

func TestStackVisitsWhatContinuationsVisit(t *testing.T) {
	visits := func(solve search, m int) (log []string) {
		solve(func(bs Sol) bool {
			log = append(log, fmt.Sprint(bs))
			return len(bs) == m
		}, bishops.Init(3))
		return log
	}
	for m := range 8 {
		if !slices.Equal(visits(SolveStack, m), visits(bishops.SolveBounded, m)) {
			t.Errorf("m=%d: the visits differ", m)
		}
	}
}
