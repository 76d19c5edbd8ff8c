package cluster

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"caseload.example/caseload.git/internal/atomicfile"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
)

// clusterMajor returns the major version of the existing cluster, or 0 if there is none.
func (d dataDir) clusterMajor() (int, error) {
	entries, err := os.ReadDir(d.cluster())
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return 0, nil
	}
	raw, err := os.ReadFile(filepath.Join(d.cluster(), "PG_VERSION"))
	if errors.Is(err, fs.ErrPermission) {
		return 0, problem.New(problem.Invalid,
			"%s belongs to another user. Start Caseload as the user who made it, or use another --data-dir", d.cluster())
	}
	major, _ := strconv.Atoi(strings.TrimSpace(string(raw)))
	if major <= 0 {
		return 0, problem.New(problem.Invalid,
			"%s is not a Postgres cluster: it has no readable PG_VERSION. Nothing was changed. Restore it from a copy, move it aside, or use another --data-dir", d.cluster())
	}
	return major, nil
}

// create runs initdb in a temporary directory and renames it, so that an
// interrupted first start leaves no half-made cluster.
func (c *Cluster) create(ctx context.Context) error {
	fmt.Fprintf(c.options.Notice, "Creating your database in %s (Postgres %d) ...\n", c.dir, c.binaries.major)
	temp := c.dir.path("postgres.unfinished")
	if err := os.RemoveAll(temp); err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	if err := errors.Join(os.Mkdir(temp, 0o700), c.owner.chown(temp)); err != nil {
		return err
	}
	// The C locale sorts the same after any upgrade of the system, so indexes stay valid.
	_, err := c.output(ctx, c.binaries.tool("initdb"), "--pgdata", temp, "--username", postgres.PrivateUser,
		"--encoding=UTF8", "--locale=C", "--auth-local=trust", "--auth-host=reject", "--data-checksums")
	if err != nil {
		return err
	}
	_ = os.Remove(c.dir.cluster()) // succeeds only on an empty directory
	if err := os.Rename(temp, c.dir.cluster()); err != nil {
		return err
	}
	return atomicfile.SyncDir(string(c.dir))
}
