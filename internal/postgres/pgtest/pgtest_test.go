package pgtest_test

import (
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestDatabasesAreMigratedAndSeparate(t *testing.T) {
	must.BeFullRun(t)
	for range 2 {
		db := pgtest.New(t)
		db.Pool.MustExec(`CREATE TABLE scratch ()`) // would fail in a shared database
		var version int
		if err := db.Pool.Get(&version, `SELECT max(version_id) FROM caseload_migrations`); err != nil || version == 0 {
			t.Fatalf("schema version %d, %v", version, err)
		}
	}
}

func TestRestartIsACrashThatKeepsCommits(t *testing.T) {
	must.BeFullRun(t)
	db := pgtest.New(t)
	db.Pool.MustExec(`CREATE TABLE kept AS SELECT 1; CREATE UNLOGGED TABLE lost AS SELECT 1`)
	pgtest.Restart(t)
	var kept, lost int
	var durable string
	err := db.Pool.QueryRow(`SELECT (SELECT count(*) FROM kept), (SELECT count(*) FROM lost),
		current_setting('fsync') || ' ' || current_setting('synchronous_commit')`).Scan(&kept, &lost, &durable)
	// Only crash recovery empties an unlogged table.
	if err != nil || kept != 1 || lost != 0 || durable != "on on" {
		t.Fatalf("kept %d, unlogged %d, durability %q, %v", kept, lost, durable, err)
	}
}
