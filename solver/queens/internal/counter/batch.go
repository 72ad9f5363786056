package counter

import "context"

// A partial is an unfinished board, seen from the column being filled: the
// masks of complete, and the squares there that are still to be tried.
type partial struct {
	rows, up, down, free uint32
}

// batchSize is how many boards advance together. A pile is worked on as soon
// as it holds that many, so it never reaches twice that, and a uint8 indexes
// it with no bounds check.
const batchSize = 128

// A pile holds the boards that wait at one column. Each has a free square.
type pile struct {
	boards [2 * batchSize]partial
	size   uint8
}

// advance places one queen on each of the top batch of boards of from. A board
// with squares left to try stays there, and its child joins to if it has a free
// square in the next column.
//
// Whether a board survives is a coin toss that the processor would often guess
// wrong. So every board is written, and a dead one is written over.
func advance(from, to *pile, next column) {
	end := from.size
	stay := end - min(end, batchSize)
	born := to.size
	open, gap := next.open, next.gap&31
	for k := stay; k != end; k++ {
		p, child := &from.boards[k], &to.boards[born]
		bit := lowest(p.free)
		child.rows = p.rows | bit
		child.up = (p.up | bit) >> gap
		child.down = (p.down | bit) << gap
		taken := child.rows | child.up | child.down
		child.free = open &^ taken
		born += alive(*child)

		rest := *p
		rest.free ^= bit
		from.boards[stay] = rest
		stay += alive(rest)
	}
	from.size, to.size = stay, born
}

// alive returns 1 if p has a free square, else 0. It compiles to no jump.
func alive(p partial) uint8 {
	if p.free != 0 {
		return 1
	}
	return 0
}

// fillBatches is fill with advance in place of recursion. It needs an empty
// pile for each column, and leaves them empty. If ctx ends, it returns soon,
// and neither its result nor the piles are of any use.
func fillBatches(
	ctx context.Context,
	cols []column, piles []pile,
) uint64 {
	if len(cols) == 0 {
		return 1
	}
	first := partial{free: cols[0].open}
	piles[0].boards[0] = first
	piles[0].size = alive(first)
	var found uint64
	for i := range cols {
		found += drain(ctx, cols[i:], piles[i:], 1)
	}
	return found
}

// drain works on piles[0] until it holds fewer than least boards, and on each
// later pile whenever that has a full batch. It returns the solutions found.
// A board at the last column has one row left, and so is exactly one solution.
func drain(
	ctx context.Context,
	cols []column, piles []pile, least uint8,
) uint64 {
	var found uint64
	if len(cols) == 1 {
		found = uint64(piles[0].size)
		piles[0].size = 0
		return found
	}
	for piles[0].size >= least && ctx.Err() == nil {
		advance(&piles[0], &piles[1], cols[1])
		found += drain(ctx,
			cols[1:], piles[1:], batchSize)
	}
	return found
}
