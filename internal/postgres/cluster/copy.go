package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"caseload.example/caseload.git/internal/atomicfile"
)

// CanDump reports whether this Postgres came with pg_dump. A downloaded one does not.
func (c *Cluster) CanDump() bool {
	_, err := os.Stat(c.binaries.tool("pg_dump"))
	return err == nil
}

// Dump writes the whole database to path as plain SQL.
func (c *Cluster) Dump(ctx context.Context, path string) error {
	return atomicfile.Write(path, func(to io.Writer) error {
		var log bytes.Buffer
		cmd := c.command(ctx, c.binaries.tool("pg_dump"), "--no-owner", "--no-privileges", "--dbname", c.URL())
		cmd.Stdout, cmd.Stderr = to, &log
		p, err := startProcess(cmd)
		if err != nil {
			return err
		}
		if <-p.exited; p.err != nil {
			return fmt.Errorf("pg_dump: %s: %w", failureReason(log.String()), p.err)
		}
		return nil
	})
}

// CopyStopped copies a stopped cluster's files to the folder path, replacing any earlier copy.
func CopyStopped(dataDir, path string) (err error) {
	dir, lock, err := lockDataDir(dataDir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if _, err := os.Stat(dir.pidPath()); err == nil {
		return errors.New("the database did not shut down")
	}
	owner, err := chooseAccount(dir)
	if err != nil {
		return err
	}
	temp := path + ".part"
	if err := os.RemoveAll(temp); err != nil {
		return err
	}
	cluster := os.DirFS(dir.cluster())
	err = fs.WalkDir(cluster, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		to := filepath.Join(temp, name)
		if entry.IsDir() {
			return errors.Join(os.Mkdir(to, 0o700), owner.chown(to))
		}
		from, err := cluster.Open(name)
		if err != nil {
			return err
		}
		defer from.Close()
		return errors.Join(atomicfile.Write(to, func(w io.Writer) error { _, err := io.Copy(w, from); return err }), owner.chown(to))
	})
	if err != nil {
		return errors.Join(err, os.RemoveAll(temp))
	}
	return errors.Join(os.RemoveAll(path), os.Rename(temp, path), atomicfile.SyncDir(filepath.Dir(path)))
}
