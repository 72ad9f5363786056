package queens

import (
	"context"
	"iter"
	"math/bits"
	"slices"
)

// Solutions yields every solution of the n×n board in the order in which
// backtracking finds them, which is the order of [slices.Compare]. The search
// goes only as far as the loop asks. Where [Search] would report that n is out
// of range, Solutions yields nothing.
//
// Beyond n = 35 or so even the first solution is a long wait: use [One] for
// any solution, or [Search] to be able to give up.
func Solutions(n int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for pos, err := range Search(context.Background(), n) {
			if err != nil || !yield(pos) {
				return
			}
		}
	}
}

// Search is [Solutions] for a search that may have to be abandoned. If ctx
// ends before the search does, or n is not from 1 to [MaxSize], the last pair
// is a nil board and the error.
func Search(ctx context.Context, n int) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		if err := checkSize(n, MaxSize); err != nil {
			yield(nil, err)
			return
		}
		newSearch(ctx, n, yield).set(0)
	}
}

// A search holds the lecture's three arrays of flags, packed so that one look
// tests 64 squares of a column.
type search struct {
	ctx   context.Context
	yield func([]int, error) bool
	calls uint

	pos  []int
	rows bitset // indexed by j
	up   bitset // by j+i
	down bitset // by j-i+n-1
}

func newSearch(ctx context.Context, n int, yield func([]int, error) bool) *search {
	return &search{
		ctx:   ctx,
		yield: yield,
		pos:   make([]int, n),
		rows:  newBitset(n),
		up:    newBitset(2*n - 1),
		down:  newBitset(2*n - 1),
	}
}

// callsPerPoll is how often a search that finds nothing looks at its context.
const callsPerPoll = 1024

// set fills the columns from i on, and reports whether the search goes on.
func (s *search) set(i int) bool {
	n := len(s.pos)
	if i == n || s.calls%callsPerPoll == 0 {
		if err := s.ctx.Err(); err != nil {
			s.yield(nil, err)
			return false
		}
	}
	s.calls++
	if i == n {
		return s.yield(slices.Clone(s.pos), nil)
	}
	for top := 0; top < n; top += 64 {
		taken := s.rows.from(top) | s.up.from(top+i) | s.down.from(top-i+n-1)
		for free := ^taken; free != 0; free &= free - 1 {
			j := top + bits.TrailingZeros64(free)
			if j >= n {
				break
			}
			s.pos[i] = j
			s.flip(i, j)
			if !s.set(i + 1) {
				return false
			}
			s.flip(i, j)
		}
	}
	return true
}

// flip raises or lowers the three flags of column i, row j.
func (s *search) flip(i, j int) {
	s.rows.flip(j)
	s.up.flip(j + i)
	s.down.flip(j - i + len(s.pos) - 1)
}

// A bitset is an array of flags, with a spare word at the end for from.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+2) }

func (b bitset) flip(i int) { b[uint(i)/64] ^= 1 << (uint(i) % 64) }

// from returns the 64 flags that start at index i.
func (b bitset) from(i int) uint64 {
	word, bit := uint(i)/64, uint(i)%64
	return b[word]>>bit | b[word+1]<<(64-bit)
}
