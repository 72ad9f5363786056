package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"
)

// These tests do to the real command what happens to it by accident. Package
// publish has the exhaustive versions, which stop at every single step.

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A testBook has many pages and one cell, all of which name the edition.
type testBook struct {
	t          *testing.T
	dir, cache string
}

func newBook(t *testing.T, edition int) testBook {
	b := testBook{t, t.TempDir(), t.TempDir()}
	for page := range 40 {
		text := fmt.Sprintf("# Page %d\n\nEdition %d.\n", page, edition)
		if page == 0 {
			text += fmt.Sprintf("\n```go {#answer}\nprintln(6 * 7 * %d)\n```\n", edition)
		}
		dir := filepath.Join(b.dir, "lessons", fmt.Sprintf("%02d-page%d", page, page))
		must(t, os.MkdirAll(dir, 0o777))
		must(t, os.WriteFile(filepath.Join(dir, "en.md"), []byte(text), 0o666))
	}
	return b
}

func (b testBook) command(out string) *exec.Cmd {
	return exec.CommandContext(b.t.Context(), "boardbook", "build", b.dir, "--no-playground", "--cache", b.cache, "--out", out)
}

// build returns the site, once it is written into out.
func (b testBook) build(out string) map[string]string {
	b.t.Helper()
	if messages, err := b.command(out).CombinedOutput(); err != nil {
		b.t.Fatalf("%v\n%s", err, messages)
	}
	return readTree(b.t, out)
}

func readTree(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func TestAccidents(t *testing.T) {
	t.Parallel()
	one, two := newBook(t, 1), newBook(t, 2)
	first, second := one.build(t.TempDir()), two.build(t.TempDir())
	if !strings.Contains(second["en/page0.html"], ">84<") {
		t.Fatal("the cell's output is not on its page")
	}
	out := t.TempDir()
	nextBuildIsRight := func(t *testing.T) {
		if !maps.Equal(one.build(out), first) {
			t.Fatal("the next build is not the same as a clean one")
		}
	}
	nextBuildIsRight(t)

	t.Run("a kill while writing", func(t *testing.T) {
		for delay := time.Duration(0); delay < 10*time.Millisecond; delay = 2*delay + time.Millisecond/2 {
			cmd := two.command(out)
			must(t, cmd.Start())
			ended := make(chan struct{}, 1)
			go func() {
				_ = cmd.Wait() // killed or finished, either will do
				ended <- struct{}{}
			}()
			for len(ended) == 0 {
				if _, err := os.Stat(filepath.Join(out, ".boardbook", "staging")); err == nil {
					break
				}
				time.Sleep(100 * time.Microsecond)
			}
			time.Sleep(delay)
			_ = cmd.Process.Kill() // it may have finished
			<-ended
			for name, text := range readTree(t, out) {
				if !strings.HasPrefix(name, ".boardbook/") && (text == "" || text != first[name] && text != second[name]) {
					t.Errorf("%s is neither old nor new", name)
				}
			}
			nextBuildIsRight(t)
		}
	})

	t.Run("a kill while running cells", func(t *testing.T) {
		for _, delay := range []time.Duration{30, 100, 300} {
			fresh := testBook{t, two.dir, t.TempDir()}
			cmd := fresh.command(out)
			must(t, cmd.Start())
			time.Sleep(delay * time.Millisecond)
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
			if !maps.Equal(fresh.build(out), second) {
				t.Errorf("after %d ms, the next build is wrong", delay)
			}
		}
		nextBuildIsRight(t)
	})

	t.Run("no room for a page", func(t *testing.T) {
		if runtime.GOOS == "windows" {
			t.Skip("there is no limit on the size of a file to stand for a full disk")
		}
		limited := exec.Command("sh", append([]string{"-c", `ulimit -f 4 && exec "$@"`, "sh"}, two.command(out).Args...)...)
		messages, _ := limited.CombinedOutput()
		if limited.ProcessState.ExitCode() != exitFault || !strings.Contains(string(messages), "cannot write the site") {
			t.Errorf("%v: %s", limited.ProcessState, messages)
		}
		if !maps.Equal(readTree(t, out), first) {
			t.Error("the last good site has changed")
		}
		nextBuildIsRight(t)
	})

	t.Run("two builds at once", func(t *testing.T) {
		cache := t.TempDir()
		a, b := testBook{t, one.dir, cache}.command(out), testBook{t, two.dir, cache}.command(out)
		must(t, a.Start())
		must(t, errors.Join(b.Run(), a.Wait()))
		if got := readTree(t, out); !maps.Equal(got, first) && !maps.Equal(got, second) {
			t.Error("the site mixes the two builds")
		}
		nextBuildIsRight(t)
	})

	t.Run("a damaged cache", func(t *testing.T) {
		for _, damage := range []func(text string) string{
			func(text string) string { return strings.ReplaceAll(text, "42", "43") },
			func(text string) string { return text[:len(text)/2] },
		} {
			for name, text := range readTree(t, one.cache) {
				must(t, os.WriteFile(filepath.Join(one.cache, name), []byte(damage(text)), 0o666))
			}
			nextBuildIsRight(t)
		}
		must(t, os.RemoveAll(one.cache))
		nextBuildIsRight(t)
	})
}

// start starts the command, and returns the first match of pattern in its messages.
func start(t *testing.T, pattern string, args ...string) (cmd *exec.Cmd, match string, rest io.Reader) {
	cmd = exec.CommandContext(t.Context(), "boardbook", args...)
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	messages := bufio.NewReader(stderr)
	for match == "" {
		line, err := messages.ReadString('\n')
		must(t, err)
		match = regexp.MustCompile(pattern).FindString(line)
	}
	return cmd, match, messages
}

func interrupt(t *testing.T, cmd *exec.Cmd, rest io.Reader, wantStatus int, wantLast string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Ctrl-C cannot be sent to a single process")
	}
	must(t, cmd.Process.Signal(os.Interrupt))
	messages, _ := io.ReadAll(rest)
	_ = cmd.Wait()
	if cmd.ProcessState.ExitCode() != wantStatus || !strings.HasSuffix(string(messages), wantLast) {
		t.Errorf("%v: %s", cmd.ProcessState, messages)
	}
}

func TestHopelessSearchesWarnAndStop(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"bishops 8 20 --method direct", "bishops 12 30 --method cps", "queens 24 --count", "queens 60 --all"} {
		t.Run(args, func(t *testing.T) {
			cmd, _, rest := start(t, "warning: ", strings.Fields("solve "+args)...)
			interrupt(t, cmd, rest, exitInterrupted, "Interrupted.\n")
		})
	}
}

func TestServeCommand(t *testing.T) {
	t.Parallel()
	book := newBook(t, 1)
	args := []string{"serve", book.dir, "--no-playground", "--cache", book.cache, "--addr"}
	cmd, url, rest := start(t, `http://\S+`, append(args, "127.0.0.1:0")...)
	response, err := http.Get(url + "en/page0.html")
	must(t, err)
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), ">42<") {
		t.Errorf("got %s", page)
	}

	second := exec.Command("boardbook", append(args, response.Request.URL.Host)...)
	messages, _ := second.CombinedOutput()
	if second.ProcessState.ExitCode() != exitFault || !regexp.MustCompile(`^boardbook: port \d+ is already in use.*\n$`).Match(messages) {
		t.Errorf("on a busy port: %v: %s", second.ProcessState, messages)
	}
	interrupt(t, cmd, rest, exitDone, "")
}
