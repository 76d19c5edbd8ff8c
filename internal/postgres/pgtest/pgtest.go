// Package pgtest gives each test its own database on a real, durable Postgres.
// One cluster serves a whole test binary; call Main from TestMain.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"sync"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/cluster"
	"caseload.example/caseload.git/migrations"
)

const template = "migrated"

// server is the cluster that a test binary shares.
type server struct {
	dir     string
	cluster *cluster.Cluster
	admin   *postgres.DB

	mu        sync.Mutex // keeps a restart from breaking another test's CREATE DATABASE
	databases int
}

var (
	shared server
	start  func() error // set by Main
)

// Main runs the tests. The cluster starts when one first needs it, and is removed after the last.
func Main(m *testing.M) {
	start = sync.OnceValue(shared.start)
	code := m.Run()
	if err := shared.stop(); err != nil {
		fmt.Fprintln(os.Stderr, "pgtest:", err)
		code = 1
	}
	os.Exit(code)
}

// New returns a pool on a fresh, migrated database.
func New(tb testing.TB) *postgres.DB {
	tb.Helper()
	db, err := postgres.Open(context.Background(), URL(tb))
	must.Do(tb, err)
	tb.Cleanup(func() { db.Close() })
	return db
}

// URL returns the address of a fresh, migrated database, dropped when the test ends.
func URL(tb testing.TB) string {
	tb.Helper()
	s := running(tb)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.databases++
	name := fmt.Sprintf("test_%d", s.databases)
	err := s.admin.Exec(context.Background(), `CREATE DATABASE `+name+` TEMPLATE `+template)
	must.Do(tb, err)
	tb.Cleanup(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		err := s.admin.Exec(context.Background(), `DROP DATABASE `+name+` WITH (FORCE)`)
		must.Do(tb, err)
	})
	address, err := s.url(name)
	must.Do(tb, err)
	return address
}

// Restart crashes the shared cluster and waits for it to recover. It breaks
// every open transaction, so a test that calls it must not be parallel.
func Restart(tb testing.TB) {
	tb.Helper()
	s := running(tb)
	s.mu.Lock()
	defer s.mu.Unlock()
	must.Do(tb, s.cluster.Crash(tb.Context()))
}

// Dir is tb.TempDir, except that Postgres's user can reach it when the tests run as root.
func Dir(tb testing.TB) string {
	tb.Helper()
	dir, err := reachableDir()
	must.Do(tb, err)
	tb.Cleanup(func() { must.Do(tb, os.RemoveAll(dir)) })
	return dir
}

func reachableDir() (string, error) {
	parent := ""
	if os.Geteuid() == 0 {
		parent = "/tmp" // root's $TMPDIR may be closed to others
	}
	dir, err := os.MkdirTemp(parent, "caseload-test-")
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, 0o711)
}

func running(tb testing.TB) *server {
	tb.Helper()
	if start == nil {
		tb.Fatal("pgtest: add `func TestMain(m *testing.M) { pgtest.Main(m) }` to this package")
	}
	must.Do(tb, start())
	return &shared
}

func (s *server) start() (err error) {
	ctx := context.Background()
	if s.dir, err = reachableDir(); err != nil {
		return err
	}
	options := cluster.Options{DataDir: s.dir, BinDir: os.Getenv("CASELOAD_POSTGRES_BIN")}
	if s.cluster, err = cluster.Start(ctx, options); err != nil {
		return err
	}
	if s.admin, err = postgres.Open(ctx, s.cluster.URL()); err != nil {
		return err
	}
	if testing.Short() { // the short run crashes only processes, which needs no fsync
		if err := errors.Join(s.admin.Exec(ctx, `ALTER SYSTEM SET fsync = off`), s.admin.Exec(ctx, `SELECT pg_reload_conf()`)); err != nil {
			return err
		}
	}
	if err := s.admin.Exec(ctx, `CREATE DATABASE `+template); err != nil {
		return err
	}
	address, err := s.url(template)
	if err != nil {
		return err
	}
	db, err := postgres.Open(ctx, address)
	if err != nil {
		return err
	}
	defer db.Close()
	return postgres.Migrate(ctx, db, migrations.FS)
}

func (s *server) stop() error {
	var err error
	if s.admin != nil {
		err = s.admin.Close()
	}
	if s.cluster != nil {
		err = errors.Join(err, s.cluster.Stop())
	}
	return errors.Join(err, os.RemoveAll(s.dir))
}

func (s *server) url(database string) (string, error) {
	u, err := url.Parse(s.cluster.URL())
	if err != nil {
		return "", err
	}
	u.Path = "/" + database
	return u.String(), nil
}
