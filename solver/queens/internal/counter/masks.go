// Package counter counts the solutions of the n-queens puzzle, in four ways,
// each quicker than the last: with bit masks, with the mirror, with all eight
// symmetries, and in batches on every core. [Count] is the last; the others
// are the steps by which the book reaches it, and what it is tested against.
//
// Bit j of a mask stands for row j, so n is from 1 to 32.
package counter

// lowest returns the lowest set bit of mask. Every search here calls it once
// for each queen that it places, which lets a lesson count them.
func lowest(mask uint32) uint32 {
	return mask & -mask
}

// complete counts the ways to finish a board whose rows are the bits of all.
// The other masks are the squares of the next column that are attacked along a
// row, a rising diagonal and a falling one.
func complete(all, rows, up, down uint32) uint64 {
	if rows == all {
		return 1
	}
	var found uint64
	free := all &^ (rows | up | down)
	for free != 0 {
		bit := lowest(free)
		free ^= bit
		found += complete(all, rows|bit,
			(up|bit)>>1, (down|bit)<<1)
	}
	return found
}

// countMasks searches the whole board.
func countMasks(n int) uint64 {
	all := uint32(1)<<n - 1
	return complete(all, 0, 0, 0)
}

// countMirror keeps the first queen in the upper half, and counts each find
// twice. The middle row of an odd board is its own mirror image.
func countMirror(n int) uint64 {
	all := uint32(1)<<n - 1
	var found uint64
	for free := all >> (n / 2); free != 0; {
		bit := lowest(free)
		free ^= bit
		ways := complete(all, bit, bit>>1, bit<<1)
		if bit < 1<<(n/2) {
			ways *= 2
		}
		found += ways
	}
	return found
}
