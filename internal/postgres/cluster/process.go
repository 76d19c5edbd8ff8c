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

// command prepares one of Postgres's programs, out of reach of the user's PG* settings.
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

// output runs a program to its end. An error quotes what the program complained of.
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
		return "", fmt.Errorf("%s: %w", complaint(out.String()), p.err)
	}
	return out.String(), nil
}

// pause waits a moment between two looks at another process.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
