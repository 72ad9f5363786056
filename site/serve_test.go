package site

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/boardbook/site/internal/preview"
	"example.com/boardbook/site/internal/publish"
	"example.com/boardbook/site/internal/write/playground"
)

// A servedBook is a book in a temporary folder, with Serve running on it.
type servedBook struct {
	t      *testing.T
	dir    string
	cache  string
	url    string
	builds chan error
}

func serveBook(t *testing.T, files map[string]string) *servedBook {
	b := &servedBook{t: t, dir: filepath.Join(t.TempDir(), "내 책"), cache: t.TempDir(), builds: make(chan error, 100)}
	for name, text := range files {
		b.save(name, text)
	}
	urls, ended := make(chan string), make(chan error, 1)
	config := Config{Book: b.dir, Cache: b.cache, NoPlayground: true, Listening: func(url string) { urls <- url }}
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		ended <- Serve(ctx, config, "127.0.0.1:0", func(url string, _ Report, err error) {
			if !strings.HasPrefix(url, "http://127.0.0.1:") {
				t.Errorf("the site is at %q", url)
			}
			b.builds <- err
		})
	}()
	select {
	case b.url = <-urls:
	case err := <-ended:
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Errorf("Serve ended with %v", err)
		}
	})
	return b
}

// save writes a file as careful editors do: aside, and then by renaming it.
func (b *servedBook) save(name, text string) {
	path := filepath.Join(b.dir, name)
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = publish.Replace(path, []byte(text))
	}
	if err != nil {
		b.t.Fatal(err)
	}
}

// built waits for the next build, which must fail with that text, or for ""
// succeed.
func (b *servedBook) built(fault string) {
	b.t.Helper()
	select {
	case err := <-b.builds:
		if (err == nil) != (fault == "") || err != nil && !strings.Contains(err.Error(), fault) {
			b.t.Fatalf("the build gave %v, want %q", err, fault)
		}
	case <-time.After(3 * time.Minute):
		b.t.Fatal("nothing was built")
	}
}

func (b *servedBook) has(path string, status int, text string) {
	b.t.Helper()
	response, err := http.Get(b.url + path)
	if err != nil {
		b.t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); response.StatusCode != status || !strings.Contains(string(body), text) {
		b.t.Errorf("%s: got status %d, want %d and %q", path, response.StatusCode, status, text)
	}
}

func TestServeFollowsTheLessons(t *testing.T) {
	t.Parallel()
	b := serveBook(t, map[string]string{"lessons/1-a/en.md": "# A\n\n```go {#x colour=red}\n```\n", "secret.txt": "mine"})
	b.built("lessons/1-a/en.md:3: ")
	b.has("en/a.html", 500, "lessons/1-a/en.md:3")

	b.save("lessons/1-a/img/dot.svg", "<svg>one</svg>")
	b.save("lessons/1-a/en.md", "# A\n\nFixed. ![A dot](img/dot.svg)\n")
	b.built("")
	b.has("en/a.html", 200, "Fixed.")
	b.has("secret.txt", 404, "<html")
	b.has("lessons/1-a/en.md", 404, "<html")

	b.save("lessons/1-a/img/dot.svg", "<svg>two</svg>")
	b.built("")
	b.has("files/a/img/dot.svg", 200, "two")

	b.save("lessons/book.yaml", "title: Named at last\n")
	b.built("")
	b.has("en/a.html", 200, "Named at last")

	b.save("lessons/2-b/en.md", "# B\n")
	b.built("")
	b.save("lessons/2-b/en.md", "# B\n\nIn a new folder.\n")
	b.built("")
	b.has("en/b.html", 200, "In a new folder.")

	if err := os.Rename(filepath.Join(b.dir, "lessons/2-b"), filepath.Join(b.dir, "attic")); err != nil {
		t.Fatal(err)
	}
	b.built("")
	b.has("en/b.html", 404, "<html")

	if _, err := os.Stat(filepath.Join(b.dir, "public")); err == nil {
		t.Error("Serve wrote in the book")
	}
}

func TestServeFollowsThePackages(t *testing.T) {
	t.Parallel()
	const cell = "# A\n\n```go {#x timeout=\"1h\"}\nimport \"example.com/mine/deep/word\"\n\nprintln(word.Word)\n"
	b := serveBook(t, map[string]string{
		"go.mod":            "module example.com/mine\n\ngo 1.26.0\n",
		"deep/readme.txt":   "",
		"lessons/1-a/en.md": cell + "```\n",
	})
	b.built("no package example.com/mine/deep/word")

	b.save("deep/word/word.go", "package word\n\nconst Word = `first` + `ly`\n")
	b.built("")
	b.has("en/a.html", 200, "firstly")
	b.has("downloads/en/a.ipynb", 200, "firstly")
	b.has("downloads/en/a.zip", 200, "go.mod")

	b.save("deep/word/word.go", "package word\n\nconst Word = nothing\n")
	b.built("undefined: nothing")
	b.has("en/a.html", 200, "firstly")

	b.save("deep/word/word.go", "package word\n\nconst Word = `second` + `ly`\n")
	b.built("")
	b.has("en/a.html", 200, "secondly")

	// The cure for an endless loop does not wait for its time limit.
	started := filepath.Join(t.TempDir(), "started")
	b.save("lessons/1-a/en.md", "# A\n\n```go {#x timeout=\"1h\"}\nimport \"os\"\nimport \"time\"\n\n"+
		"os.WriteFile(`"+started+"`, nil, 0o666)\ntime.Sleep(time.Hour)\n```\n")
	for _, err := os.Stat(started); err != nil && len(b.builds) == 0; _, err = os.Stat(started) {
		time.Sleep(10 * time.Millisecond)
	}
	b.save("lessons/1-a/en.md", cell+"```\n\nCured.\n")
	b.built("")
	b.has("en/a.html", 200, "Cured.")
}

func TestServeFollowsAnEmbeddedFile(t *testing.T) {
	t.Parallel()
	b := serveBook(t, map[string]string{
		"go.mod":            "module example.com/mine\n\ngo 1.26.0\n",
		"mine.go":           "package mine\n\nimport _ \"embed\"\n\n//go:embed word.txt\nvar Word string\n",
		"word.txt":          "firstly",
		"lessons/1-a/en.md": "# A\n\n```go {#x}\nimport \"example.com/mine\"\n\nprintln(mine.Word)\n```\n",
	})
	b.built("")
	b.save("word.txt", "secondly")
	b.built("")
	b.has("en/a.html", 200, "secondly")

	if err := os.Remove(filepath.Join(b.dir, "word.txt")); err != nil {
		t.Fatal(err)
	}
	b.built("word.txt")
	b.save("word.txt", "thirdly")
	b.built("")
	b.has("en/a.html", 200, "thirdly")
}

func TestPlaygroundIsPreparedAtFirstAndThenOnDemand(t *testing.T) {
	began, finish := make(chan string, 10), make(chan error)
	live := &livePlayground{prepare: func(imports []string) (publish.Files, error) {
		began <- imports[0]
		return publish.Files{playground.ManifestPath: []byte(imports[0])}, <-finish
	}}
	want := func(text string, wantErr error) {
		t.Helper()
		if got, err := live.file(playground.ManifestPath); string(got) != text || !errors.Is(err, wantErr) {
			t.Fatalf("got %q, %v; want %q, %v", got, err, text, wantErr)
		}
	}
	end := func(err error) {
		finish <- err
		live.running.Wait()
	}

	live.update([]string{"fmt"})
	<-began
	want("", preview.ErrNotReady)
	end(nil)
	want("fmt", nil)

	live.update([]string{"os"})
	live.update([]string{"math/big"})
	want("", preview.ErrNotReady)
	if got := <-began; got != "math/big" {
		t.Errorf("it was prepared for %s, though no page asked", got)
	}
	end(io.ErrShortWrite)
	want("", io.ErrShortWrite)
	want("", preview.ErrNotReady)
	end(nil)
	want("math/big", nil)
}
