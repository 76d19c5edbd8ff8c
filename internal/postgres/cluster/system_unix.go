//go:build unix

package cluster

import (
	"syscall"
)

const exeSuffix = ""

// shortTempDir ignores $TMPDIR, which may be too long for a socket, or inaccessible to Postgres's user.
func shortTempDir() string { return "/tmp" }

func (binaries) signal(pid int, mode shutdownMode) error {
	if mode == immediate {
		return syscall.Kill(pid, syscall.SIGQUIT)
	}
	return syscall.Kill(pid, syscall.SIGINT)
}
