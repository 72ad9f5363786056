package counter

import (
	"math"
	"math/bits"
)

// A column is one that a border leaves empty: the rows of it that the border
// does not attack, and how far it is from the empty column before.
type column struct {
	open uint32
	gap  int
}

// emptyColumns returns the columns that b leaves empty, from left to right.
func emptyColumns(b border, n int) []column {
	queens := b.squares(n)
	cols := make([]column, 0, n)
	last := 0
	for i := 1; i < n-1; i++ {
		if i == b.top || i == b.bottom {
			continue
		}
		open := uint32(1)<<n - 1
		for _, q := range queens {
			bit := uint32(1) << q.Row
			far := max(i-q.Col, q.Col-i)
			open &^= bit | bit>>far | bit<<far
		}
		cols = append(cols, column{open, i - last})
		last = i
	}
	return cols
}

// fill counts the ways to put a queen in each of cols. The masks are those of
// complete, as they stood in the column before.
func fill(cols []column, rows, up, down uint32) uint64 {
	if len(cols) == 0 {
		return 1
	}
	up >>= cols[0].gap
	down <<= cols[0].gap
	var found uint64
	free := cols[0].open &^ (rows | up | down)
	for free != 0 {
		bit := lowest(free)
		free ^= bit
		found += fill(cols[1:],
			rows|bit, up|bit, down|bit)
	}
	return found
}

// choose returns the columns of the family's member that looks quickest to
// fill: the one with the fewest open squares early on, where each is a large
// branch of the search.
func choose(family []border, n int) []column {
	var best []column
	least := math.MaxInt
	for _, b := range family {
		cols, cost := emptyColumns(b, n), 0
		for k, c := range cols {
			open := bits.OnesCount32(c.open)
			cost += open * (n - k)
		}
		if cost < least {
			best, least = cols, cost
		}
	}
	return best
}

// countBorders completes one border of each family, for the whole family.
func countBorders(n int) uint64 {
	var found uint64
	for _, family := range families(n) {
		ways := fill(choose(family, n), 0, 0, 0)
		found += ways * uint64(len(family))
	}
	return found
}
