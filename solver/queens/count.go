package queens

import (
	"context"

	"example.com/boardbook/solver/queens/internal/counter"
)

// Count returns the number of solutions of the n×n board, using every core
// that GOMAXPROCS allows. Each step up in n takes six to eight times as long.
//
// If progress is not nil, Count calls it as parts of the work finish, from the
// calling goroutine, with done rising to total. The error is that of ctx if it
// ends first, and wraps [ErrSize] if n is not from 1 to [MaxCount]. No
// goroutine outlives the call.
func Count(ctx context.Context, n int, progress func(done, total int)) (uint64, error) {
	if err := checkSize(n, MaxCount); err != nil {
		return 0, err
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if progress == nil {
		progress = func(int, int) {}
	}
	return counter.Count(ctx, n, progress)
}
