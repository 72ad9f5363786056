package bench

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// A cost is what one run of a program took.
type cost struct {
	time   time.Duration
	cpu    time.Duration
	memory int64 // the peak, in bytes; 0 where it is not known
}

func measure(b *testing.B, dir, program string, args ...string) cost {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), program, args...)
	cmd.Dir = dir
	began := time.Now()
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return cost{time.Since(began), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), peakMemory(cmd.ProcessState)}
}

// A binary is the boardbook command, built from this checkout.
type binary string

func compile(b *testing.B) binary {
	path := filepath.Join(b.TempDir(), "boardbook.exe")
	measure(b, "", "go", "build", "-o", path, "example.com/boardbook/cmd/boardbook")
	return binary(path)
}

func (bin binary) build(b *testing.B, book, cache, out string, flags ...string) cost {
	return measure(b, book, string(bin), append([]string{"build", "--cache", cache, "--out", out}, flags...)...)
}

// buildAfresh builds with an empty cache, into an empty folder.
func (bin binary) buildAfresh(b *testing.B, book string, flags ...string) cost {
	return bin.build(b, book, b.TempDir(), b.TempDir(), flags...)
}

// goRun times "go run" of a one-line program that it has never seen.
func goRun(b *testing.B) time.Duration {
	dir := b.TempDir()
	write(b, filepath.Join(dir, "main.go"), fmt.Sprintf(`package main; import "fmt"; func main() { fmt.Println(%d) }`, fresh()))
	return measure(b, dir, "go", "run", "main.go").time
}

// hugo returns a function that times Hugo's build of so many pages.
func hugo(b *testing.B, pages int) func() time.Duration {
	if _, err := exec.LookPath("hugo"); err != nil {
		b.Skip("the yardstick is Hugo, and hugo is not on PATH")
	}
	dir := hugoSite(b, pages)
	return func() time.Duration {
		out := b.TempDir()
		took := measure(b, dir, "hugo", "--destination", out, "--cacheDir", b.TempDir()).time
		if page, _ := os.ReadFile(filepath.Join(out, "page0", "index.html")); !strings.Contains(string(page), `class="kd"`) {
			b.Fatalf("Hugo wrote no highlighted page: %s", page)
		}
		return took
	}
}

// A server is a running "boardbook serve".
type server struct {
	url      string
	messages *bufio.Scanner
	stop     func()
}

// serve returns once the whole book is built.
func (bin binary) serve(b *testing.B, book string) *server {
	s := bin.start(b, book)
	s.get(b, "downloads/en/page0.zip") // no download is answered before then
	return s
}

// start returns as soon as the server listens. Its cache is empty.
func (bin binary) start(b *testing.B, book string) *server {
	ctx, stop := context.WithCancel(b.Context())
	cmd := exec.CommandContext(ctx, string(bin), "serve", book, "--addr", "127.0.0.1:0", "--cache", b.TempDir(), "--no-playground")
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		b.Fatal(err)
	}
	s := &server{messages: bufio.NewScanner(stderr), stop: sync.OnceFunc(func() {
		if cmd.Process.Signal(os.Interrupt) != nil { // so that it ends its cells too, where the system can
			stop()
		}
		_ = cmd.Wait()
		stop()
	})}
	b.Cleanup(s.stop)
	s.url = s.await(b, `http://\S+`)
	return s
}

func (s *server) await(b *testing.B, pattern string) string {
	wanted := regexp.MustCompile(pattern)
	for s.messages.Scan() {
		if found := wanted.FindString(s.messages.Text()); found != "" {
			return found
		} else if strings.HasPrefix(s.messages.Text(), "lessons/") {
			b.Fatal(s.messages.Text())
		}
	}
	b.Fatal("serve has ended")
	return ""
}

// get waits for a file to be built, and returns it.
func (s *server) get(b *testing.B, path string) string {
	response, err := http.Get(s.url + path)
	if err != nil {
		b.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

// edit times a save of the first lesson, until its page is served with want in it.
func (s *server) edit(b *testing.B, book, text, want string) time.Duration {
	began := time.Now()
	write(b, lessonFile(book, 0), text)
	for {
		s.await(b, "^Rebuilt")
		if strings.Contains(s.get(b, "en/page0.html"), want) {
			return time.Since(began)
		}
	}
}

// compare runs ours and the yardstick in turn, after once each to warm up, and
// reports their medians and the ratio.
func compare(b *testing.B, name string, yardstick, ours func() time.Duration) {
	yardstick()
	ours()
	var theirTimes, ourTimes []time.Duration
	for b.Loop() {
		theirTimes, ourTimes = append(theirTimes, yardstick()), append(ourTimes, ours())
	}
	theirs, our := median(theirTimes).Seconds(), median(ourTimes).Seconds()
	b.ReportMetric(0, "ns/op") // it would add up both sides
	b.ReportMetric(1000*our, "ms")
	b.ReportMetric(1000*theirs, name+"-ms")
	b.ReportMetric(our/theirs, "x-"+name)
}

func median[T ~int64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
