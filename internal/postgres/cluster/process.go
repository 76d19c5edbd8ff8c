package cluster

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

type shutdownMode int

const (
	fast      shutdownMode = iota // roll back, checkpoint, exit
	immediate                     // exit at once; the next start replays the log
)

// process is a running child.
type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
	err    error // set before exited is closed
}

// command prepares one of Postgres's programs, without the user's PG* and CASELOAD_* environment variables.
func (c *Cluster) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = string(c.dir)
	cmd.SysProcAttr = c.owner.attributes()
	cmd.WaitDelay = time.Second
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "PG") || strings.HasPrefix(entry, "CASELOAD_")
	})
	cmd.Env = slices.Concat(inherited, []string{"LC_ALL=C", "TZ=UTC"}) // we read the log, so it must be English
	return cmd
}

func startProcess(cmd *exec.Cmd) (*process, error) {
	p := &process{cmd: cmd, exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Pdeathsig fires when the parent thread ends, so this one must outlive the child.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			p.err = cmd.Wait()
		}
		close(p.exited)
	}()
	return p, <-started
}

// output runs a program and returns what it printed. If it fails, the error includes the reason that it gave.
func (c *Cluster) output(ctx context.Context, program string, args ...string) (string, error) {
	var out bytes.Buffer
	cmd := c.command(ctx, program, args...)
	cmd.Stdout, cmd.Stderr = &out, &out
	p, err := startProcess(cmd)
	if err != nil {
		return "", err
	}
	<-p.exited
	if p.err != nil {
		return "", fmt.Errorf("%s: %w", failureReason(out.String()), p.err)
	}
	return out.String(), nil
}

// sleep waits for d, or until ctx ends.
func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
