package runner

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"example.com/boardbook/site/internal/cell/notebook"
	"example.com/boardbook/site/internal/cell/output"
)

// A process is one run of a binary under the limits.
type process struct {
	binary, dir string
	env         string
	timeout     time.Duration
	outputLimit int
}

// An ending is how a process ended.
type ending struct {
	output []byte // standard output and standard error, as they came
	mark   string // of the records in output
	status int
	limit  output.Cause // the limit that stopped it, if one did
}

// pollInterval is how often a process's memory is measured. A limit set by the
// system would kill healthy Go programs, which reserve far more than they use,
// and a goroutine inside would turn off Go's report of a deadlock.
const pollInterval = 25 * time.Millisecond

// runProcess runs p with empty input, and leaves no process behind.
func runProcess(ctx context.Context, p process) (ending, error) {
	end := ending{mark: rand.Text()}
	reader, writer, err := os.Pipe()
	if err != nil {
		return end, err
	}
	defer reader.Close()
	cmd := exec.Command(p.binary)
	cmd.Dir, cmd.Stdout, cmd.Stderr = p.dir, writer, writer
	cmd.Env = append(cmd.Environ(), p.env, output.MarkEnv+"="+end.mark,
		fmt.Sprintf("GOMEMLIMIT=%d", notebook.MemoryLimit*3/4), "GOGC=100", "GOTRACEBACK=single", "GODEBUG=")
	family, err := start(cmd)
	writer.Close()
	if err != nil {
		return end, fmt.Errorf("cannot start a cell: %w", err)
	}

	var printed []byte
	flooded, drained, exited := make(chan struct{}), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(drained)
		if printed, _ = io.ReadAll(io.LimitReader(reader, int64(p.outputLimit)+1)); len(printed) > p.outputLimit {
			close(flooded)
		}
	}()
	go func() {
		defer close(exited)
		_ = cmd.Wait() // the status is read below
	}()

	end.limit = supervise(ctx, family, p.timeout, flooded, exited)
	family.kill()
	<-exited
	// A process that has left the family may still hold the pipe open.
	closer := time.AfterFunc(2*time.Second, func() { reader.Close() })
	<-drained
	closer.Stop()
	if len(printed) > p.outputLimit {
		end.limit = output.OutputLimit
	}
	end.output, end.status = printed, cmd.ProcessState.ExitCode()
	return end, ctx.Err()
}

// supervise waits until the process exits or must be stopped, and returns the
// limit that it met, if any.
func supervise(ctx context.Context, f *family, timeout time.Duration, flooded, exited <-chan struct{}) output.Cause {
	deadline, poll := time.After(timeout), time.Tick(pollInterval)
	for {
		select {
		case <-exited:
			return ""
		case <-ctx.Done():
			return ""
		case <-flooded:
			return output.OutputLimit
		case <-deadline:
			return output.Timeout
		case <-poll:
			if f.memory() > notebook.MemoryLimit {
				return output.MemoryLimit
			}
		}
	}
}
