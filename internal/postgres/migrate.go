package postgres

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/lib/pq"
	"github.com/lib/pq/pqerror"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"caseload.example/caseload.git/internal/problem"
)

// versionTable is not goose's default, so that another app's migrations are never taken for ours.
const versionTable = "caseload_migrations"

// Migrate applies the goose SQL files that db lacks. Several processes may call
// it at once. It refuses a schema newer than files, and then changes nothing.
func Migrate(ctx context.Context, db *DB, files fs.FS) error {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return fmt.Errorf("make the migration lock: %w", err)
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db.Pool.DB, files,
		goose.WithSessionLocker(locker), goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	current, err := provider.GetDBVersion(ctx)
	if err != nil {
		return explainMigrate(err)
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; current > known {
		return problem.New(problem.Conflict,
			"this database was last used by a newer Caseload (its schema is version %d, and this build knows up to %d). Nothing was changed. Upgrade Caseload, or use another --data-dir or --database-url",
			current, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return explainMigrate(err)
	}
	return nil
}

func explainMigrate(err error) error {
	if refusal := pq.As(err, pqerror.InsufficientPrivilege); refusal != nil {
		return problem.New(problem.Invalid,
			"the database user may not create Caseload's tables (%s). Make it the owner: ALTER DATABASE name OWNER TO user", refusal.Message)
	}
	if refusal := pq.As(err, pqerror.DuplicateTable); refusal != nil {
		return problem.New(problem.Conflict,
			"the database holds tables that are not Caseload's (%s). Put an empty database in --database-url", refusal.Message)
	}
	return fmt.Errorf("migrate the database: %w", err)
}

// Outdated returns the version of db's schema if Migrate would change it, and 0 if it is current, newer or not made yet.
func Outdated(ctx context.Context, db *DB, files fs.FS) (int64, error) {
	var current int64
	err := db.Get(ctx, &current, `SELECT coalesce(max(version_id), 0) FROM `+versionTable)
	if err != nil && pq.As(err, pqerror.UndefinedTable) == nil {
		return 0, fmt.Errorf("read the schema's version: %w", err)
	}
	names, err := fs.Glob(files, "*.sql")
	if err != nil {
		return 0, err
	}
	for _, name := range names {
		if version, err := goose.NumericComponent(name); err != nil || version > current {
			return current, err
		}
	}
	return 0, nil
}
