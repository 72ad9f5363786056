package runner

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A processGroup is a process and all that it starts: a job object, whose
// members die when its handle is closed, as it also is when the build is killed.
type processGroup struct{ handle windows.Handle }

func start(cmd *exec.Cmd) (*processGroup, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &processGroup{job}
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)))
	if err == nil {
		// In a group of its own, the cell is spared the console's Ctrl-C.
		cmd.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
		err = cmd.Start()
	}
	if err != nil {
		g.kill()
		return nil, err
	}
	_ = cmd.Process.WithHandle(func(handle uintptr) {
		if windows.AssignProcessToJobObject(job, windows.Handle(handle)) != nil {
			// It has ended already; if not, it must not run without limits.
			_ = windows.TerminateProcess(windows.Handle(handle), 1)
		}
	})
	return g, nil
}

func (g *processGroup) kill() { _ = windows.CloseHandle(g.handle) }

// memory returns the most bytes that the group has held.
func (g *processGroup) memory() int64 {
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(g.handle, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil) // leaves 0 on failure
	return int64(info.PeakJobMemoryUsed)
}
