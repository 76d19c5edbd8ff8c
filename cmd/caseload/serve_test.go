//go:build unix

package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

type sessionReply struct {
	ID        string
	StartedAt time.Time `json:"started_at"`
	Limit     int       `json:"limit_seconds"`
	Remaining int       `json:"remaining_seconds"`
	Answers   map[string]answer
}

type answer struct {
	Text    string `json:"text"`
	Version int    `json:"version"`
}

func draft(version int) string { return fmt.Sprintf("Draft %d: clé → partition", version) }

// writeDrafts starts a session and saves that many versions of its hard parts.
func writeDrafts(t *testing.T, p *process, versions int) (s sessionReply) {
	t.Helper()
	p.API(t, "POST /sessions", `{"case": "order-checkout"}`, &s)
	for version := range versions {
		p.API(t, "PUT /sessions/"+s.ID+"/answers/hard_parts", answer{draft(version + 1), version}, nil)
	}
	return s
}

func expectIntact(t *testing.T, p *process, began sessionReply, version int) {
	t.Helper()
	var s sessionReply
	least := int(time.Since(began.StartedAt).Seconds())
	p.API(t, "GET /sessions/"+began.ID, nil, &s)
	most := int(time.Since(began.StartedAt).Seconds())
	if got := s.Answers["hard_parts"]; got != (answer{draft(version), version}) {
		t.Errorf("the answer is %v, want version %d", got, version)
	}
	if used := began.Limit - s.Remaining; used < least || used > most {
		t.Errorf("the clock has used %d seconds, want %d to %d", used, least, most)
	}
}

func killLosesNothingAndTheClockRunsOn(t *testing.T) {
	dir := pgtest.Dir(t)
	first := caseload(t, "--data-dir", dir).ready(t)
	session := writeDrafts(t, first, 20)
	first.stop(t, syscall.SIGKILL)
	time.Sleep(time.Second) // so that a clock that stopped with the app would show

	second := caseload(t, "serve", "--data-dir", dir).ready(t)
	expectIntact(t, second, session, 20)
	if code := second.stop(t, syscall.SIGINT); code != 0 {
		t.Errorf("SIGINT gave exit code %d: %s", code, &second.stderr)
	}
	expectPostgresStopped(t, dir)
}

func theAppOutlivesItsDatabase(t *testing.T) {
	dir := pgtest.Dir(t)
	app := caseload(t, "--data-dir", dir).ready(t)
	session := writeDrafts(t, app, 3)

	crashed := postmaster(dir)
	if crashed <= 1 {
		t.Fatal("the app's Postgres has no pid file")
	}
	must.Do(t, syscall.Kill(crashed, syscall.SIGQUIT)) // ends it without a checkpoint
	eventually(t, "the database is back", func() bool {
		restarted := postmaster(dir)
		reply := app.Do(t, "GET /api/v1/sessions/"+session.ID, nil)
		if reply.Status != http.StatusOK {
			reply.Expect(t, http.StatusServiceUnavailable, "database is not answering")
		}
		return reply.Status == http.StatusOK && restarted != 0 && restarted != crashed
	})
	expectIntact(t, app, session, 3)
	app.API(t, "PUT /sessions/"+session.ID+"/answers/hard_parts", answer{draft(4), 3}, nil)

	if code := app.stop(t, syscall.SIGTERM); code != 0 {
		t.Errorf("SIGTERM gave exit code %d: %s", code, &app.stderr)
	}
	expectPostgresStopped(t, dir)
}

func aSecondInstanceIsToldOfTheFirst(t *testing.T) {
	dir := pgtest.Dir(t)
	// Were DATABASE_URL read, this one would stop the start.
	first := caseload(t, "CASELOAD_DATA_DIR="+dir, "DATABASE_URL=not a URL", "CASELOAD_LOG_LEVEL=").ready(t)
	session := writeDrafts(t, first, 1)

	caseload(t, "--data-dir", dir, "--addr", first.URL).refuses(t, "already running", first.URL, "--data-dir", "!cannot listen")
	caseload(t, "--data-dir", dir).refuses(t, "already running", "--data-dir")
	expectIntact(t, first, session, 1)
	if log := first.stderr.String(); strings.Contains(log, "msg=request") {
		t.Errorf("requests were logged: %s", log)
	}
}

func theAppEndsWithGoRun(t *testing.T) {
	source, err := os.Getwd()
	must.Do(t, err)
	goRun := launch(t, "go", "CASELOAD_DATABASE_URL="+pgtest.URL(t), "-C", source, "run", ".").ready(t)
	goRun.Do(t, "GET /healthz", nil).Expect(t, http.StatusOK)

	goRun.stop(t, syscall.SIGTERM) // returns only once the app has closed its output too
	if log := goRun.stderr.String(); strings.Contains(log, "caseload: ") {
		t.Errorf("it did not stop cleanly: %s", log)
	}
}

func anAddressThatCannotBeUsed(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	must.Do(t, err)
	defer busy.Close()
	for addr, texts := range map[string][]string{
		busy.Addr().String(): {"cannot listen on " + busy.Addr().String(), "in use", "--addr", "!already running"},
		"0.0.0.0:0":          {"not a loopback address", "no login", "--addr 127.0.0.1:0"},
		":0":                 {"not a loopback address"},
	} {
		caseload(t, "--addr", addr, "--data-dir", unusedDir(t)).refuses(t, texts...)
	}
	for _, addr := range []string{"localhost", "127.0.0.1:70000"} {
		caseload(t, "--addr", addr, "--data-dir", unusedDir(t)).prints(t, exitUsage, "--addr", "0 to 65535", "127.0.0.1:8080")
	}
}

func anUnreachableDatabase(t *testing.T) {
	closed, err := net.Listen("tcp", "127.0.0.1:0")
	must.Do(t, err)
	must.Do(t, closed.Close())
	caseload(t, "--database-url", "postgres://me:hunter2@"+closed.Addr().String()+"/caseload", "--data-dir", unusedDir(t)).
		refuses(t, "cannot reach Postgres at "+closed.Addr().String(), "--database-url", "!hunter2")
}

func aNewerSchemaIsLeftAlone(t *testing.T) {
	url := pgtest.URL(t)
	db, err := postgres.Open(t.Context(), url)
	must.Do(t, err)
	defer db.Close()
	db.Pool.MustExec(`INSERT INTO caseload_migrations (version_id, is_applied) VALUES (9999, true)`)

	caseload(t, "--database-url", url).refuses(t, "newer Caseload", "Upgrade Caseload")
	var untouched bool
	must.Do(t, db.Pool.Get(&untouched, `SELECT max(version_id) = 9999 AND NOT EXISTS (SELECT FROM users) FROM caseload_migrations`))
	if !untouched {
		t.Error("the database was changed")
	}
}

// postmaster returns the process id of the Postgres in a data directory, or 0.
func postmaster(dir string) int {
	file, _ := os.ReadFile(filepath.Join(dir, "postgres", "postmaster.pid"))
	line, _, _ := strings.Cut(string(file), "\n")
	pid, _ := strconv.Atoi(line)
	return pid
}

func expectPostgresStopped(t *testing.T, dir string) {
	t.Helper()
	if pid := postmaster(dir); pid != 0 {
		t.Errorf("Postgres %d did not shut down cleanly", pid)
	}
}
