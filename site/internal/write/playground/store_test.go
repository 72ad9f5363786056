package playground

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func writing(content string, calls *atomic.Int32) func(io.Writer) error {
	return func(w io.Writer) error {
		calls.Add(1)
		_, err := io.WriteString(w, content)
		return err
	}
}

func wantContent(t *testing.T, s store, key, content string, calls *atomic.Int32) entry {
	t.Helper()
	found, err := s.get(t.Context(), key, writing(content, calls))
	if err != nil {
		t.Error(err)
	} else if got, err := os.ReadFile(found.path); string(got) != content {
		t.Errorf("the store gave %q (%v), want %q", got, err, content)
	}
	return found
}

func TestBuildsAtOnceMakeAFileOnce(t *testing.T) {
	s := store{t.TempDir()}
	var calls atomic.Int32
	var builds sync.WaitGroup
	for range 8 {
		builds.Go(func() { wantContent(t, s, "key", "whole", &calls) })
	}
	builds.Wait()
	if calls.Load() != 1 {
		t.Errorf("the file was made %d times", calls.Load())
	}
}

func TestAHalfWrittenFileIsNeverFound(t *testing.T) {
	s := store{t.TempDir()}
	full := errors.New("no space left on device")
	_, err := s.get(t.Context(), "key", func(w io.Writer) error {
		_, _ = io.WriteString(w, "wh")
		if _, ok := s.find("key"); ok {
			t.Error("a kill now would leave a file that the next build takes")
		}
		return full
	})
	if !errors.Is(err, full) {
		t.Errorf("the error is %v", err)
	}
	wantContent(t, s, "key", "whole", new(atomic.Int32))
}

func TestAFolderInAFilesPlaceIsRemoved(t *testing.T) {
	s := store{t.TempDir()}
	made := wantContent(t, s, "key", "whole", new(atomic.Int32))
	if err := errors.Join(os.Remove(made.path), os.MkdirAll(filepath.Join(made.path, "litter"), 0o777)); err != nil {
		t.Fatal(err)
	}
	wantContent(t, s, "key", "whole", new(atomic.Int32))
}

func TestPruneKeepsWhatIsInUse(t *testing.T) {
	s := store{t.TempDir()}
	var calls atomic.Int32
	longAgo := time.Now().Add(-2 * keepUnused)
	for _, key := range []string{"used", "unused"} {
		if err := os.Chtimes(wantContent(t, s, key, key, &calls).path, longAgo, longAgo); err != nil {
			t.Fatal(err)
		}
	}
	s.find("used")
	s.prune()
	for key, want := range map[string]bool{"used": true, "unused": false} {
		if _, kept := s.find(key); kept != want {
			t.Errorf("%s kept: %t", key, kept)
		}
	}
}

func TestAGoWithoutTheInternalsGetsNoHook(t *testing.T) {
	if got, ok := findHook(t.TempDir()); ok || got != (hook{}) {
		t.Errorf("findHook = %v, %t", got, ok)
	}
}
