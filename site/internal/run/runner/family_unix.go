//go:build unix

package runner

import (
	"os/exec"
	"syscall"
)

// A family is a process and all that it starts: a process group.
type family struct{ pid int }

func start(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = processAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &family{cmd.Process.Pid}, nil
}

func (f *family) kill() {
	_ = syscall.Kill(-f.pid, syscall.SIGKILL) // fails when they are all gone already
}
