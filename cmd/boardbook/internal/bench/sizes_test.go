package bench

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Target: at most 0.25 x-cold-build.
func BenchmarkFirstPages(b *testing.B) {
	bin := compile(b)
	book, err := filepath.Abs("../../../..") // this repository's own
	if err != nil {
		b.Fatal(err)
	}
	compare(b, "cold-build", func() time.Duration { return bin.buildAfresh(b, book, "--no-playground").time }, func() time.Duration {
		began := time.Now()
		server := bin.start(b, book)
		defer server.stop()
		for _, path := range []string{"en/index.html", "en/start.html"} {
			if page := server.get(b, path); !strings.Contains(page, `class="dg`) {
				b.Fatalf("%s has no picture from a cell: %.500s", path, page)
			}
		}
		return time.Since(began)
	})
}

// Target: at most 3.3 x-300-values, in CPU time.
func BenchmarkInlineValues(b *testing.B) {
	bin := compile(b)
	build := func(values int) func() time.Duration {
		book, cache, out := b.TempDir(), b.TempDir(), b.TempDir()
		var text strings.Builder
		for i := range values {
			fmt.Fprintf(&text, "It is `{go} n*%d`.\n\n", i)
		}
		write(b, lessonFile(book, 0), "# Values\n\n```go {#c}\nn := 2\nprintln(n)\n```\n\n"+text.String())
		return func() time.Duration { return bin.build(b, book, cache, out, "--no-playground").cpu }
	}
	compare(b, "300-values", build(300), build(1000))
}

// Target: under 2 x-photos, in peak memory.
func BenchmarkPhotos(b *testing.B) {
	const total = 100_000_000
	bin := compile(b)
	for _, album := range []struct {
		name            string
		photos, lessons int
	}{{"large", 20, 1}, {"spread", 200, 50}} { // the small ones all fit in their lessons' notebooks
		for _, languages := range [][]string{{"en"}, {"en", "ko", "fr", "de"}} {
			b.Run(fmt.Sprint(album.name, "/", len(languages), "-languages"), func(b *testing.B) {
				book, cache, out := b.TempDir(), b.TempDir(), b.TempDir()
				write(b, filepath.Join(book, "lessons", "book.yaml"), "title: Photos\nebook: true\n")
				photo := make([]byte, total/album.photos)
				for lesson := range album.lessons {
					dir, text := filepath.Dir(lessonFile(book, lesson)), "# Photos\n\n```go {#c}\nprintln(1)\n```\n"
					for i := range album.photos / album.lessons {
						rand.Read(photo)
						write(b, filepath.Join(dir, fmt.Sprint(i, ".jpg")), string(photo))
						text += fmt.Sprintf("\n![Photo %d](%[1]d.jpg)\n", i)
					}
					for _, lang := range languages {
						write(b, filepath.Join(dir, lang+".md"), text)
					}
				}
				var peak int64
				for b.Loop() { // the later builds find the photos in place
					peak = max(peak, bin.build(b, book, cache, out, "--no-playground").memory)
				}
				if info, err := os.Stat(filepath.Join(out, "downloads", "en", "book.epub")); err != nil || info.Size() < total {
					b.Fatalf("the e-book lacks the photos: %v", err)
				}
				b.ReportMetric(float64(peak)/total, "x-photos")
			})
		}
	}
}
