package parallel

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
)

func TestEveryItemIsDoneOnce(t *testing.T) {
	squares := make([]int, 4)
	err := Each(t.Context(), []int{3, 1, 2, 5}, func(_ context.Context, i, n int) error {
		squares[i] += n * n
		return nil
	})
	if err != nil || !slices.Equal(squares, []int{9, 1, 4, 25}) {
		t.Errorf("got %v, %v", squares, err)
	}
}

func TestAnErrorStopsTheRest(t *testing.T) {
	broken := errors.New("broken")
	var started atomic.Int64
	err := Each(t.Context(), make([]int, 10_000), func(ctx context.Context, _, _ int) error {
		if started.Add(1) == 1 {
			return broken
		}
		<-ctx.Done()
		return nil
	})
	if !errors.Is(err, broken) || started.Load() > int64(runtime.GOMAXPROCS(0)) {
		t.Errorf("got %v after %d items", err, started.Load())
	}
}

func TestNothingStartsOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := Each(ctx, []int{1}, func(context.Context, int, int) error { return errors.New("started") })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
