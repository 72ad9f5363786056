package preview

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte("text"), 0o666))
}

func watcher(t *testing.T) *Watcher {
	w, err := NewWatcher(func(path string) bool { return filepath.Base(path) == "ignored.md" })
	must(t, err)
	t.Cleanup(func() { w.Close() })
	return w
}

// wantChanges waits for the reports that should come, and then for a while for
// one that should not.
func wantChanges(t *testing.T, w *Watcher, want int) {
	t.Helper()
	for range want {
		select {
		case <-w.Changes:
		case <-time.After(time.Minute):
			t.Fatal("no change was reported")
		}
	}
	select {
	case <-w.Changes:
		t.Errorf("more than %d changes were reported", want)
	case <-time.After(2 * unsettled):
	}
}

func TestOneSaveIsOneChange(t *testing.T) {
	for name, c := range map[string]struct {
		save func(t *testing.T, file string)
		want int
	}{
		"in place": {write, 1},
		"by rename": {func(t *testing.T, file string) {
			write(t, file+".a1b2")
			time.Sleep(2 * settled)
			must(t, os.Rename(file+".a1b2", file))
		}, 1},
		"with a backup": {func(t *testing.T, file string) {
			must(t, os.Rename(file, file+"~"))
			time.Sleep(2 * settled)
			write(t, file)
			must(t, os.Remove(file+"~"))
		}, 1},
		"deleted":  {func(t *testing.T, file string) { must(t, os.Remove(file)) }, 1},
		"an image": {func(t *testing.T, file string) { write(t, file+".png") }, 1},
		"ignored":  {func(t *testing.T, file string) { write(t, filepath.Join(filepath.Dir(file), "ignored.md")) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, w := t.TempDir(), watcher(t)
			write(t, filepath.Join(dir, "ko.md"))
			must(t, w.Watch([]string{dir, filepath.Join(dir, "missing")}, time.Time{}))
			c.save(t, filepath.Join(dir, "ko.md"))
			wantChanges(t, w, c.want)
		})
	}
}

func TestAChangeJustBeforeWatchingCounts(t *testing.T) {
	t.Parallel()
	dir, w := t.TempDir(), watcher(t)
	write(t, filepath.Join(dir, "a.go"))
	since := time.Now().Add(-time.Hour)
	must(t, w.Watch([]string{dir}, since))
	wantChanges(t, w, 1)
	must(t, w.Watch([]string{dir}, since))
	wantChanges(t, w, 0)
}

func TestARenamedFolderIsStillWatched(t *testing.T) {
	t.Parallel()
	root, w := t.TempDir(), watcher(t)
	watchAll := func() { must(t, w.Watch(Tree(root, func(string) bool { return false }), time.Time{})) }
	write(t, filepath.Join(root, "01-a", "img", "a.png"))
	watchAll()
	must(t, os.Rename(filepath.Join(root, "01-a"), filepath.Join(root, "02-a")))
	wantChanges(t, w, 1)
	watchAll()
	write(t, filepath.Join(root, "02-a", "img", "a.png"))
	wantChanges(t, w, 1)
}

func TestTree(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	for _, name := range []string{"book/a/b/x.md", "book/public/x", "shared/x.md"} {
		write(t, filepath.Join(root, name))
	}
	if err := os.Symlink(filepath.Join(root, "shared/x.md"), filepath.Join(root, "book/a/x.md")); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	must(t, os.Symlink(filepath.Join(root, "book/a"), filepath.Join(root, "book/a/loop")))

	var got []string
	for _, dir := range Tree(filepath.Join(root, "book"), func(dir string) bool { return filepath.Base(dir) == "public" }) {
		name, _ := filepath.Rel(root, dir)
		got = append(got, filepath.ToSlash(name))
	}
	slices.Sort(got)
	if want := []string{"book", "book/a", "book/a/b", "shared"}; !slices.Equal(slices.Compact(got), want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyAFolderOrALinkReshapes(t *testing.T) {
	dir, w := t.TempDir(), watcher(t)
	must(t, w.Watch([]string{dir}, time.Time{}))
	if !w.Reshaped() {
		t.Error("a new watcher has no folders to look for")
	}
	for _, c := range []struct {
		name   string
		change func(path string) error
		want   bool
	}{
		{"folder", func(path string) error { return os.Mkdir(path, 0o777) }, true},
		{"en.md", func(path string) error { return os.WriteFile(path, []byte("text"), 0o666) }, false},
		{"ko.md", func(path string) error { return os.Symlink("en.md", path) }, true},
	} {
		must(t, c.change(filepath.Join(dir, c.name)))
		wantChanges(t, w, 1)
		if got := w.Reshaped(); got != c.want {
			t.Errorf("after making %s, Reshaped is %v", c.name, got)
		}
	}
}
