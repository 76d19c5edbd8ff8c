package cluster

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
)

// postmasterPattern matches a server's command line, but not its children's ("postgres: ...").
var postmasterPattern = regexp.MustCompile(`(^|[/\\"])(postgres|postmaster)(\.exe)?"?( |$)`)

// pidFile is the content of postmaster.pid. The postmaster is the main process of Postgres.
type pidFile struct {
	pid             int
	cluster, status string
}

func (d dataDir) pidPath() string { return filepath.Join(d.cluster(), "postmaster.pid") }

// readPIDFile reads postmaster.pid. Postgres writes it in stages, so fields may be empty.
func (d dataDir) readPIDFile() (pidFile, error) {
	raw, err := os.ReadFile(d.pidPath())
	if err != nil {
		return pidFile{}, err
	}
	var lines [8]string
	copy(lines[:], strings.Split(strings.ReplaceAll(string(raw), "\r", ""), "\n"))
	pid, _ := strconv.Atoi(lines[0]) // 0 if a power cut left garbage
	// A single-user server writes its id negated.
	return pidFile{pid: max(pid, -pid), cluster: lines[1], status: strings.TrimSpace(lines[7])}, nil
}

// cleanUpEarlierRun stops a postmaster left running by an earlier Caseload, and removes stale lock files,
// whose pid may now belong to an unrelated process. This is safe because we hold the data directory's
// lock, and Postgres refuses to start while any process is attached to the cluster's shared memory.
func (c *Cluster) cleanUpEarlierRun(ctx context.Context) error {
	deadline := time.Now().Add(stopTimeout)
	for signaled := false; ; signaled = true {
		previous, err := c.dir.readPIDFile()
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err != nil {
			return fmt.Errorf("read Postgres's lock file: %w", err)
		}
		command, err := commandLine(previous.pid)
		if err != nil {
			c.options.Log.Warn("cannot identify the process in postmaster.pid", "pid", previous.pid, "error", err)
			return nil
		}
		switch {
		case !postmasterPattern.MatchString(command) || !sameDir(previous.cluster, c.dir.cluster()): // the pid was reused, or this is a copy of a running cluster
			return c.removeLockFiles()
		case !strings.Contains(command, c.dir.cluster()) || !strings.Contains(command, clusterName):
			return problem.New(problem.Conflict,
				"a Postgres that Caseload did not start (process %d) seems to be using %s. Stop it and start again; if it is using other data, delete %s",
				previous.pid, c.dir.cluster(), c.dir.pidPath())
		case time.Now().After(deadline):
			return problem.New(problem.Conflict,
				"the Postgres of an earlier run (process %d) will not stop. End that process and start again", previous.pid)
		case !signaled:
			c.options.Log.Info("stopping the Postgres of an earlier run", "pid", previous.pid)
			// A fast shutdown can hang forever during crash recovery. An immediate one also loses no commits.
			_ = c.binaries.signal(previous.pid, immediate) // it may have just exited; the next iteration checks
		}
		if err := sleep(ctx, 20*time.Millisecond); err != nil {
			return err
		}
	}
}

func (c *Cluster) removeLockFiles() error {
	socketLock := filepath.Join(c.socketDir, fmt.Sprintf(".s.PGSQL.%d.lock", postgres.PrivatePort))
	for _, path := range []string{socketLock, c.dir.pidPath()} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("remove a stale lock file: %w", err)
		}
	}
	return nil
}

func sameDir(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
