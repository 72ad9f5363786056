package bishops_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"example.com/boardbook/solver/bishops"
)

// The boards that the lecture's program returns, in its order.
var (
	two   = squares(2, 2, 2, 1, 1, 2, 1, 1)
	three = squares(3, 3, 3, 1, 2, 1, 1, 3, 1, 2, 1, 1)
	four  = squares(4, 4, 4, 1, 2, 4, 2, 1, 1, 4, 1, 3, 1, 2, 1, 1)
	six   = squares(6, 6, 6, 4, 6, 3, 6, 1, 5, 6, 5, 1, 3, 5, 3, 2, 1, 6, 1, 5, 1, 4, 1, 3, 1, 2, 1, 1)
	seven = squares(7, 7, 7, 4, 7, 3, 7, 1, 6, 7, 6, 3, 6, 1, 5, 7, 4, 2, 3, 2,
		1, 7, 1, 6, 1, 5, 1, 4, 1, 3, 1, 2, 1, 1)
	eight = squares(8, 8, 8, 5, 8, 4, 8, 1, 7, 8, 7, 5, 7, 4, 7, 1, 6, 8, 6, 1, 3, 7, 3, 2,
		1, 8, 1, 7, 1, 6, 1, 5, 1, 4, 1, 3, 1, 2, 1, 1)
)

// A run is what the lecture's program does for one n and m.
type run struct {
	n, m, visits, safeCalls int
	result                  bishops.Sol
}

func (want run) check(t *testing.T, visits, safeCalls int, bs bishops.Sol, ok bool) {
	t.Helper()
	if ok != (want.result != nil) || !slices.Equal(bs, want.result) ||
		visits != want.visits || safeCalls != want.safeCalls {
		t.Errorf("got %v, %t after %d visits and %d calls of Safe; want %+v", bs, ok, visits, safeCalls, want)
	}
}

func TestSearchDoesTheLecturesWork(t *testing.T) {
	for _, want := range []run{
		{2, 4, 5, 10, two},
		{2, 5, 65, 64, nil},
		{3, 7, 10_054, 38_889, nil},
		{4, 8, 9, 100, four},
		{6, 14, 165_132, 3_949_926, six},
	} {
		// Steps tests each empty square of each state that misses the goal.
		states, safeCalls := 0, 0
		bs, ok := bishops.Search(func(bs bishops.Sol) bool {
			states++
			if len(bs) != want.m {
				safeCalls += want.n*want.n - len(bs)
			}
			return len(bs) == want.m
		}, []bishops.State{bishops.Init(want.n)})
		want.check(t, states, safeCalls, bs, ok)
	}
}

func TestContinuationsDoTheLecturesWork(t *testing.T) {
	literal := func(p bishops.Goal, s bishops.State) (bishops.Sol, bool) {
		return bishops.SolveCPS(p, s, some, none)
	}
	for _, want := range []run{
		{2, 4, 5, 4, two},
		{2, 5, 31, 15, nil},
		{3, 6, 10, 9, three},
		{4, 8, 17, 16, four},
		{4, 9, 16_339, 10_410, nil},
		{5, 12, 709_872, 478_368, nil},
		{6, 14, 11_712, 8_982, six},
		{7, 17, 134_853, 104_302, seven},
		{8, 20, 1_716_579, 1_352_126, eight},
	} {
		solvers := []func(bishops.Goal, bishops.State) (bishops.Sol, bool){bishops.SolveBounded}
		if want.visits < 200_000 {
			solvers = append(solvers, literal)
		}
		for _, solve := range solvers {
			// A call that tests a square leads to one with no fewer bishops.
			// A call that backtracks tests none, and leads to one with fewer.
			calls, safeCalls, before := 0, 0, 0
			bs, ok := solve(func(bs bishops.Sol) bool {
				if calls++; calls > 1 && len(bs) >= before {
					safeCalls++
				}
				before = len(bs)
				return len(bs) == want.m
			}, bishops.Init(want.n))
			want.check(t, calls, safeCalls, bs, ok)
		}
	}
}

func TestSolveCPSReturnsWhatItsContinuationReturns(t *testing.T) {
	sc := func(bs bishops.Sol) (bishops.Sol, bool) { return bs[:1], false }
	fc := func() (bishops.Sol, bool) { return squares(9, 9), true }
	for m, want := range map[int]string{4: "[(2,2)] false", 5: "[(9,9)] true"} {
		if got := fmt.Sprint(bishops.SolveCPS(bishops.Exactly(m), bishops.Init(2), sc, fc)); got != want {
			t.Errorf("m=%d: got %s, want %s", m, got, want)
		}
	}
}

func TestSolveBoundedKeepsTheStackFlat(t *testing.T) {
	var frames [256]uintptr
	least, most := len(frames), 0
	bishops.SolveBounded(func(bishops.Sol) bool {
		depth := runtime.Callers(0, frames[:])
		least, most = min(least, depth), max(most, depth)
		return false
	}, bishops.Init(4))
	if most > least+1 {
		t.Errorf("the stack went from %d to %d frames", least, most)
	}
}

// pick returns k squares of an n×n board, in random order.
func pick(r *rand.Rand, n, k int) []bishops.Pos {
	all := bishops.Board(n)
	r.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:min(k, len(all))]
}

func TestSafeAgreesWithOracle(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	verdicts := map[bool]int{}
	for range 5000 {
		n := 1 + r.IntN(9)
		bs := pick(r, n, r.IntN(2*n+1))
		want := legal(n, bs)
		verdicts[want]++
		if bishops.Safe(bs) != want || bishops.IsValidState(bishops.State{Bishops: bs}) != want {
			t.Fatalf("Safe(%v) is not %t", bs, want)
		}
	}
	if min(verdicts[true], verdicts[false]) < 500 {
		t.Errorf("the sample is one-sided: %v", verdicts)
	}
}

func TestSearchesAgreeWithOracle(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		n := 1 + r.IntN(5)
		rest := pick(r, n, r.IntN(8))
		m := r.IntN(len(rest) + 2)
		count, first := bruteForce(n, rest)
		want := fmt.Sprint(first[m], count[m] > 0)

		p, s := bishops.Exactly(m), bishops.State{Rest: slices.Clone(rest)}
		states := []bishops.State{s}
		for name, got := range map[string]string{
			"Search":       fmt.Sprint(bishops.Search(p, states)),
			"SolveCPS":     fmt.Sprint(bishops.SolveCPS(p, s, some, none)),
			"SolveBounded": fmt.Sprint(bishops.SolveBounded(p, s)),
		} {
			if got != want {
				t.Fatalf("%s for %d of %v: got %s, want %s", name, m, rest, got, want)
			}
		}
		if states[0].Bishops != nil || !slices.Equal(states[0].Rest, rest) {
			t.Fatalf("a search changed its argument from %v to %v", rest, states[0])
		}
	}
}
