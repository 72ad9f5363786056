package playground_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/browsertest/booktest"
	"example.com/boardbook/site/internal/run/toolchain"
)

// timedRun is a JavaScript function for the milliseconds from a press of a cell's Run until the output is painted.
const timedRun = `(cell => new Promise(resolve => {
	const start = performance.now();
	const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
	addEventListener("boardbook:output", painted, {once: true});
	document.querySelector('#cell-' + cell + ' [data-action="run"]').click();
}))`

// BenchmarkEditToOutput makes the same edit, new each time, in a warm page and
// in a file for "go run". The target is a ratio of at most 4.
func BenchmarkEditToOutput(b *testing.B) {
	ws, err := toolchain.Open(b.Context(), toolchain.Config{Cache: userCache(b)})
	if err != nil {
		b.Fatal(err)
	}
	r := booktest.Open(b, fixtureBook, "en/cells.html")
	file := filepath.Join(b.TempDir(), "main.go")

	for _, c := range []struct{ name, imports, statements string }{
		{"text", `"fmt"`, ""},
		{
			"board",
			`"fmt"; "example.com/boardbook/solver/board"; "example.com/boardbook/solver/show"`,
			"show.Board(board.Queens(8, []int{0, 4, 7, 5, 2, 6, 1, 3}))",
		},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := r.For(b)
			edit := func() (browser, native float64) {
				news := fmt.Sprint(time.Now().UnixNano())
				imports, statements := "import ("+c.imports+")\n", "fmt.Println("+news+")\n"+c.statements
				r.Edit("scratch", imports+statements)
				browser = browsertest.Eval[float64](r.Tab, timedRun+`("scratch")`)
				contains(b, r.Output("scratch"), news)

				source := "package main\n" + imports + "func main() {\n" + statements + "\n}\n"
				if err := os.WriteFile(file, []byte(source), 0o666); err != nil {
					b.Fatal(err)
				}
				time.Sleep(time.Second) // the browser's background work must not slow the native run
				start := time.Now()
				printed, err := toolchain.Output(b.Context(), ws.Command(b.Context(), "run", file))
				native = time.Since(start).Seconds() * 1000
				contains(b, fmt.Sprint(string(printed), err), news)
				return browser, native
			}
			for range 3 {
				edit()
			}
			var browser, native float64
			for b.Loop() {
				inBrowser, inTerminal := edit()
				browser, native = browser+inBrowser, native+inTerminal
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(browser/float64(b.N), "browser-ms")
			b.ReportMetric(native/float64(b.N), "go-run-ms")
			b.ReportMetric(browser/native, "ratio")
		})
	}
}
