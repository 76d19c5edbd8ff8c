package postgres_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

const (
	first  = `CREATE TABLE runs (n int); INSERT INTO runs VALUES (1);`
	second = `INSERT INTO runs VALUES (2);`
	runs   = `SELECT string_agg(n::text, ',' ORDER BY n) FROM runs`
)

func schema(steps ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i, step := range steps {
		files[fmt.Sprintf("%04d_step.sql", i+1)] = &fstest.MapFile{Data: []byte("-- +goose Up\n" + step + "\n")}
	}
	return files
}

func emptyDatabase(t *testing.T) string {
	url := pgtest.URL(t)
	pgtest.Open(t, url).Pool.MustExec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; GRANT USAGE ON SCHEMA public TO public`)
	return url
}

func TestMigrateAppliesEachStepOnceWhenRacing(t *testing.T) {
	db := pgtest.Open(t, emptyDatabase(t))
	var racers sync.WaitGroup
	for range 2 {
		racers.Go(func() {
			if err := postgres.Migrate(t.Context(), db, schema(first, second)); err != nil {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	if got := pgtest.Query(t, db, runs); got != "1,2" {
		t.Errorf("ran %s", got)
	}
}

func TestMigrateHarmsNothingWhenItFails(t *testing.T) {
	db := pgtest.Open(t, emptyDatabase(t))
	must.Do(t, postgres.Migrate(t.Context(), db, schema(first)))
	must.Do(t, postgres.Migrate(t.Context(), db, schema(first, second)))

	pgtest.WantProblem(t, postgres.Migrate(t.Context(), db, schema(first)), "version 2", "up to 1", "Upgrade Caseload")
	err := postgres.Migrate(t.Context(), db, schema(first, second, "DELETE FROM runs;\nSELECT 1/0;"))
	if err == nil || !strings.Contains(err.Error(), "division by zero") {
		t.Errorf("a broken step: %v", err)
	}
	if got := pgtest.Query(t, db, runs) + " at " + pgtest.Query(t, db, `SELECT max(version_id) FROM caseload_migrations`); got != "1,2 at 2" {
		t.Errorf("left %s", got)
	}
}

func TestMigrateExplainsSomeoneElsesDatabase(t *testing.T) {
	must.BeFullRun(t)
	url := emptyDatabase(t)
	db := pgtest.Open(t, url)
	db.Pool.MustExec(`CREATE TABLE runs (); DROP ROLE IF EXISTS guest; CREATE ROLE guest LOGIN`)
	pgtest.WantProblem(t, postgres.Migrate(t.Context(), pgtest.Open(t, asUser(url, "guest")), schema(first)), "permission denied", "OWNER TO")
	pgtest.WantProblem(t, postgres.Migrate(t.Context(), db, schema(first)), `"runs" already exists`, "empty database")
}
