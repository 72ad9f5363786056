package playground_test

import (
	"encoding/json"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/boardbook/site/internal/browsertest"
)

// A line carries 20 Mbit/s, which all responses share.
type line struct {
	mu   sync.Mutex
	free time.Time
	sent int
}

// send writes each piece of content when the line would have delivered it.
func (l *line) send(w http.ResponseWriter, content []byte) {
	const perByte = 8 * time.Second / 20e6
	const oversleep = 10 * time.Millisecond // a sender that wakes this late may catch up
	for piece := range slices.Chunk(content, 32<<10) {
		l.mu.Lock()
		if earliest := time.Now().Add(-oversleep); l.free.Before(earliest) {
			l.free = earliest
		}
		l.free, l.sent = l.free.Add(time.Duration(len(piece))*perByte), l.sent+len(piece)
		arrival := l.free
		l.mu.Unlock()
		time.Sleep(time.Until(arrival))
		_, _ = w.Write(piece)
		_ = http.NewResponseController(w).Flush()
	}
}

// timedTransfer is a JavaScript function for the milliseconds that it takes to fetch files, all at once, and drop them.
const timedTransfer = `(async paths => {
	const start = performance.now();
	await Promise.all(paths.map(async path => (await fetch("../" + path)).body.pipeTo(new WritableStream())));
	return performance.now() - start;
})`

// BenchmarkFirstRun presses Run on the book's first cell in a new browser, and
// then fetches the same files alone. The targets are a ratio of at most 1.2, and 18 MB.
func BenchmarkFirstRun(b *testing.B) {
	dir := book(b)
	var run, transfer, megabytes float64
	for b.Loop() {
		r := browsertest.NewReader(b, dir)
		r.Visit("en/start.html")
		time.Sleep(2 * time.Second) // the browser has work of its own at first
		r.Host.Fetched()
		var l line
		r.Host.Intercept("", func(w http.ResponseWriter, name string) {
			content, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				b.Error(err)
			}
			w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
			l.send(w, content)
		})
		run += browsertest.Eval[float64](r.Tab, timedRun+`("hello")`)
		contains(b, r.Output("hello"), "64 squares")
		l.mu.Lock()
		megabytes = float64(l.sent) / 1e6
		l.mu.Unlock()

		paths, _ := json.Marshal(r.Host.Fetched("")) // strings always encode
		r.Visit("en/index.html")                     // ends the workers
		transfer += browsertest.Eval[float64](r.Tab, timedTransfer+"("+string(paths)+")")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(megabytes, "MB")
	b.ReportMetric(run/float64(b.N), "run-ms")
	b.ReportMetric(transfer/float64(b.N), "transfer-ms")
	b.ReportMetric(run/transfer, "ratio")
}
