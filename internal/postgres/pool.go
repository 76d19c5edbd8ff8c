// Package postgres connects to the database, runs statements and transactions on it, and migrates it.
package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/problem"
)

const (
	// PoolSize is how many connections one server's requests share.
	PoolSize = 16
	// poolWait is how long a statement waits for one. A browser gives up after 15 seconds.
	poolWait       = 10 * time.Second
	connectTimeout = 5 * time.Second
	idleHandles    = 4 * PoolSize
)

// DB is the pool, for code that only passes it on.
type DB = sqlx.DB

// Open returns a pool on the database at url, once that database has answered.
// Its errors never hold the password.
func Open(ctx context.Context, url string) (*sqlx.DB, error) {
	cfg, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	connector, err := pq.NewConnectorConfig(cfg)
	if err != nil {
		return nil, fmt.Errorf("configure the database driver: %w", err)
	}
	p := &pool{connections: sql.OpenDB(dialer{connector})}
	p.connections.SetMaxOpenConns(PoolSize)
	p.connections.SetMaxIdleConns(PoolSize) // with fewer, a busy pool keeps reconnecting
	db := sqlx.NewDb(sql.OpenDB(p), "postgres")
	db.SetMaxIdleConns(idleHandles)

	err = checkDatabase(ctx, db, cfg)
	if err == nil && cfg.ApplicationName == privateName {
		err = db.GetContext(ctx, &p.dataDir, `SHOW data_directory`)
	}
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// Connections returns the pool of connections under a db that Open made, for its Stats.
func Connections(db *sqlx.DB) *sql.DB { return db.Driver().(*pool).connections }

func checkDatabase(ctx context.Context, db *sqlx.DB, cfg pq.Config) error {
	limited, cancel := context.WithTimeout(ctx, max(connectTimeout, cfg.ConnectTimeout))
	defer cancel()
	var encoding string
	if err := db.GetContext(limited, &encoding, `SHOW server_encoding`); err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return explainConnect(cfg, err)
	}
	if encoding != "UTF8" {
		return problem.New(problem.Invalid,
			"the database %q is encoded as %s, and Caseload needs UTF8. Make one with `createdb --encoding=UTF8 --locale=C --template=template0 NAME` and put its name in --database-url",
			databaseName(cfg), encoding)
	}
	return nil
}

// pool is the driver of the sql.DB that services hold. That one's "connections" are handles, of any number,
// so the context of a statement can decide which real connection it runs on: see Atomically.
type pool struct {
	connections *sql.DB
	dataDir     string // empty unless the cluster is the private one
}

func (p *pool) Connect(context.Context) (driver.Conn, error) { return &handle{pool: p}, nil }
func (p *pool) Open(string) (driver.Conn, error)             { return &handle{pool: p}, nil }
func (p *pool) Driver() driver.Driver                        { return p }
func (p *pool) Close() error                                 { return p.connections.Close() }

// take waits for a connection, for a bounded time even if ctx has no end.
func (p *pool) take(ctx context.Context) (*sql.Conn, error) {
	limited, cancel := context.WithTimeout(ctx, poolWait)
	defer cancel()
	conn, err := p.connections.Conn(limited)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil && !isConnectError(err) {
		return nil, ErrBusy
	}
	return conn, p.diagnose(err)
}

// dropIdle closes the connections that are not in use.
func (p *pool) dropIdle() {
	p.connections.SetMaxIdleConns(0)
	p.connections.SetMaxIdleConns(PoolSize)
}

// diagnose adds the likely cause to an outage: with no room for its log, Postgres ends every connection without saying why.
func (p *pool) diagnose(err error) error {
	if err != nil && p.dataDir != "" && Unavailable(err) && nearlyFull(p.dataDir) {
		return fmt.Errorf("%w: %w", errDiskFull, err)
	}
	return err
}
