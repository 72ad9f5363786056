package bench

import (
	"fmt"
	"testing"
	"time"
)

// Target: at most 20 x-go-run.
func BenchmarkHundredCells(b *testing.B) {
	bin := compile(b)
	compare(b, "go-run", func() time.Duration { return goRun(b) }, func() time.Duration {
		book, _ := cellBook(b)
		return bin.buildAfresh(b, book, "--no-playground").time
	})
}

// Target: at most 0.5 x-hugo.
func BenchmarkPages(b *testing.B) {
	yardstick := hugo(b, 200)
	bin, book := compile(b), proseBook(b, 200)
	compare(b, "hugo", yardstick, func() time.Duration { return bin.buildAfresh(b, book).time })
}

// Target: at most 13 x-200-pages, and 13 x-memory.
func BenchmarkTenTimesThePages(b *testing.B) {
	bin := compile(b)
	var small, large []int64
	build := func(pages int, memory *[]int64) func() time.Duration {
		book := proseBook(b, pages)
		return func() time.Duration {
			cost := bin.buildAfresh(b, book)
			*memory = append(*memory, cost.memory)
			return cost.time
		}
	}
	compare(b, "200-pages", build(200, &small), build(2000, &large))
	if median(small) > 0 {
		b.ReportMetric(float64(median(large))/float64(median(small)), "x-memory")
	}
}

// Target: at most 0.1 x-hugo.
func BenchmarkProseEdit(b *testing.B) {
	yardstick := hugo(b, 200)
	book := proseBook(b, 200)
	server := compile(b).serve(b, book)
	compare(b, "hugo", yardstick, func() time.Duration {
		added := fmt.Sprintf("Edit number %d.", fresh())
		return server.edit(b, book, prosePage(0, shownOnly)+added+"\n", added)
	})
}

// Target: at most 2 x-go-run.
func BenchmarkCellEdit(b *testing.B) {
	bin := compile(b)
	b.Run("serve", func(b *testing.B) {
		book, rest := cellBook(b)
		server := bin.serve(b, book)
		compare(b, "go-run", func() time.Duration { return goRun(b) }, func() time.Duration {
			value := fresh()
			return server.edit(b, book, cellPage(0, value, rest), fmt.Sprint("sum ", value))
		})
	})
	b.Run("build", func(b *testing.B) {
		book, rest := cellBook(b)
		cache, out := b.TempDir(), b.TempDir()
		compare(b, "go-run", func() time.Duration { return goRun(b) }, func() time.Duration {
			write(b, lessonFile(book, 0), cellPage(0, fresh(), rest))
			return bin.build(b, book, cache, out, "--no-playground").time
		})
	})
}
