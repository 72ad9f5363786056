//go:build unix && !linux

package runner

import (
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

func processAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// memory returns how many bytes the process holds, or 0 if it is gone.
func (g *processGroup) memory() int64 {
	out, _ := exec.Command("/bin/ps", "-o", "rss=", "-p", strconv.Itoa(g.pid)).Output()
	kibibytes, _ := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	return kibibytes << 10
}
