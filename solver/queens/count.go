package queens

import "context"

// Count returns the number of solutions of the n×n board, using every core
// that GOMAXPROCS allows.
//
// If progress is not nil, Count calls it as parts of the work finish, from the
// calling goroutine, with done rising to total. The error is that of ctx if it
// ends first, and wraps [ErrSize] if n is not from 1 to [MaxCount].
func Count(ctx context.Context, n int, progress func(done, total int)) (uint64, error) {
	if err := checkSize(n, MaxCount); err != nil {
		return 0, err
	}
	var count uint64
	for _, err := range Search(ctx, n) {
		if err != nil {
			return 0, err
		}
		count++
	}
	if progress != nil {
		progress(1, 1)
	}
	return count, nil
}
