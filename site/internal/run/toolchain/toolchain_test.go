//go:build unix

package toolchain

import (
	"bufio"
	"context"
	"io"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestCancellingDoesNotWaitForChildren(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cmd := new(Workspace).command(ctx, "/bin/sh", []string{"-c", "sleep 60 & echo $!; wait"})
	out, in := io.Pipe()
	cmd.Stdout = in
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	child, err := strconv.Atoi(strings.TrimSpace(line))
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if cmd.Wait() == nil {
		t.Error("the cancelled command succeeded")
	}
	if err := syscall.Kill(child, syscall.SIGKILL); err != nil {
		t.Errorf("the command was waited for until its child had ended: %v", err)
	}
}
