package cluster

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
)

const (
	startTimeout = 5 * time.Minute // recovery can be slow on a slow disk
	stopTimeout  = 20 * time.Second
	// lingerTimeout is how long the children of a killed postmaster get to notice.
	lingerTimeout = 10 * time.Second
	// clusterName is the setting by which we know our own postmaster's command line.
	clusterName = "cluster_name=caseload"
)

// supervise keeps Postgres running until ctx ends, then shuts it down.
func (c *Cluster) supervise(ctx context.Context, postmaster *process) error {
	watch := time.NewTicker(500 * time.Millisecond)
	defer watch.Stop()
	for postmaster != nil {
		select {
		case <-watch.C:
			// After a plain kill, Postgres refuses new connections and waits for ever for the pool's to close.
			if state, _ := c.dir.readPIDFile(); state.status == "stopping" {
				_ = c.shutDown(postmaster, fast) // if it is still there, the next look tries again
			}
		case <-ctx.Done():
			return c.shutDown(postmaster, fast)
		case recovered := <-c.crashes:
			err := c.shutDown(postmaster, immediate)
			if err == nil {
				postmaster, err = c.launch(ctx)
			}
			recovered <- err
			if postmaster == nil {
				postmaster = c.relaunch(ctx)
			}
		case <-postmaster.exited:
			c.options.Log.Warn("Postgres ended; starting it again", "how", postmaster.cmd.ProcessState.String(), "log", c.dir.logFile())
			postmaster = c.relaunch(ctx)
		}
	}
	return nil
}

// relaunch tries until Postgres is up. It returns nil if ctx ends first.
func (c *Cluster) relaunch(ctx context.Context) *process {
	for delay := 50 * time.Millisecond; pause(ctx, delay) == nil; delay = min(4*delay, 10*time.Second) {
		postmaster, err := c.launch(ctx)
		if err == nil {
			return postmaster
		}
		if ctx.Err() == nil {
			c.options.Log.Error("cannot restart Postgres; will try again", "error", err)
		}
	}
	return nil
}

// launch starts the postmaster and waits until it takes connections.
func (c *Cluster) launch(ctx context.Context) (*process, error) {
	deadline := time.Now().Add(lingerTimeout)
	for {
		if err := c.clearLeftovers(ctx); err != nil {
			return nil, err
		}
		postmaster, err := c.launchOnce(ctx)
		if err == nil {
			c.options.Log.Debug("Postgres is ready", "pid", postmaster.cmd.Process.Pid, "bin", c.binaries.dir, "data", c.dir.cluster())
			return postmaster, nil
		}
		lingering := strings.Contains(err.Error(), "is still in use") || strings.Contains(err.Error(), "already exists")
		if !lingering || time.Now().After(deadline) {
			return nil, problem.New(problem.Conflict,
				"Postgres did not start: %v. Put that right and start again; the full log is %s", err, c.dir.logFile())
		}
		if err := pause(ctx, 100*time.Millisecond); err != nil {
			return nil, err
		}
	}
}

func (c *Cluster) launchOnce(ctx context.Context) (*process, error) {
	log, offset, err := c.dir.openLog()
	if err != nil {
		return nil, err
	}
	defer log.Close()
	// ctx must not kill it: shutDown ends it cleanly.
	cmd := c.command(context.WithoutCancel(ctx), c.binaries.tool("postgres"), "-D", c.dir.cluster(),
		"-c", clusterName,
		"-c", "listen_addresses=",
		"-c", "port="+strconv.Itoa(postgres.PrivatePort),
		"-c", `unix_socket_directories="`+c.socketDir+`"`)
	cmd.Stdout, cmd.Stderr = log, log
	postmaster, err := startProcess(cmd)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		// pg_ctl waits the same way; connecting instead would fill the log with refusals.
		if state, _ := c.dir.readPIDFile(); state.pid == cmd.Process.Pid && state.status == "ready" {
			return postmaster, nil
		}
		select {
		case <-postmaster.exited:
			return nil, errors.New(complaint(c.dir.logSince(offset)))
		case <-ctx.Done():
			_ = c.shutDown(postmaster, fast) // the late start is the error to report
			return nil, fmt.Errorf("gave up waiting for it: %w", ctx.Err())
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// shutDown falls back on an immediate shutdown, which loses nothing that was committed.
func (c *Cluster) shutDown(postmaster *process, first shutdownMode) error {
	pid := postmaster.cmd.Process.Pid
	for mode := first; mode <= immediate; mode++ {
		select {
		case <-postmaster.exited:
			return nil
		default:
			_ = c.binaries.signal(pid, mode) // it may just have gone
		}
		select {
		case <-postmaster.exited:
			return nil
		case <-time.After(stopTimeout):
		}
	}
	return fmt.Errorf("the database (process %d) did not stop; see %s", pid, c.dir.logFile())
}
