package counter

import (
	"context"
	"runtime"
	"sync"
)

// Count counts the solutions of the n×n board on every core, with one job for
// each family of borders. It calls progress, from the calling goroutine, after
// each job. If ctx ends, it waits for the workers and returns ctx's error.
func Count(
	ctx context.Context, n int,
	progress func(done, total int),
) (uint64, error) {
	all := families(n)
	jobs := make(chan []border, len(all))
	for _, family := range all {
		jobs <- family
	}
	close(jobs)

	results := make(chan uint64, len(all))
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			work(ctx, n, jobs, results)
		})
	}

	var found uint64
	for done := range len(all) {
		select {
		case ways := <-results:
			found += ways
			progress(done+1, len(all))
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
	return found, nil
}

// work does jobs until there are none left. It never reports one that ctx may
// have cut short.
func work(
	ctx context.Context, n int,
	jobs <-chan []border, results chan<- uint64,
) {
	piles := make([]pile, n)
	for family := range jobs {
		cols := choose(family, n)
		ways := fillBatches(ctx, cols, piles)
		if ctx.Err() != nil {
			return
		}
		results <- ways * uint64(len(family))
	}
}
