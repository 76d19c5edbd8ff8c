package postgres_test

import (
	"context"
	"slices"
	"sync"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

// database/sql closes the rows and transactions of an ended context from goroutines of its own,
// which is when a connection could be given back twice, too early or never.
func TestCancelingNeitherSharesNorLeaksAConnection(t *testing.T) {
	must.BeFullRun(t)
	db := pgtest.New(t)
	db.Pool.MustExec(`CREATE TABLE notes (id int)`)
	const workers, rounds, steps = postgres.PoolSize + 4, 2, 7
	var (
		group     sync.WaitGroup
		committed [workers][]int
	)
	for worker := range workers {
		group.Go(func() {
			for i := range rounds * steps {
				if id := worker*rounds*steps + i; writeCanceledAt(t, db, id, i%steps) == nil {
					committed[worker] = append(committed[worker], id, id)
				}
			}
		})
	}
	group.Wait()

	var stored []int
	must.Do(t, db.Pool.Select(&stored, `SELECT id FROM notes ORDER BY id`))
	if want := slices.Concat(committed[:]...); len(want) == 0 || !slices.Equal(stored, want) {
		t.Errorf("stored %v, but acknowledged %v", stored, want)
	}
	// InUse also counts the replacements for canceled connections that database/sql is still opening.
	pgtest.Eventually(t, "every connection is given back", func() bool { return db.Pool.Stats().InUse == 0 })
}

// writeCanceledAt stores id twice in one transaction, and races a cancellation with the given step.
func writeCanceledAt(t *testing.T, db *postgres.DB, id, step int) error {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	next := func() {
		if step--; step == -1 {
			go cancel()
		}
	}
	read := func(ctx context.Context) error {
		next()
		var ids []int
		err := db.Select(ctx, &ids, `SELECT $1::int FROM generate_series(1, 500)`, id)
		if err == nil && !slices.Equal(ids, slices.Repeat([]int{id}, 500)) {
			t.Errorf("query %d read %v", id, ids)
		}
		return err
	}
	write := func(ctx context.Context) error {
		next()
		if err := db.Exec(ctx, `INSERT INTO notes VALUES ($1)`, id); err != nil {
			return err
		}
		return read(ctx)
	}
	if err := read(ctx); err != nil {
		return err
	}
	return db.InTx(ctx, func(ctx context.Context) error {
		if err := write(ctx); err != nil {
			return err
		}
		return db.InTx(ctx, func(ctx context.Context) error {
			defer next()
			return write(ctx)
		})
	})
}
