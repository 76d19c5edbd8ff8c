package cluster

import (
	"context"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// StartFrom is Start on a machine with the given installations and download site.
func StartFrom(ctx context.Context, options Options, installed []string, cacheDir string, provider func(string, bool) embedded.BinaryProvider) (*Cluster, error) {
	return startCluster(ctx, options, sources{func() []string { return installed }, cacheDir, provider})
}

// Binaries returns the directory and major version in use.
func (c *Cluster) Binaries() (string, int) { return c.binaries.dir, c.binaries.major }

// PgCtl runs pg_ctl on the cluster, as its owner.
func (c *Cluster) PgCtl(ctx context.Context, args ...string) error {
	_, err := c.output(ctx, c.binaries.tool("pg_ctl"), append(args, "-D", c.dir.cluster(), "-l", c.dir.cluster()+"/pg_ctl.log")...)
	return err
}

var InstalledDirs = installedDirs

var Settings = settings
