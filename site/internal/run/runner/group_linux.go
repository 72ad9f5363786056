package runner

import (
	"fmt"
	"os"
	"syscall"
)

// processAttributes also has the cell killed when the build is.
func processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// memory returns how many bytes the process holds, or 0 if it is gone.
func (g *processGroup) memory() int64 {
	var size, resident int64
	if data, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", g.pid)); err == nil {
		fmt.Sscan(string(data), &size, &resident) //nolint:errcheck // leaves 0
	}
	return resident * int64(os.Getpagesize())
}
