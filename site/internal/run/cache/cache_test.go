package cache

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func newEntry(t *testing.T) Entry { return Entry{filepath.Join(t.TempDir(), "kind", "name"), "key"} }

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestDamageAndAnotherKeyAreMisses(t *testing.T) {
	e := newEntry(t)
	e.Put([]byte("two\nlines"))
	if got := e.Get(); string(got) != "two\nlines" {
		t.Fatalf("got %q", got)
	}
	if got := (Entry{e.Path, "other"}).Get(); got != nil {
		t.Errorf("another key got %q", got)
	}
	file, err := os.ReadFile(e.Path)
	must(t, err)
	for i := range file {
		file[i]++
		for _, damaged := range [][]byte{file, file[:i]} {
			if must(t, os.WriteFile(e.Path, damaged, 0o666)); e.Get() != nil {
				t.Fatalf("damage at byte %d went unnoticed", i)
			}
		}
		file[i]--
	}
}

func TestBuildsAtOnceMakeAFileOnce(t *testing.T) {
	e := newEntry(t)
	var calls atomic.Int32
	var builds sync.WaitGroup
	for range 8 {
		builds.Go(func() {
			got, err := e.Make(t.Context(), func() ([]byte, error) { calls.Add(1); return []byte("whole"), nil })
			if string(got) != "whole" || err != nil {
				t.Errorf("got %q, %v", got, err)
			}
		})
	}
	builds.Wait()
	if calls.Load() != 1 {
		t.Errorf("the file was made %d times", calls.Load())
	}
}

func TestAFailureIsNotKept(t *testing.T) {
	e, failed := newEntry(t), errors.New("the linker was killed")
	if _, err := e.Make(t.Context(), func() ([]byte, error) { return []byte("wh"), failed }); !errors.Is(err, failed) {
		t.Errorf("the error is %v", err)
	}
	if got := e.Get(); got != nil {
		t.Errorf("the next build would take %q", got)
	}
}

func TestWhatIsInTheWayIsRemoved(t *testing.T) {
	underFolder, underFile := newEntry(t), newEntry(t)
	must(t, os.MkdirAll(filepath.Join(underFolder.Path, "litter"), 0o777), os.WriteFile(filepath.Dir(underFile.Path), nil, 0o666))
	for _, e := range []Entry{underFolder, underFile} {
		if e.Put([]byte("whole")); string(e.Get()) != "whole" {
			t.Errorf("%s was not written", e.Path)
		}
	}
}

func TestSweepKeepsWhatIsInUse(t *testing.T) {
	used := newEntry(t)
	unused := Entry{used.Path + "2", "key"}
	for _, e := range []Entry{used, unused} {
		e.Put([]byte("whole"))
		must(t, os.Chtimes(e.Path, time.Time{}, time.Now().Add(-2*time.Hour)))
	}
	_, err := used.Make(t.Context(), nil)
	must(t, err)
	Sweep(filepath.Dir(used.Path), time.Hour)
	if used.Get() == nil || unused.Get() != nil {
		t.Errorf("the entry in use holds %q, and the other %q", used.Get(), unused.Get())
	}
}
