// Package toolchain finds the Go toolchain, and sets up a workspace in which
// everything that a cell may import resolves.
package toolchain

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// ErrMissing reports that there is no go command to compile cells with.
var ErrMissing = errors.New("cannot find the go command, which compiles the cells; install Go from https://go.dev/dl/ and put it on PATH")

// Config says where a workspace's parts are.
type Config struct {
	Book  string // the book's folder; empty for the embedded book
	Cache string
}

// A Workspace is a Go toolchain and the modules that cells can import.
type Workspace struct {
	Version  string   // such as "go1.26.8"
	Root     string   // GOROOT
	Embedded string   // the folder that holds the embedded copy of this module
	Modules  []Module // whose packages cells may import, beside the standard library

	dir     string
	env     []string
	flags   []string
	toolDir string
}

// settings are what the compiler and linker must be told, to agree with the go command.
var settings = []string{"GOROOT", "GOEXPERIMENT", "GO386", "GOAMD64", "GOARM", "GOARM64", "GOPPC64", "GORISCV64"}

// Open finds the toolchain and prepares the workspace, repairing whatever is
// damaged in the cache. It changes nothing in the book.
func Open(ctx context.Context, config Config) (*Workspace, error) {
	goCommand, err := exec.LookPath("go")
	if err != nil {
		return nil, ErrMissing
	}
	cache, err := filepath.Abs(config.Cache)
	if err != nil {
		return nil, err
	}
	w := &Workspace{env: append(os.Environ(),
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "CGO_ENABLED=0",
		"GO111MODULE=on", "GOFLAGS=-buildvcs=false", "GOWORK=off")}
	if w.Embedded, err = unpack(cache); err != nil {
		return nil, fmt.Errorf("cannot write to the cache: %w; make room, or choose another folder with --cache", err)
	}
	if err := w.join(config.Book, cache); err != nil {
		return nil, err
	}

	out, err := Output(ctx, w.command(ctx, goCommand, append([]string{"env", "-json", "GOVERSION", "GOTOOLDIR"}, settings...)))
	if err != nil {
		return nil, err
	}
	var env map[string]string
	if err := json.Unmarshal(out, &env); err != nil {
		return nil, fmt.Errorf("%s does not answer as Go does; install Go from https://go.dev/dl/", goCommand)
	}
	w.Version, w.Root, w.toolDir = env["GOVERSION"], env["GOROOT"], env["GOTOOLDIR"]
	for _, name := range settings {
		w.env = append(w.env, name+"="+env[name])
	}
	// The go command may have switched toolchains; stay with the one it chose.
	w.env = append(w.env, "GOTOOLCHAIN=local")
	return w, nil
}

// Command returns the command "go verb args...", to be run in the workspace.
// Variables appended to its Env take precedence.
func (w *Workspace) Command(ctx context.Context, verb string, args ...string) *exec.Cmd {
	return w.command(ctx, Executable(filepath.Join(w.Root, "bin", "go")), slices.Concat([]string{verb}, w.flags, args))
}

// Tool returns a command that runs "compile" or "link" directly.
func (w *Workspace) Tool(ctx context.Context, name string, args ...string) *exec.Cmd {
	return w.command(ctx, Executable(filepath.Join(w.toolDir, name)), args)
}

func (w *Workspace) command(ctx context.Context, path string, args []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, path, args...)
	// A killed go command's children hold its pipes open until they finish.
	cmd.WaitDelay = time.Second
	// Without PWD the go command would resolve the links in its folder's path,
	// and the overlay's paths would not match its own.
	cmd.Dir, cmd.Env = w.dir, append(slices.Clone(w.env), "PWD="+w.dir)
	return cmd
}

// Executable returns path with the system's suffix for programs.
func Executable(path string) string {
	if runtime.GOOS == "windows" {
		return path + ".exe"
	}
	return path
}

// Output runs a command that was made with ctx, and returns its standard
// output. The error holds what the command complained of.
func Output(ctx context.Context, cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && stderr.Len() > 0:
		return nil, errors.New(strings.TrimSpace(stderr.String()))
	case err != nil:
		return nil, fmt.Errorf("%s: %w", filepath.Base(cmd.Path), err)
	}
	return out, nil
}
