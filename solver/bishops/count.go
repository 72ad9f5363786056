package bishops

import (
	"context"
	"maps"
	"math/big"
)

// A summary is all that later stairs need to know of a partly filled colour:
// how many falling diagonals are used, how many of those hold a lone bishop that
// may yet take a partner, and how many bishops there are.
type summary struct{ used, lone, bishops int }

// A table holds how many safe placements have each summary.
type table map[summary]*big.Int

// add records that each of count placements leads to s in so many ways.
func (t table) add(s summary, count *big.Int, ways int) {
	if ways == 0 {
		return
	}
	more := big.NewInt(int64(ways))
	more.Mul(more, count)
	if old, ok := t[s]; ok {
		old.Add(old, more)
	} else {
		t[s] = more
	}
}

// extend returns the table after one more stair, which must be no shorter than
// any before. The stair stays empty, or takes a lone bishop, or a partner for
// an earlier lone bishop, or a pair of its own.
func extend(t table, length int) table {
	next := table{}
	for s, count := range t {
		u, l, b := s.used, s.lone, s.bishops
		free := length - u
		pairs := free * (free - 1) / 2
		next.add(s, count, 1)
		next.add(summary{u + 1, l + 1, b + 1}, count, free)
		next.add(summary{u, l - 1, b + 1}, count, l)
		next.add(summary{u + 2, l, b + 2}, count, pairs)
	}
	return next
}

// start returns the table before any stair: one placement, the empty one.
func start() table {
	return table{summary{}: big.NewInt(1)}
}

// totals returns how many placements of t have each number of bishops.
func totals(t table) map[int]*big.Int {
	sums := map[int]*big.Int{}
	for s, count := range t {
		if sums[s.bishops] == nil {
			sums[s.bishops] = new(big.Int)
		}
		sums[s.bishops].Add(sums[s.bishops], count)
	}
	return sums
}

// combine counts the ways to share m bishops between the two colours, given
// the totals of each.
func combine(a, b map[int]*big.Int, m int) *big.Int {
	sum := new(big.Int)
	for k, x := range a {
		if y, ok := b[m-k]; ok {
			sum.Add(sum, new(big.Int).Mul(x, y))
		}
	}
	return sum
}

// prune drops the summaries that cannot end with from least to most bishops.
// The open diagonals are all the falling ones and the stairs yet to come. The
// bound is that of [Most], plus a third of a bishop for each lone one, whose
// partner needs a stair and nothing else.
func prune(t table, least, most, open int) {
	maps.DeleteFunc(t, func(s summary, _ *big.Int) bool {
		room := (2*(open-s.used) + s.lone) / 3
		return s.bishops > most || s.bishops+room < least
	})
}

// Count returns the exact number of safe n×n boards with m bishops. Boards that
// differ only by rotation or reflection count separately. The best boards are
// those with m = [Most](n).
//
// It takes on the order of n³ big-integer operations for the best boards, and
// n⁴ at worst. It returns a [*SizeError] unless 1 ≤ n ≤ [MaxCount] and m ≥ 0,
// and the context's error if that ends first.
func Count(ctx context.Context, n, m int) (*big.Int, error) {
	if err := checkSize(n, m, MaxCount); err != nil {
		return nil, err
	}
	if m > Most(n) {
		return new(big.Int), nil
	}
	var colours [2]map[int]*big.Int
	for colour := range colours {
		rising, falling := diagonals(n, colour)
		least := m - (Most(n) - 2*(rising+falling)/3)
		t := start()
		for i, s := range staircase(n, colour) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			t = extend(t, s.length)
			prune(t, least, m, rising-1-i+falling)
		}
		colours[colour] = totals(t)
	}
	return combine(colours[0], colours[1], m), nil
}
