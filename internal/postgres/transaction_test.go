package postgres_test

import (
	"context"
	"errors"
	"io"
	"testing"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func TestAtomicallyTakesInEveryKindOfStatement(t *testing.T) {
	db := pgtest.New(t)
	db.MustExec(`CREATE TABLE notes (text text)`)
	const insert, all = `INSERT INTO notes VALUES ($1)`, `SELECT coalesce(string_agg(text, ',' ORDER BY text), '') FROM notes`
	const written = "direct,nested,prepared"
	ctx, prepared := postgres.Joinable(t.Context()), postgres.NewPrepared(db)
	for _, c := range []struct {
		end  error
		want string
	}{{io.EOF, ""}, {nil, written}} {
		err := postgres.Atomically(ctx, db, func() error {
			db.MustExecContext(context.WithoutCancel(ctx), insert, "direct")
			sqlx.MustExecContext(ctx, prepared, insert, "prepared")
			failed := postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
				tx.MustExec(insert, "undone")
				_, err := tx.Exec(`SELECT 1/0`)
				return err
			})
			must.Do(t, postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
				tx.MustExec(insert, "nested")
				return nil
			}))
			var inside string
			must.Do(t, db.GetContext(ctx, &inside, all))
			if outside := pgtest.Query(t, db, all); failed == nil || inside != written || outside != "" {
				t.Errorf("inside %q, outside %q, after %v", inside, outside, failed)
			}
			return c.end
		})
		if got := pgtest.Query(t, db, all); !errors.Is(err, c.end) || got != c.want {
			t.Errorf("ending with %v gives %v, and leaves %q", c.end, err, got)
		}
	}

	db.MustExecContext(ctx, `DELETE FROM notes`)
	if got, inUse := pgtest.Query(t, db, all), postgres.Connections(db).Stats().InUse; got != "" || inUse != 0 {
		t.Errorf("afterwards, a statement leaves %q and %d connections in use", got, inUse)
	}
}

func TestAtomicallyReportsAnErrorThatWasIgnored(t *testing.T) {
	db, ctx := pgtest.New(t), postgres.Joinable(t.Context())
	if postgres.Atomically(ctx, db, func() error {
		_, _ = db.ExecContext(ctx, `SELECT 1/0`)
		return nil
	}) == nil {
		t.Error("a failed transaction passed for committed")
	}
}

func TestThePoolRecoversFromARestartAtOnce(t *testing.T) {
	db := pgtest.New(t)
	prepared := postgres.NewPrepared(db)
	var open []*sqlx.Tx
	for range postgres.PoolSize {
		sqlx.MustExecContext(t.Context(), prepared, `SELECT $1::text[]`, []string{"a"})
		open = append(open, db.MustBegin())
	}
	for _, tx := range open {
		must.Do(t, tx.Rollback())
	}
	pgtest.Restart(t)
	_, err := prepared.ExecContext(t.Context(), `SELECT $1::text[]`, []string{"a"})
	must.Do(t, err)
}
