package postgres_test

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

// listen runs a server that answers every connection with reply and hangs up, or with "" says nothing.
func listen(t *testing.T, reply string) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must.Do(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				if reply == "" {
					_, _ = io.Copy(io.Discard, conn)
				}
				_, _ = conn.Read(make([]byte, 1024))
				_, _ = io.WriteString(conn, reply)
			}()
		}
	}()
	return listener
}

// asUser makes the test cluster's URL into one that a user might give.
func asUser(url, userinfo string) string {
	return strings.NewReplacer("caseload@", userinfo+"@", "caseload-private", "other").Replace(url)
}

func TestOpenExplainsFailures(t *testing.T) {
	url := pgtest.URL(t)
	db := pgtest.Open(t, url)
	db.Pool.MustExec(`DROP DATABASE IF EXISTS latin`)
	db.Pool.MustExec(`CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0`)
	db.Pool.MustExec(`DROP ROLE IF EXISTS guarded; CREATE ROLE guarded LOGIN PASSWORD 'right'`)
	must.Do(t, os.WriteFile(pgtest.Query(t, db, `SHOW hba_file`), []byte("local all guarded scram-sha-256\nlocal all all trust\n"), 0o600))
	db.Pool.MustExec(`SELECT pg_reload_conf()`)
	pgtest.Eventually(t, "a password is needed", func() bool {
		db, err := postgres.Open(t.Context(), asUser(url, "guarded:s3cret"))
		return err != nil || db.Close() != nil
	})
	pgtest.Open(t, asUser(url, "guarded:right"))

	silent, web, plain := listen(t, "").Addr().String(), listen(t, "HTTP/1.1 400 Bad Request\r\n\r\n").Addr().String(), listen(t, "N").Addr().String()
	gone := listen(t, "")
	must.Do(t, gone.Close())
	closed := gone.Addr().String()
	named := func(name string) string {
		return strings.Replace(asUser(url, "caseload:s3cret"), pgtest.Query(t, db, `SELECT current_database()`)+"?", name+"?", 1)
	}
	const malformed = "postgres://USER:PASSWORD@HOST"
	for name, c := range map[string]struct{ url, want string }{
		"wrong password":   {asUser(url, "guarded:s3cret"), `refused the password for user "guarded"`},
		"unknown user":     {asUser(url, "stranger:s3cret"), `role "stranger" does not exist`},
		"missing database": {named("absent"), `no database "absent"`},
		"not UTF8":         {named("latin"), "encoded as LATIN1"},
		"nothing listens":  {"postgres://u:s3cret@" + closed + "/db", "cannot reach Postgres at " + closed},
		"no answer":        {"postgres://u:s3cret@" + silent + "/db?connect_timeout=1&sslmode=disable", "cannot reach"},
		"not Postgres":     {"postgres://u:s3cret@" + web + "/db", "cannot reach"},
		"no TLS":           {"postgres://u:s3cret@" + plain + "/db?sslmode=require", "does not offer TLS"},
		"bad setting":      {"postgres://u:s3cret@" + closed + "/db?sslmode=maybe", `"maybe" is not supported`},
		"empty":            {"", malformed},
		"other scheme":     {"mysql://u:s3cret@" + closed + "/db", malformed},
		"no scheme":        {"u:s3cret@" + closed + "/db", malformed},
		"bad escape":       {"postgres://u:s3cret%zz@" + closed + "/db", malformed},
		"slash":            {"postgres://u:1/s3cret@" + closed + "/db", malformed},
		"question mark":    {"postgres://u:1?s3cret@" + closed + "/db", malformed},
		"hash":             {"postgres://u:1#s3cret@" + closed + "/db", malformed},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := postgres.Open(t.Context(), c.url)
			pgtest.WantProblem(t, err, c.want, "--database-url")
			if strings.Contains(err.Error(), "s3cret") {
				t.Errorf("the password is in %q", err)
			}
		})
	}
}

func TestInTxCommitsOnlyOnSuccess(t *testing.T) {
	db := pgtest.New(t)
	db.Pool.MustExec(`CREATE TABLE notes (text text UNIQUE DEFERRABLE INITIALLY DEFERRED)`)
	insert := func(text string, then func() error) error {
		return db.InTx(t.Context(), func(ctx context.Context) error {
			must.Do(t, db.Exec(ctx, `INSERT INTO notes VALUES ($1)`, text))
			return then()
		})
	}
	must.Do(t, insert("kept", func() error { return nil }))
	if insert("kept", func() error { return nil }) == nil {
		t.Error("a failed commit went unreported")
	}
	if err := insert("failed", func() error { return io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
	func() {
		defer func() { _ = recover() }()
		t.Error("the panic was swallowed:", insert("panicked", func() error { panic("boom") }))
	}()
	if inUse := db.Pool.Stats().InUse; inUse != 0 {
		t.Errorf("%d connections leaked", inUse)
	}
	if got := pgtest.Query(t, db, `SELECT string_agg(text, ',') FROM notes`); got != "kept" {
		t.Errorf("rows: %s", got)
	}
}

func TestUnavailable(t *testing.T) {
	db := pgtest.New(t)
	for name, next := range map[string]string{"statement": `SELECT 1`, "commit": ""} {
		err := db.InTx(t.Context(), func(ctx context.Context) (err error) {
			pgtest.Restart(t)
			if next != "" {
				err = db.Exec(ctx, next)
			}
			return err
		})
		if !postgres.Unavailable(err) {
			t.Errorf("a %s after a crash: %v", name, err)
		}
	}
	_, syntax := db.Pool.Exec(`SELEC 1`)
	for _, err := range []error{nil, syntax, sql.ErrNoRows, io.EOF, context.Canceled} {
		if postgres.Unavailable(err) {
			t.Errorf("%v is not an outage", err)
		}
	}
}
