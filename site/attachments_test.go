package site

import (
	"context"
	"crypto/sha256"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/boardbook/site/internal/read/lesson"
)

// bookWithPhotos has one lesson, in each language, that shows a small image and a photo.
func bookWithPhotos(t *testing.T, size int, settings string, languages ...string) Config {
	b := &servedBook{t: t, dir: t.TempDir()}
	b.save("lessons/book.yaml", "title: Photos\n"+settings)
	b.save("lessons/1-a/dot.png", "dot")
	b.save("lessons/1-a/photo.jpg", strings.Repeat("x", size))
	for _, lang := range languages {
		b.save("lessons/1-a/"+lang+".md", "# A\n\nSee ![a view](photo.jpg) and ![a dot](dot.png).\n\n```go {#x}\nprintln(1)\n```\n")
	}
	return Config{Book: b.dir, Out: t.TempDir(), Cache: t.TempDir(), NoPlayground: true}
}

// It is not parallel, since it counts what the whole process allocates.
func TestAPhotoIsNeverInMemory(t *testing.T) {
	const size = 40 << 20
	config := bookWithPhotos(t, size, "ebook: true\n", "en", "ko")
	var report Report
	var before, after runtime.MemStats
	for range 2 { // the second finds the theme bundled
		config.Out = t.TempDir()
		runtime.ReadMemStats(&before)
		var err error
		if report, err = Build(t.Context(), config); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
	}
	if got := after.TotalAlloc - before.TotalAlloc; got >= size {
		t.Errorf("a build with a photo of %d bytes allocated %d", size, got)
	}
	if !strings.Contains(report.Warnings.Error(), "downloads/ko/book.epub is 40.0 MiB") {
		t.Errorf("build warns %q", report.Warnings)
	}
	const warning = "files/a/photo.jpg is 40.0 MiB"
	if _, err := Check(t.Context(), config); !strings.Contains(report.Warnings.Error(), warning) || err == nil || !strings.Contains(err.Error(), warning) {
		t.Errorf("build warns %q, and check gives %v", report.Warnings, err)
	}
}

func TestServeWarnsOfALargeDownload(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := Serve(ctx, bookWithPhotos(t, 26<<20, "ebook: true\n", "en"), "127.0.0.1:0", func(url string, report Report, err error) {
		defer stop()
		for _, name := range []string{"files/a/photo.jpg", "downloads/en/book.epub"} {
			if !strings.Contains(report.Warnings.Error(), name+" is 26.0 MiB") {
				t.Errorf("no word of %s in %q, %v", name, report.Warnings, err)
			}
			response, err := http.Get(url + name)
			if err != nil {
				t.Error(err)
				return
			}
			if size, err := io.Copy(io.Discard, response.Body); size < 26<<20 || err != nil {
				t.Errorf("%s came as %d bytes, %v", name, size, err)
			}
			response.Body.Close()
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestADownloadedNotebookLeavesOutAPhoto(t *testing.T) {
	t.Parallel()
	for settings, want := range map[string]string{
		"":                            "a view (This picture is too large",
		"url: https://example.org/\n": "![a view](<https://example.org/files/a/photo.jpg>)",
	} {
		config := bookWithPhotos(t, 3<<20, settings, "en")
		if _, err := Build(t.Context(), config); err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(filepath.Join(config.Out, "downloads", "en", "a.ipynb"))
		if len(got) > 1<<20 || !strings.Contains(string(got), want) || !strings.Contains(string(got), `"image/png": "ZG90"`) {
			t.Errorf("want %q and the small image in %.3000s", want, got)
		}
	}
}

func TestOnlyChangedAttachmentsAreReadAgain(t *testing.T) {
	old := time.Now().Add(-time.Hour)
	folder := fstest.MapFS{"still": {ModTime: old}, "saved": {ModTime: old}, "fresh": {ModTime: time.Now().Add(time.Hour)}}
	var files []lesson.File
	for name := range folder {
		files = append(files, lesson.File{Path: name, Source: name})
	}
	var got attachments
	for _, content := range []string{"one", "two"} {
		for _, file := range folder {
			file.Data = []byte(content)
		}
		folder["saved"].ModTime = folder["saved"].ModTime.Add(time.Second)
		var err error
		if got, err = got.measure(folder, files); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"still": "one", "saved": "two", "fresh": "two"} {
		if got[name].Sum() != sha256.Sum256([]byte(want)) {
			t.Errorf("%s has not the hash of %q", name, want)
		}
	}
}
