package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
)

// limits are how long a process may run, and how many bytes it may print. The
// limit on memory is the same for all.
type limits struct {
	time   time.Duration
	output int
}

// pollInterval is how often a process's memory is measured. A limit set by the
// system would kill healthy Go programs, which reserve far more than they use,
// and a goroutine inside would turn off Go's report of a deadlock.
const pollInterval = 25 * time.Millisecond

// run runs cmd within the limits, and leaves no process behind. It returns
// standard output and standard error as they came, and the limit that stopped
// the process, if one did. The exit status is in cmd.ProcessState.
func (l limits) run(ctx context.Context, cmd *exec.Cmd) (printed []byte, met output.Cause, err error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, "", err
	}
	defer reader.Close()
	cmd.Stdout, cmd.Stderr = writer, writer
	group, err := start(cmd)
	writer.Close()
	if err != nil {
		return nil, "", fmt.Errorf("cannot start a cell: %w", err)
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	drained, exited := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(drained)
		if printed, _ = io.ReadAll(io.LimitReader(reader, int64(l.output)+1)); len(printed) > l.output {
			stop()
		}
	}()
	go func() {
		defer close(exited)
		_ = cmd.Wait() // the caller reads the status
		stop()
	}()

	met = supervise(running, group, l.time)
	group.kill()
	<-exited
	// A process that has left the group may still hold the pipe open.
	closer := time.AfterFunc(2*time.Second, func() { reader.Close() })
	<-drained
	closer.Stop()
	if len(printed) > l.output {
		met = output.OutputLimit
	}
	return printed, met, ctx.Err()
}

// supervise waits until ctx ends, or returns the limit of time or memory that
// the process meets before then.
func supervise(ctx context.Context, group *processGroup, timeout time.Duration) output.Cause {
	deadline, poll := time.After(timeout), time.Tick(pollInterval)
	for {
		select {
		case <-ctx.Done():
			return ""
		case <-deadline:
			return output.Timeout
		case <-poll:
			if group.memory() > notebook.MemoryLimit {
				return output.MemoryLimit
			}
		}
	}
}
