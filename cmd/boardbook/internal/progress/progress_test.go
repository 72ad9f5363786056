package progress

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		m := New(&out)
		m.Set("Quick", 0, 0)
		time.Sleep(time.Second)
		m.Stop()

		m.Set("Running cells", 3, 1200)
		time.Sleep(3 * time.Second)
		m.Set("Boards tried", 45000, 0)
		time.Sleep(10 * time.Second)
		m.Stop()
		time.Sleep(time.Hour)

		if want := "Running cells: 3 of 1,200 (2s)\nBoards tried: 45,000 (12s)\n"; out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	})
}

func TestMessagesEraseTheBar(t *testing.T) {
	for _, total := range []int64{0, 4} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			m := &Meter{out: &out, terminal: true, first: time.Second, every: time.Second}
			m.Set("Counting", 2, total)
			time.Sleep(1500 * time.Millisecond)
			fmt.Fprintln(m, "a message")
			m.Stop()
			if got := out.String(); !strings.Contains(got, "Counting: 2") || !strings.HasSuffix(got, "  \ra message\n") {
				t.Errorf("got %q", got)
			}
		})
	}
}
