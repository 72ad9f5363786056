package bishops_test

import (
	"fmt"
	"runtime"
	"testing"

	"example.com/boardbook/solver/bishops"
)

// BenchmarkNoneInBoundedMemory visits every safe 6×6 board. Its peak-MB is the
// most memory that the Go runtime held from the system, stacks included, so
// run it alone:
//
//	go test ./solver/bishops -run '^$' -bench NoneInBoundedMemory
func BenchmarkNoneInBoundedMemory(b *testing.B) {
	var calls int
	for b.Loop() {
		calls = 0
		_, ok := bishops.SolveBounded(func(bs bishops.Sol) bool {
			calls++
			return len(bs) == 15
		}, bishops.Init(6))
		if ok {
			b.Fatal("found 15 bishops on 6×6")
		}
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(calls), "calls")
	b.ReportMetric(float64(stats.Sys)/1e6, "peak-MB")
}

func BenchmarkSearch(b *testing.B) {
	for _, tt := range []struct {
		name string
		find func(n, m int) (bishops.Sol, bool)
		n    int
	}{{"direct", bishops.Direct, 6}, {"cps", bishops.CPS, 6}, {"cps", bishops.CPS, 8}} {
		b.Run(fmt.Sprintf("%s/n=%d", tt.name, tt.n), func(b *testing.B) {
			for b.Loop() {
				tt.find(tt.n, bishops.Most(tt.n))
			}
		})
	}
}

// BenchmarkBest shows time and memory growing in step with n.
func BenchmarkBest(b *testing.B) {
	for n := 10_000; n <= bishops.MaxFast; n *= 10 {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				bishops.Best(n)
			}
		})
	}
}

func BenchmarkCount(b *testing.B) {
	for _, n := range []int{50, 100, bishops.MaxCount} {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			for b.Loop() {
				if _, err := bishops.Count(b.Context(), n, bishops.Most(n)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
