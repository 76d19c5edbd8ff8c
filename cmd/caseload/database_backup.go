package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/cluster"
	"caseload.example/caseload.git/migrations"
)

// backupDir is empty for the user's own Postgres, unless they gave --backup-dir.
func (db *database) backupDir() string {
	if db.backupFlag != "" || db.dataDir == "" {
		return string(db.backupFlag)
	}
	return filepath.Join(db.dataDir, "backups")
}

// backUpBeforeMigrating copies the whole private database, because this build cannot export a schema that is not its own.
func (db *database) backUpBeforeMigrating(ctx context.Context) error {
	if db.dataDir == "" {
		return nil
	}
	version, err := postgres.Outdated(ctx, db.DB, migrations.FS)
	if err != nil || version == 0 {
		return err
	}
	if db.cluster == nil {
		return errors.New("an older Caseload is running on this data. Stop it and start this one, or run this command with the older one")
	}
	path := filepath.Join(db.backupDir(), fmt.Sprintf("before-upgrade-%04d", version))
	if err = os.MkdirAll(db.backupDir(), 0o700); err == nil && db.cluster.CanDump() {
		path += ".sql"
		err = db.cluster.Dump(ctx, path)
	} else if err == nil {
		err = db.copyStopped(ctx, path)
	}
	if err != nil {
		return fmt.Errorf("cannot back up the database to %s, so it was not upgraded (%w). Make room on the disk or make that folder writable, and start again", path, err)
	}
	fmt.Fprintf(os.Stderr, "Backed up the database to %s before upgrading it.\n", path)
	return nil
}

func (db *database) copyStopped(ctx context.Context, path string) (err error) {
	if err := db.Close(); err != nil {
		return err
	}
	if err := cluster.CopyStopped(db.dataDir, path); err != nil {
		return err
	}
	if err := db.startCluster(ctx); err != nil {
		return err
	}
	db.DB, err = postgres.Open(ctx, db.url)
	return err
}
