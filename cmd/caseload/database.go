package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/cluster"
	"caseload.example/caseload.git/internal/service"
	"caseload.example/caseload.git/migrations"
)

// The files that package cluster keeps in a data directory.
const (
	clusterDir = "postgres"
	lockFile   = "caseload.lock"
	urlFile    = "database-url"
)

// databaseFlags say where the data is, for every command that needs it.
type databaseFlags struct {
	DataDir     folder `env:"CASELOAD_DATA_DIR" placeholder:"DIR" help:"Where the private Postgres keeps your data."`
	DatabaseURL string `env:"CASELOAD_DATABASE_URL" name:"database-url" placeholder:"URL" help:"Use this Postgres in place of the private one."`
	PostgresBin folder `env:"CASELOAD_POSTGRES_BIN" placeholder:"DIR" help:"The folder of Postgres's programs. Searched for if not given."`
	BackupDir   folder `env:"CASELOAD_BACKUP_DIR" placeholder:"DIR" help:"Where automatic backups go. By default, the data directory's backups folder, and nowhere with --database-url."`
}

// database is an open, migrated database.
type database struct {
	*postgres.DB
	url        string
	dataDir    string // empty unless it is the private one
	backupFlag folder
	cluster    *cluster.Cluster // nil unless this process started it
	options    cluster.Options
}

// start opens the user's own Postgres, or else starts the private one.
func (f databaseFlags) start(ctx context.Context, log *slog.Logger) (*database, error) {
	db := &database{url: f.DatabaseURL, backupFlag: f.BackupDir}
	if db.url == "" {
		var err error
		if db.dataDir, err = f.dataDir(); err != nil {
			return nil, err
		}
		db.options = cluster.Options{DataDir: db.dataDir, BinDir: string(f.PostgresBin), Log: log, Notice: os.Stderr}
		if err := db.startCluster(ctx); err != nil {
			return nil, err
		}
	}
	if err := db.open(ctx); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// attachOrStart connects to the private Postgres of a running server if there is one, and otherwise calls start.
func (f databaseFlags) attachOrStart(ctx context.Context) (*database, error) {
	if dir, err := f.dataDir(); err == nil && f.DatabaseURL == "" {
		if recorded, err := os.ReadFile(filepath.Join(dir, urlFile)); err == nil {
			db := &database{url: strings.TrimSpace(string(recorded)), dataDir: dir, backupFlag: f.BackupDir}
			// If nothing answers, the file was left by a server that was killed.
			if err := db.open(ctx); err == nil {
				return db, nil
			} else if db.DB != nil {
				return nil, errors.Join(err, db.Close())
			}
		}
	}
	return f.start(ctx, slog.New(slog.DiscardHandler))
}

// use runs a command on the database, until it ends or is stopped.
func (f databaseFlags) use(run func(context.Context, *database) error) (err error) {
	ctx, stop := untilStopped()
	defer stop()
	db, err := f.attachOrStart(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return run(ctx, db)
}

// withServices is use for a command that needs the services, and so the cases.
func (f databaseFlags) withServices(content folder, run func(context.Context, *service.Set) error) error {
	cases, err := catalog.Load(string(content))
	if err != nil {
		return err
	}
	return f.use(func(ctx context.Context, db *database) error {
		services := service.New(db.DB, clock.System{}, cases)
		services.Backup.DailyDir = db.backupDir()
		return run(ctx, services)
	})
}

// needData refuses a data directory that was never used. Else a mistyped one would be made, and give an empty backup.
func (f databaseFlags) needData() error {
	if f.DatabaseURL != "" {
		return nil
	}
	dir, err := f.dataDir()
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(dir, clusterDir)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no Caseload data in %s. Give the --data-dir or --database-url that the app runs with, and run this as the same user", dir)
	}
	return nil
}

func (f databaseFlags) dataDir() (string, error) {
	if f.DataDir != "" {
		return string(f.DataDir), nil
	}
	return cluster.DefaultDataDir()
}

func (db *database) startCluster(ctx context.Context) (err error) {
	if db.cluster, err = cluster.Start(ctx, db.options); err == nil {
		db.url = db.cluster.URL()
	}
	return err
}

func (db *database) open(ctx context.Context) (err error) {
	if db.DB, err = postgres.Open(ctx, db.url); err != nil {
		return err
	}
	if err := db.backUpBeforeMigrating(ctx); err != nil {
		return err
	}
	return postgres.Migrate(ctx, db.DB, migrations.FS)
}

// Close closes the pool, and stops the private Postgres if this process started it.
func (db *database) Close() (err error) {
	if db.DB != nil {
		err = db.DB.Close()
	}
	if db.cluster != nil {
		err = errors.Join(err, db.cluster.Stop())
	}
	return err
}
