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

type siteFile struct{ Path, Content string }

// bundleOf builds the playground of a book, and returns its files by the part
// of their names that precedes the hash.
func bundleOf(t *testing.T, book, cache string, imports ...string) (map[string]siteFile, []string) {
	t.Helper()
	ws, err := toolchain.Open(t.Context(), toolchain.Config{Book: book, Cache: cache})
	if err != nil {
		t.Fatal(err)
	}
	bundle, err := playground.Build(t.Context(), ws, cache, imports)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]siteFile{}
	for at, content := range bundle.Files {
		name, _, _ := strings.Cut(path.Base(at), "-")
		files[name] = siteFile{at, string(content)}
	}
	return files, bundle.Warnings
}

func packagesIn(t *testing.T, file siteFile) []string {
	t.Helper()
	pack, err := gzip.NewReader(strings.NewReader(file.Content))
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

type listedFile struct {
	Name string
	Size int64
}

type listing struct {
	Runtime, Helper, Compile, Link listedFile
	Archives                       []listedFile
	First                          []int
	Imports                        map[string][]int
}

func manifestOf(t *testing.T, files map[string]siteFile) (manifest listing) {
	t.Helper()
	if err := json.Unmarshal([]byte(files["manifest.json"].Content), &manifest); err != nil {
		t.Fatal(err)
	}
	return manifest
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
	total := 0
	for _, name := range slices.Sorted(maps.Keys(files)) {
		total += len(files[name].Content)
		t.Logf("%9d %s", len(files[name].Content), files[name].Path)
	}
	if total > 22e6 {
		t.Errorf("the files have %d bytes, more than 22 MB", total)
	}
	manifest := manifestOf(t, files)
	first := manifest.Runtime.Size + manifest.Helper.Size + manifest.Compile.Size + manifest.Link.Size
	for _, place := range manifest.First {
		first += manifest.Archives[place].Size
	}
	t.Logf("%d bytes for the first run, %d in all", first, total)
	if first > 18e6 {
		t.Errorf("the first run fetches %d bytes, more than 18 MB", first)
	}
	equal(t, "the number of files that the manifest lists", 4+len(manifest.Archives), len(files)-2)
	for _, path := range []string{
		"fmt", "math/big", "sync", "context", "runtime",
		"example.com/boardbook/solver/show", "example.com/boardbook/site/internal/cell/trace/probe",
	} {
		needs, listed := manifest.Imports[path]
		var shipped []string
		for _, place := range slices.Concat(manifest.First, needs) {
			name, _, _ := strings.Cut(manifest.Archives[place].Name, "-")
			shipped = append(shipped, packagesIn(t, files[name])...)
		}
		if !listed || !slices.Contains(shipped, path) {
			t.Errorf("an import of %s fetches only %q", path, shipped)
		}
	}
	licences := files["LICENSES.txt"].Content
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
	manifest := manifestOf(t, before)
	var fetched []string
	for _, place := range manifest.Imports["example.org/mazes/maze"] {
		name, _, _ := strings.Cut(manifest.Archives[place].Name, "-")
		fetched = append(fetched, packagesIn(t, before[name])...)
	}
	if want := []string{"example.org/mazes/maze", "hash", "hash/adler32"}; !slices.Equal(fetched, want) {
		t.Errorf("an import of the book's package fetches %q, want %q", fetched, want)
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "example.org/mazes/unix cannot run in the browser") {
		t.Errorf("warnings: %q", warnings)
	}
	if !strings.Contains(before["LICENSES.txt"].Content, "Mazes may be copied freely.") {
		t.Error("the book's licence is missing")
	}

	if err := os.WriteFile(filepath.Join(book, "maze", "maze.go"), []byte("package maze\n\nvar Seed = 7\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	after, _ := bundleOf(t, book, userCache(t), imports...)
	for name, file := range after {
		want := name == "example_org_mazes_maze" || name == "manifest.json"
		if changed := file != before[name]; changed != want {
			t.Errorf("after an edit to the book's package, %s changed: %t", name, changed)
		}
	}
}

func TestTheAuthorsSettingsDoNotReachTheBrowser(t *testing.T) {
	want, _ := bundleOf(t, "", userCache(t))
	t.Setenv("GOEXPERIMENT", "jsonv2,fieldtrack")
	t.Setenv("GOFIPS140", "latest")
	t.Setenv("GOWASM", "satconv")
	got, _ := bundleOf(t, "", userCache(t))
	if !maps.Equal(got, want) {
		t.Error("the files differ")
	}
}

// The copy of the cache has lost or spoilt all but the compiler, which is slow to link.
func TestBuildMendsADamagedCacheWithTheSameBytes(t *testing.T) {
	want, _ := bundleOf(t, "", userCache(t))
	other := filepath.Join(t.TempDir(), "다른 cache")
	dir := filepath.Join(other, "playground-v1")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	kept, _ := filepath.Glob(filepath.Join(userCache(t), "playground-v1", "*-"+strings.Repeat("?", 16)))
	if len(kept) < len(want)-2 {
		t.Fatalf("the cache holds only %q", kept)
	}
	for _, file := range kept {
		content := []byte(contentOf(t, file))
		switch name, _, _ := strings.Cut(filepath.Base(file), "-"); name {
		case "compile":
		case "link":
			continue
		case "fmt":
			content = content[:len(content)/2]
		default:
			content[len(content)/2]++
		}
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(file)), content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := bundleOf(t, "", other)
	for name, file := range want {
		if got[name] != file {
			t.Errorf("%s differs from one cache to the next", name)
		}
	}
}
