// Package parallel runs the passes of a loop on every core.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each calls do for each item, starting them in order. The first error cancels
// the context that do is given, and no more items start. Each returns only when
// every call has.
func Each[T any](ctx context.Context, items []T, do func(ctx context.Context, i int, item T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	next := func() int { return int(taken.Add(1)) - 1 }
	// A goroutine for each core, not for each item, grows its stack only once.
	for range min(len(items), runtime.GOMAXPROCS(0)) {
		group.Go(func() (err error) {
			for i := next(); i < len(items) && err == nil; i = next() {
				if err = ctx.Err(); err == nil {
					err = do(ctx, i, items[i])
				}
			}
			return err
		})
	}
	return group.Wait()
}
