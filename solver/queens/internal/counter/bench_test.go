package counter

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// BenchmarkCount runs Count and a plain bit-mask counter with mirror symmetry
// in turn, on the same cores. "x-baseline" is how many times as fast Count is.
func BenchmarkCount(b *testing.B) {
	for _, n := range []int{14, 15, 16} {
		b.Run(fmt.Sprintf("n=%d", n), func(b *testing.B) {
			var plain, fast time.Duration
			for b.Loop() {
				start := time.Now()
				want := baseline(n)
				plain += time.Since(start)

				start = time.Now()
				got, err := Count(b.Context(), n, ignore)
				fast += time.Since(start)

				if err != nil || got != want || got != solutions[n] {
					b.Fatalf("Count = %d, %v; baseline = %d; want %d", got, err, want, solutions[n])
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(plain.Seconds()/float64(b.N), "baseline-s/op")
			b.ReportMetric(fast.Seconds()/float64(b.N), "count-s/op")
			b.ReportMetric(plain.Seconds()/fast.Seconds(), "x-baseline")
		})
	}
}

// baseline is countMirror on every core. Each placement of the first two queens
// is a job, which is fine enough to keep the cores evenly loaded.
func baseline(n int) uint64 {
	if n == 1 {
		return 1
	}
	all := uint32(1)<<n - 1
	jobs := make(chan [2]int, n*n)
	for first := 0; 2*first < n; first++ {
		for second := range n {
			if second < first-1 || second > first+1 {
				jobs <- [2]int{first, second}
			}
		}
	}
	close(jobs)

	var found atomic.Uint64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for job := range jobs {
				a, b := uint32(1)<<job[0], uint32(1)<<job[1]
				ways := complete(all, a|b, a>>2|b>>1, a<<2|b<<1)
				if job[0] < n/2 {
					ways *= 2
				}
				found.Add(ways)
			}
		})
	}
	workers.Wait()
	return found.Load()
}
