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

func TestATransactionTakesInEveryStatementOfItsContext(t *testing.T) {
	db := pgtest.New(t)
	db.Pool.MustExec(`CREATE TABLE notes (text text)`)
	const insert, all = `INSERT INTO notes VALUES ($1)`, `SELECT coalesce(string_agg(text, ',' ORDER BY text), '') FROM notes`
	const written = "direct,nested"
	for _, c := range []struct {
		end  error
		want string
	}{{io.EOF, ""}, {nil, written}} {
		err := db.InTx(t.Context(), func(ctx context.Context) error {
			must.Do(t, db.Exec(context.WithoutCancel(ctx), insert, "direct"))
			failed := db.InTx(ctx, func(ctx context.Context) error {
				must.Do(t, db.Exec(ctx, insert, "undone"))
				return db.Exec(ctx, `SELECT 1/0`)
			})
			must.Do(t, db.InTx(ctx, func(ctx context.Context) error { return db.Exec(ctx, insert, "nested") }))
			var inside string
			must.Do(t, db.Get(ctx, &inside, all))
			if outside := pgtest.Query(t, db, all); failed == nil || inside != written || outside != "" {
				t.Errorf("inside %q, outside %q, after %v", inside, outside, failed)
			}
			return c.end
		})
		if got := pgtest.Query(t, db, all); !errors.Is(err, c.end) || got != c.want {
			t.Errorf("ending with %v gives %v, and leaves %q", c.end, err, got)
		}
	}
	if inUse := db.Pool.Stats().InUse; inUse != 0 {
		t.Errorf("%d connections are still in use", inUse)
	}
}

func TestATransactionReportsAnErrorThatWasIgnored(t *testing.T) {
	db := pgtest.New(t)
	if db.InTx(t.Context(), func(ctx context.Context) error {
		_ = db.Exec(ctx, `SELECT 1/0`)
		return nil
	}) == nil {
		t.Error("a failed transaction passed for committed")
	}
}

func TestThePoolRecoversFromARestartAtOnce(t *testing.T) {
	db := pgtest.New(t)
	var open []*sqlx.Tx
	for range postgres.PoolSize {
		open = append(open, db.Pool.MustBegin())
	}
	for _, tx := range open {
		must.Do(t, tx.Rollback())
	}
	pgtest.Restart(t)
	must.Do(t, db.Exec(t.Context(), `SELECT $1::text[]`, []string{"a"}))
}
