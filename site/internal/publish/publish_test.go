package publish

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/boardbook/site/internal/stream"
)

// A tree is a folder's files as text, which prints better than bytes.
type tree map[string]string

func (tr tree) files() Files {
	files := Files{}
	for name, text := range tr {
		files[name] = []byte(text)
	}
	return files
}

func put(t *testing.T, dir string, tr tree) {
	t.Helper()
	for name, text := range tr {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
}

// read returns all that is in dir. An empty folder is listed with a slash.
func read(t *testing.T, dir string) tree {
	t.Helper()
	tr := tree{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir():
			if entries, _ := os.ReadDir(filepath.Join(dir, name)); len(entries) == 0 {
				tr[name+"/"] = ""
			}
		case entry.Type().IsRegular():
			data, err := os.ReadFile(filepath.Join(dir, name))
			tr[name] = string(data)
			return err
		}
		return nil
	}))
	return tr
}

// visible is read without the state folder.
func visible(t *testing.T, dir string) tree {
	t.Helper()
	tr := read(t, dir)
	maps.DeleteFunc(tr, func(name, _ string) bool { return strings.HasPrefix(name, StateDir+"/") })
	return tr
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func publish(t *testing.T, dir string, tr tree) Summary {
	t.Helper()
	summary, err := Site(t.Context(), dir, tr.files(), nil)
	must(t, err)
	return summary
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func symlink(t *testing.T, to, link string) {
	t.Helper()
	if err := os.Symlink(to, link); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
}

var (
	first  = tree{"index.html": "one", "ko/퀸.html": "old", "old/deep/gone.html": "gone", "assets/a-1.js": "a1", "trade": "file"}
	second = tree{"index.html": "one", "ko/퀸.html": "new", "en/added.html": "added", "assets/a-2.js": "a2", "trade/inner": "folder"}
)

func TestSiteFollowsTheFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not yet", "public")
	equal(t, publish(t, dir, first), Summary{Written: 5})
	equal(t, visible(t, dir), first)
	equal(t, publish(t, dir, second), Summary{Written: 4, Removed: 3})
	equal(t, visible(t, dir), second)

	publish(t, dir, first)
	fresh := t.TempDir()
	publish(t, fresh, first)
	equal(t, read(t, dir), read(t, fresh))
}

func TestUnchangedFilesAreNotTouched(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, first)
	long := time.Unix(1e9, 0)
	for name := range read(t, dir) {
		must(t, os.Chtimes(filepath.Join(dir, name), long, long))
	}
	equal(t, publish(t, dir, first), Summary{})
	for name := range read(t, dir) {
		if info, _ := os.Stat(filepath.Join(dir, name)); !info.ModTime().Equal(long) {
			t.Errorf("%s was written again", name)
		}
	}
}

func TestOtherFilesStay(t *testing.T) {
	dir := t.TempDir()
	theirs := tree{"CNAME": "example.com", "old/deep/notes.txt": "notes", "index.html": first["index.html"]}
	put(t, dir, theirs)
	publish(t, dir, first)
	publish(t, dir, tree{})
	equal(t, visible(t, dir), theirs)
}

func TestConflictsChangeNothing(t *testing.T) {
	for name, c := range map[string]struct {
		theirs           tree
		foreign, changed []string
	}{
		"a file":            {theirs: tree{"en/added.html": "mine"}, foreign: []string{"en/added.html"}},
		"an empty file":     {theirs: tree{"en/added.html": ""}, foreign: []string{"en/added.html"}},
		"a folder":          {theirs: tree{"en/added.html/x": "mine"}, foreign: []string{"en/added.html"}},
		"a file for folder": {theirs: tree{"en": "mine"}, foreign: []string{"en"}},
		"an edited page":    {theirs: tree{"ko/퀸.html": "odd"}, changed: []string{"ko/퀸.html"}},
		"an edited stale":   {theirs: tree{"trade": "mine"}, foreign: []string{"trade"}},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			publish(t, dir, first)
			put(t, dir, c.theirs)
			before := read(t, dir)
			_, err := Site(t.Context(), dir, second.files(), nil)
			equal[error](t, err, &ConflictError{Dir: dir, Foreign: c.foreign, Changed: c.changed})
			equal(t, read(t, dir), before)
		})
	}
}

func TestAnEditedStalePageIsKept(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, first)
	put(t, dir, tree{"old/deep/gone.html": "edited"})
	equal(t, publish(t, dir, second).Kept, []string{"old/deep/gone.html"})
	equal(t, publish(t, dir, tree{}).Kept, nil)
	equal(t, visible(t, dir), tree{"old/deep/gone.html": "edited"})
}

func TestMissingAndEmptiedPagesComeBack(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, first)
	put(t, dir, tree{"index.html": ""})
	must(t, os.RemoveAll(filepath.Join(dir, "ko")))
	publish(t, dir, first)
	equal(t, visible(t, dir), first)
}

func TestLinksAreNotFollowed(t *testing.T) {
	for _, link := range []string{"ko", "ko/퀸.html", "old", StateDir} {
		t.Run(link, func(t *testing.T) {
			dir, elsewhere := t.TempDir(), t.TempDir()
			publish(t, dir, first)
			must(t, os.Rename(filepath.Join(dir, link), filepath.Join(elsewhere, "moved")))
			symlink(t, filepath.Join(elsewhere, "moved"), filepath.Join(dir, link))
			before := read(t, elsewhere)

			_, err := Site(t.Context(), dir, second.files(), nil)
			if link == "old" { // stale, so in nobody's way
				must(t, err)
			} else {
				equal[error](t, err, &ConflictError{Dir: dir, Foreign: []string{link}})
			}
			equal(t, read(t, elsewhere), before)
			if _, err := os.Readlink(filepath.Join(dir, link)); err != nil {
				t.Errorf("the link is gone: %v", err)
			}
		})
	}
}

func TestDamagedManifest(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "public")
	publish(t, dir, first)
	put(t, parent, tree{"outside": "x"})
	damaged := read(t, dir)[manifestName] + "\x00\xff\nhalf a li\n" + digest(stream.Of([]byte("x"))) + ` "../outside"` + "\n"
	put(t, dir, tree{manifestName: strings.ReplaceAll(damaged, "\n", "\r\n")})
	publish(t, dir, second)
	equal(t, visible(t, dir), second)
	equal(t, read(t, parent)["outside"], "x")

	put(t, dir, tree{manifestName: "boardbook manifest 2\n"})
	if _, err := Site(t.Context(), dir, first.files(), nil); err == nil || !strings.Contains(err.Error(), "newer boardbook") {
		t.Errorf("a newer manifest gave %v", err)
	}
}

func TestNamesStayInside(t *testing.T) {
	for _, name := range []string{"../x", "/x", "", ".", "a//b", StateDir + "/manifest"} {
		dir := t.TempDir()
		if _, err := Site(t.Context(), dir, Files{name: nil}, nil); err == nil {
			t.Errorf("Site took %q", name)
		}
		if err := Create(dir, Files{name: nil}); err == nil {
			t.Errorf("Create took %q", name)
		}
	}
}

func TestBuildsTakeTurns(t *testing.T) {
	dir := t.TempDir()
	var sites []tree
	var group sync.WaitGroup
	for i := range 6 {
		site := tree{fmt.Sprint("only", i): "x"}
		for page := range 40 {
			site[fmt.Sprint("pages/", page)] = fmt.Sprint("build ", i)
		}
		sites = append(sites, site)
		group.Go(func() {
			if _, err := Site(t.Context(), dir, site.files(), nil); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	got := visible(t, dir)
	if !slices.ContainsFunc(sites, func(site tree) bool { return maps.Equal(site, got) }) {
		t.Errorf("the folder mixes builds: %v", got)
	}
}

func TestCancelledBuildChangesNothing(t *testing.T) {
	dir := t.TempDir()
	publish(t, dir, first)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Site(ctx, dir, second.files(), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	equal(t, visible(t, dir), first)
}

func TestCreate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	must(t, Create(dir, first.files()))
	must(t, Create(dir, first.files()))
	equal(t, read(t, dir), first)

	equal[error](t, Create(dir, second.files()), &ConflictError{Dir: dir, Foreign: []string{"ko/퀸.html", "trade"}})
	equal(t, read(t, dir), first)
}

func TestReplace(t *testing.T) {
	dir := t.TempDir()
	must(t, Replace(filepath.Join(dir, "record"), []byte("one")))
	must(t, Replace(filepath.Join(dir, "record"), []byte("two")))
	equal(t, read(t, dir), tree{"record": "two"})
}
