package postgres

import (
	"context"

	"github.com/jmoiron/sqlx"
)

// querier is a connection or a transaction.
type querier interface {
	sqlx.QueryerContext
	sqlx.ExecerContext
}

// run runs a statement in the context's transaction, or else on a connection from the pool.
// When ctx ends, lib/pq asks Postgres to cancel the statement, so one that waits on a lock gives up with its request.
func (db *DB) run(ctx context.Context, statement func(querier) error) error {
	if tx := db.transaction(ctx); tx != nil {
		return db.diagnose(statement(tx))
	}
	release, err := db.connect(ctx, func(conn *sqlx.Conn) error { return statement(conn) })
	if err == nil {
		release()
	}
	return db.diagnose(err)
}

// Exec runs a statement that returns no rows.
func (db *DB) Exec(ctx context.Context, query string, args ...any) error {
	_, err := db.Count(ctx, query, args...)
	return err
}

// Count is Exec that returns how many rows the statement changed.
func (db *DB) Count(ctx context.Context, query string, args ...any) (rows int64, err error) {
	err = db.run(ctx, func(q querier) error {
		result, err := q.ExecContext(ctx, query, args...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows, err
}

// Get reads one row into dest, which is a struct or a single value. With no row, it returns sql.ErrNoRows.
func (db *DB) Get(ctx context.Context, dest any, query string, args ...any) error {
	return db.run(ctx, func(q querier) error { return sqlx.GetContext(ctx, q, dest, query, args...) })
}

// Select reads all rows into the slice that dest points to.
func (db *DB) Select(ctx context.Context, dest any, query string, args ...any) error {
	return db.run(ctx, func(q querier) error { return sqlx.SelectContext(ctx, q, dest, query, args...) })
}

// Row is a query for one row. It runs when it is scanned.
type Row struct{ scan func(dest []any) error }

// Scan reads the row's columns into dest. With no row, it returns sql.ErrNoRows.
func (r Row) Scan(dest ...any) error { return r.scan(dest) }

// Row returns a query for one row.
func (db *DB) Row(ctx context.Context, query string, args ...any) Row {
	return Row{func(dest []any) error {
		return db.run(ctx, func(q querier) error { return q.QueryRowxContext(ctx, query, args...).Scan(dest...) })
	}}
}

// Each calls read for each row of a query, without holding them all in memory. The connection is busy meanwhile, so read must not query.
// Use it in a transaction: outside one, a query that loses its connection is sent again, which repeats rows.
func (db *DB) Each(ctx context.Context, query string, args []any, read func(*sqlx.Rows) error) error {
	return db.run(ctx, func(q querier) error {
		rows, err := q.QueryxContext(ctx, query, args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			if err := read(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	})
}

// Copy runs a COPY FROM STDIN in the context's transaction, with the rows that produce adds.
func (db *DB) Copy(ctx context.Context, statement string, produce func(add func(values ...any) error) error) error {
	rows, err := db.transaction(ctx).PrepareContext(ctx, statement)
	if err != nil {
		return err
	}
	defer rows.Close()
	add := func(values ...any) error {
		_, err := rows.ExecContext(ctx, values...)
		return db.diagnose(err)
	}
	if err := produce(add); err != nil {
		return err
	}
	return add() // a row with no values ends the COPY
}
