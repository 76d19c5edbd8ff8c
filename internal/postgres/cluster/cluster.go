// Package cluster runs the private Postgres that Caseload uses when it is given no database.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync"

	"github.com/gofrs/flock"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
)

// Options configures the private cluster. Every field is optional.
type Options struct {
	DataDir string // DefaultDataDir if empty
	BinDir  string // the folder of Postgres's programs; searched for if empty
	Log     *slog.Logger
	Notice  io.Writer // progress messages for the user
}

// Cluster is a private Postgres, restarted whenever it ends until Stop is called.
type Cluster struct {
	options   Options
	dir       dataDir
	lock      *flock.Flock
	owner     account
	binaries  binaries
	socketDir string

	crashes chan chan error
	stop    func() error
}

// Start starts the cluster in the data directory, creating it the first
// time, and returns once it takes connections. ctx limits only the start.
func Start(ctx context.Context, options Options) (*Cluster, error) {
	return startCluster(ctx, options, systemSources())
}

func startCluster(ctx context.Context, options Options, from sources) (_ *Cluster, err error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	if options.Notice == nil {
		options.Notice = io.Discard
	}
	if options.DataDir == "" {
		if options.DataDir, err = DefaultDataDir(); err != nil {
			return nil, err
		}
	}
	c := &Cluster{options: options, crashes: make(chan chan error)}
	if c.dir, c.lock, err = lockDataDir(options.DataDir); err != nil {
		return nil, err
	}
	var postmaster *process
	if err = c.prepare(ctx, from); err == nil {
		postmaster, err = c.launch(ctx)
	}
	if err != nil {
		return nil, errors.Join(cmp.Or(ctx.Err(), err), c.release())
	}

	running, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan error, 1)
	go func() { stopped <- c.supervise(running, postmaster) }()
	c.stop = sync.OnceValue(func() error {
		cancel()
		return errors.Join(<-stopped, c.release())
	})
	if err := c.dir.recordURL(c.URL()); err != nil {
		return nil, errors.Join(fmt.Errorf("record the database's URL: %w", err), c.Stop())
	}
	return c, nil
}

// URL returns the connection URL. It stays the same across restarts of Postgres.
func (c *Cluster) URL() string { return postgres.PrivateURL(c.socketDir) }

// Stop shuts Postgres down cleanly and unlocks the data directory. Later calls do nothing.
func (c *Cluster) Stop() error { return c.stop() }

// Crash ends Postgres without a checkpoint, and returns once it has recovered.
// It is for tests of durability, on a cluster that has not been stopped.
func (c *Cluster) Crash(ctx context.Context) error {
	recovered := make(chan error, 1)
	select {
	case c.crashes <- recovered:
		return <-recovered
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *Cluster) prepare(ctx context.Context, from sources) error {
	major, err := c.dir.clusterMajor()
	if err != nil {
		return err
	}
	if c.owner, err = chooseAccount(c.dir); err != nil {
		return err
	}
	if err := c.owner.grantAccess(c.dir); err != nil {
		return err
	}
	if c.binaries, err = c.findBinaries(ctx, from, major); err != nil {
		return err
	}
	if major == 0 {
		if err := c.create(ctx); err != nil {
			return problem.New(problem.Invalid,
				"cannot create the database in %s (%v). Check that the disk has room and is writable, or use another --data-dir", c.dir, err)
		}
	}
	if c.socketDir, err = c.dir.makeSocketDir(c.owner); err != nil {
		return fmt.Errorf("make a folder for the database's socket: %w", err)
	}
	return nil
}

func (c *Cluster) release() error {
	// Errors can be ignored: the next start replaces both.
	_ = os.Remove(c.dir.urlFile())
	_ = os.Remove(c.socketDir)
	var err error
	if c.binaries.release != nil {
		err = c.binaries.release()
	}
	return errors.Join(err, c.lock.Unlock())
}
