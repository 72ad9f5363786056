package queens

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// OEIS A000170 and A002562, indexed by n.
var (
	solutionCounts = []int{0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596}
	distinctCounts = []int{0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787}
)

// pairwiseSafe is the oracle: it compares every two queens.
func pairwiseSafe(pos []int) bool {
	for i, j := range pos {
		for before, row := range pos[:i] {
			if j == row || j-row == i-before || row-j == i-before {
				return false
			}
		}
	}
	return true
}

// bruteForce tries all nⁿ boards, in order.
func bruteForce(n int, pos []int) (found [][]int) {
	if len(pos) == n {
		if pairwiseSafe(pos) {
			return [][]int{slices.Clone(pos)}
		}
		return nil
	}
	for j := range n {
		found = append(found, bruteForce(n, append(pos, j))...)
	}
	return found
}

func sameBoards(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

func TestSolutionsMatchBruteForce(t *testing.T) {
	for n := 1; n <= 7; n++ {
		got, want := slices.Collect(Solutions(n)), bruteForce(n, make([]int, 0, n))
		if !sameBoards(got, want) {
			t.Errorf("Solutions(%d) = %v, want %v", n, got, want)
		}
	}
}

func TestFamiliesPartitionTheSolutions(t *testing.T) {
	for n, want := range distinctCounts {
		var members [][]int
		distinct := slices.Collect(Distinct(n))
		for _, pos := range distinct {
			members = append(members, Family(pos)...)
		}
		slices.SortFunc(members, slices.Compare)
		all := slices.Collect(Solutions(n))
		if len(distinct) != want || len(all) != solutionCounts[n] || !sameBoards(members, all) {
			t.Errorf("n = %d: %d families with %d members of %d solutions, want %d and %d",
				n, len(distinct), len(members), len(all), want, solutionCounts[n])
		}
	}
}

func TestIteratorsStopEarlyAndStartAfresh(t *testing.T) {
	// Running either of these to its end would take hours.
	for name, boards := range map[string]func(func([]int) bool){"Solutions": Solutions(21), "Distinct": Distinct(21)} {
		var firsts [][]int
		for range 2 {
			for pos := range boards {
				firsts = append(firsts, slices.Clone(pos))
				clear(pos)
				break
			}
		}
		if !slices.Equal(firsts[0], firsts[1]) || !pairwiseSafe(firsts[0]) {
			t.Errorf("%s(21) began with %v", name, firsts)
		}
	}
}

func TestSearchEndsWithTheContextsError(t *testing.T) {
	t.Run("between solutions", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var errs []error
		for _, err := range Search(ctx, 8) {
			errs = append(errs, err)
			cancel()
		}
		if !slices.Equal(errs, []error{nil, context.Canceled}) {
			t.Errorf("errors = %v, want one solution and then the cancellation", errs)
		}
	})
	t.Run("before the first", func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		defer cancel()
		var errs []error
		for _, err := range Search(ctx, 200) {
			errs = append(errs, err)
		}
		if !slices.Equal(errs, []error{context.DeadlineExceeded}) {
			t.Errorf("errors = %v, want only the deadline", errs)
		}
	})
}

// A board wider than a word cannot be searched from the start, so this takes
// the last queens off a solution and has the search put them back.
func TestSearchSpansWords(t *testing.T) {
	for _, n := range []int{63, 64, 65, 128, 200} {
		want, found := stairs(n), false
		s := newSearch(t.Context(), n, func(pos []int, err error) bool {
			if err != nil || !pairwiseSafe(pos) {
				t.Errorf("n = %d: found %v, %v", n, pos, err)
			}
			found = found || slices.Equal(pos, want)
			return true
		})
		for i, j := range want[:n-10] {
			s.pos[i] = j
			s.flip(i, j)
		}
		if s.set(n - 10); !found {
			t.Errorf("n = %d: the search missed %v", n, want)
		}
	}
}

func TestSafeMatchesTheOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 92))
	for range 5000 {
		pos := make([]int, random.IntN(7))
		for i := range pos {
			pos[i] = random.IntN(10)
		}
		if got, want := Safe(pos), pairwiseSafe(pos); got != want {
			t.Fatalf("Safe(%v) = %t, want %t", pos, got, want)
		}
	}
}

func TestFamilyRefusesASharedRow(t *testing.T) {
	for _, pos := range [][]int{{0, 0}, {0, 2}, {-1, 0}} {
		func() {
			defer func() {
				if got := recover(); got != "queens: Family needs one queen in each row" {
					t.Errorf("Family(%v) panicked with %v", pos, got)
				}
			}()
			Family(pos)
		}()
	}
}

func TestOne(t *testing.T) {
	sizes := []int{1, MaxSize}
	for n := 4; n <= 300; n++ {
		sizes = append(sizes, n)
	}
	for _, n := range sizes {
		pos, err := One(n)
		if err != nil || len(pos) != n || slices.Min(pos) != 0 || slices.Max(pos) != n-1 || !Safe(pos) {
			t.Errorf("One(%d) is not a solution (error: %v)", n, err)
		}
	}
	for n := 4; n <= 7; n++ {
		if got, _ := One(n); !slices.Equal(got, bruteForce(n, make([]int, 0, n))[0]) {
			t.Errorf("One(%d) = %v, which is not the first solution", n, got)
		}
	}
	for _, n := range []int{2, 3} {
		if pos, err := One(n); pos != nil || !errors.Is(err, ErrNoSolution) {
			t.Errorf("One(%d) = %v, %v; want ErrNoSolution", n, pos, err)
		}
	}
}

func TestCountReportsProgressToTheEnd(t *testing.T) {
	for n := 1; n < len(solutionCounts); n++ {
		calls, last := 0, 0
		got, err := Count(t.Context(), n, func(done, total int) {
			calls++
			last = total
			if done != calls {
				t.Errorf("n = %d: call %d said %d of %d", n, calls, done, total)
			}
		})
		if err != nil || got != uint64(solutionCounts[n]) || calls != last {
			t.Errorf("Count(%d) = %d, %v after %d of %d parts; want %d", n, got, err, calls, last, solutionCounts[n])
		}
	}
}

func TestCountStopsInsideAPart(t *testing.T) {
	// One part of this count takes minutes.
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	if got, err := Count(ctx, 24, nil); got != 0 || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Count = %d, %v; want the deadline", got, err)
	}
}

func TestRefusedSizes(t *testing.T) {
	for _, n := range []int{-1, 0, MaxSize + 1} {
		if _, err := One(n); !errors.Is(err, ErrSize) {
			t.Errorf("One(%d): %v, want ErrSize", n, err)
		}
		var last error
		for _, err := range Search(t.Context(), n) {
			last = err
		}
		if !errors.Is(last, ErrSize) {
			t.Errorf("Search(%d): %v, want ErrSize", n, last)
		}
		if got := slices.Collect(Solutions(n)); got != nil {
			t.Errorf("Solutions(%d) = %v, want nothing", n, got)
		}
	}
	for _, n := range []int{-1, 0, MaxCount + 1} {
		if _, err := Count(t.Context(), n, nil); !errors.Is(err, ErrSize) {
			t.Errorf("Count(%d): %v, want ErrSize", n, err)
		}
	}
}
