//go:build unix

package runner

import (
	"os/exec"
	"syscall"
)

// A processGroup is a process and all that it starts.
type processGroup struct{ pid int }

func start(cmd *exec.Cmd) (*processGroup, error) {
	cmd.SysProcAttr = processAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &processGroup{cmd.Process.Pid}, nil
}

func (g *processGroup) kill() {
	_ = syscall.Kill(-g.pid, syscall.SIGKILL) // fails when they are all gone already
}
