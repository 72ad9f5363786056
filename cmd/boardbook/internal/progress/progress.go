// Package progress tells the user that long work is going on: with a bar on a
// terminal, and elsewhere with a line now and then. Quick work shows nothing.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"example.com/boardbook/solver/diagram"
)

// A Meter shows the progress of one piece of work at a time. It is also the
// writer for messages, which it keeps clear of the bar.
type Meter struct {
	out      io.Writer
	terminal bool
	first    time.Duration // how long work goes on before it is shown
	every    time.Duration

	mu          sync.Mutex
	timer       *time.Timer // nil between pieces of work
	began       time.Time
	task        string
	done, total int64
	bar         *progressbar.ProgressBar
}

// New returns a meter that writes to out.
func New(out io.Writer) *Meter {
	if Terminal(out) {
		return &Meter{out: out, terminal: true, first: 400 * time.Millisecond, every: 100 * time.Millisecond}
	}
	return &Meter{out: out, first: 2 * time.Second, every: 10 * time.Second}
}

// Terminal reports whether w is a terminal that can redraw a line.
func Terminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Set says what is being done, and how far it has come. A total of 0 means
// that the end is not known. Set is cheap, and safe for concurrent use.
func (m *Meter) Set(task string, done, total int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if task != m.task || total != m.total {
		m.erase()
	}
	m.task, m.done, m.total = task, done, total
	if m.timer == nil {
		m.began = time.Now()
		m.timer = time.AfterFunc(m.first, m.draw)
	}
}

// Stop ends the current piece of work, and erases the bar.
func (m *Meter) Stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.timer != nil {
		m.timer.Stop()
		m.timer = nil
	}
	m.erase()
}

// Write writes a message on a clean line.
func (m *Meter) Write(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.erase()
	return m.out.Write(p)
}

func (m *Meter) erase() {
	if m.bar != nil {
		_ = m.bar.Clear()
		m.bar = nil
	}
}

func (m *Meter) draw() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.timer == nil {
		return
	}
	m.timer.Reset(m.every)
	if !m.terminal {
		_, _ = fmt.Fprintln(m.out, m.describe())
		return
	}
	if m.bar == nil {
		m.bar = newBar(m.out, m.total)
	}
	m.bar.Describe(m.describe())
	_ = m.bar.Set64(min(m.done, m.total-1)) // a full bar would finish itself
}

func (m *Meter) describe() string {
	text := m.task
	if m.done > 0 || m.total > 0 {
		text += ": " + diagram.Format(m.done)
	}
	if m.total > 0 {
		text += " of " + diagram.Format(m.total)
	}
	return fmt.Sprintf("%s (%v)", text, time.Since(m.began).Truncate(time.Second))
}

func newBar(out io.Writer, total int64) *progressbar.ProgressBar {
	if total == 0 {
		total = -1 // a spinner
	}
	return progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetWidth(20),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)
}
