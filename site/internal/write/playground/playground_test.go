package playground_test

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/boardbook/site/internal/browsertest"
	"example.com/boardbook/site/internal/run/toolchain"
	"example.com/boardbook/site/internal/write/playground"
)

// userCache returns the cache that builds use by default, where the compiler is packed already.
func userCache(t testing.TB) string {
	t.Helper()
	dir, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "boardbook")
}

// bundleOf builds the playground of a book, and returns its files by the part
// of their names that precedes the hash.
func bundleOf(t *testing.T, book, cache string, imports ...string) (map[string]playground.File, []string) {
	t.Helper()
	ws, err := toolchain.Open(t.Context(), toolchain.Config{Book: book, Cache: cache})
	if err != nil {
		t.Fatal(err)
	}
	bundle, err := playground.Build(t.Context(), ws, cache, imports)
	if err != nil {
		t.Fatal(err)
	}
	if last := bundle.Files[len(bundle.Files)-1]; last.Path != playground.ManifestPath {
		t.Errorf("the last file is %s, not the manifest", last.Path)
	}
	files := map[string]playground.File{}
	for _, file := range bundle.Files {
		name, _, _ := strings.Cut(path.Base(file.Path), "-")
		files[name] = file
	}
	return files, bundle.Warnings
}

func packagesIn(t *testing.T, file playground.File) []string {
	t.Helper()
	packed, err := os.Open(file.Source)
	if err != nil {
		t.Fatal(err)
	}
	defer packed.Close()
	pack, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	var index []struct{ Path string }
	if err := json.NewDecoder(bufio.NewReader(pack)).Decode(&index); err != nil {
		t.Fatal(err)
	}
	var paths []string
	for _, item := range index {
		paths = append(paths, item.Path)
	}
	return paths
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestBuildShipsTheToolchain(t *testing.T) {
	files, warnings := bundleOf(t, "", userCache(t))
	if len(warnings) > 0 {
		t.Errorf("warnings: %q", warnings)
	}
	var total int64
	for _, name := range slices.Sorted(maps.Keys(files)) {
		total += files[name].Size
		t.Logf("%9d %s", files[name].Size, files[name].Path)
	}
	if total > 22e6 {
		t.Errorf("the files have %d bytes, more than 22 MB", total)
	}
	for name, want := range map[string][]string{
		"std":    {"fmt", "math/big", "sync", "context", "runtime"},
		"solver": {"example.com/boardbook/solver/show", "example.com/boardbook/site/internal/cell/trace/probe"},
	} {
		shipped := packagesIn(t, files[name])
		for _, path := range want {
			if !slices.Contains(shipped, path) {
				t.Errorf("%s lacks %s", name, path)
			}
		}
	}
	licences := contentOf(t, files["LICENSES.txt"].Source)
	for _, want := range []string{"The Go Authors", "MIT License"} {
		if !strings.Contains(licences, want) {
			t.Errorf("the licences lack %q", want)
		}
	}
}

func TestBuildShipsTheBooksPackagesApart(t *testing.T) {
	book := browsertest.Write(t, map[string][]byte{
		"go.mod":       []byte("module example.org/mazes\n\ngo 1.26\n"),
		"LICENSE":      []byte("Mazes may be copied freely."),
		"maze/maze.go": []byte("package maze\n\nimport \"hash/adler32\"\n\nvar Seed = adler32.Checksum(nil)\n"),
		"unix/unix.go": []byte("//go:build unix\n\npackage unix\n"),
	})
	imports := []string{"example.org/mazes/maze", "example.org/mazes/unix", "fmt"}
	before, warnings := bundleOf(t, book, userCache(t), imports...)
	if got, want := packagesIn(t, before["book"]), []string{"example.org/mazes/maze", "hash", "hash/adler32"}; !slices.Equal(got, want) {
		t.Errorf("the book's file holds %q, want %q", got, want)
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "example.org/mazes/unix cannot run in the browser") {
		t.Errorf("warnings: %q", warnings)
	}
	if !strings.Contains(contentOf(t, before["LICENSES.txt"].Source), "Mazes may be copied freely.") {
		t.Error("the book's licence is missing")
	}

	if err := os.WriteFile(filepath.Join(book, "maze", "maze.go"), []byte("package maze\n\nvar Seed = 7\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	after, _ := bundleOf(t, book, userCache(t), imports...)
	for name, file := range after {
		want := name == "book" || name == "manifest.json"
		if changed := file != before[name]; changed != want {
			t.Errorf("after an edit to the book's package, %s changed: %t", name, changed)
		}
	}
}

// The copy of the cache has lost or spoilt all but the compiler, which is slow to link.
func TestBuildMendsADamagedCacheWithTheSameBytes(t *testing.T) {
	want, _ := bundleOf(t, "", userCache(t))
	other := filepath.Join(t.TempDir(), "다른 cache")
	dir := filepath.Join(other, filepath.Base(filepath.Dir(want["compile"].Source)))
	if err := os.MkdirAll(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	for name, file := range want {
		content := []byte(contentOf(t, file.Source))
		switch name {
		case "compile":
		case "link":
			continue
		case "std":
			content = content[:len(content)/2]
		default:
			content[len(content)/2]++
		}
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(file.Source)), content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := bundleOf(t, "", other)
	for name, file := range want {
		if got[name].Path != file.Path || contentOf(t, got[name].Source) != contentOf(t, file.Source) {
			t.Errorf("%s differs from one cache to the next", name)
		}
	}
}
