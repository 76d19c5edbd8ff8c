package cluster

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

const exeSuffix = ".exe"

func shortTempDir() string { return os.TempDir() }

// signal goes through pg_ctl, because Postgres emulates signals on Windows.
func (b binaries) signal(pid int, mode shutdownMode) error {
	name := "INT"
	if mode == immediate {
		name = "QUIT"
	}
	return exec.Command(b.tool("pg_ctl"), "kill", name, strconv.Itoa(pid)).Run()
}

// commandLine is empty if the process has ended.
func commandLine(pid int) (string, error) {
	script := fmt.Sprintf("(Get-CimInstance Win32_Process -Filter 'ProcessId=%d').CommandLine", pid)
	out, err := exec.Command("powershell", "-NoProfile", "-Command", script).Output()
	return strings.TrimSpace(string(out)), err
}
