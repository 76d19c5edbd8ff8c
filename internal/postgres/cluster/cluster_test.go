//go:build unix

package cluster_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/cluster"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

const saveAnswer = `CREATE TABLE answers AS SELECT 'kept' AS text`

func wantAnswer(t *testing.T, private *cluster.Cluster) {
	t.Helper()
	if got := pgtest.Query(t, pgtest.Open(t, private.URL()), `SELECT text FROM answers`); got != "kept" {
		t.Errorf("the answer is %q", got)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	raw, err := os.ReadFile(filepath.Join(path...))
	must.Do(t, err)
	return string(raw)
}

func postmasterPID(t *testing.T, dir string) int {
	t.Helper()
	pid, err := strconv.Atoi(strings.Fields(read(t, dir, "postgres/postmaster.pid"))[0])
	must.Do(t, err)
	return pid
}

// startApp runs the test binary as an app, and returns it with the first line it prints.
func startApp(t *testing.T, dir string, user *syscall.Credential) (*exec.Cmd, string) {
	t.Helper()
	program := filepath.Join(pgtest.Dir(t), "app")
	must.Do(t, exec.Command("install", "-m", "755", os.Args[0], program).Run())
	app := exec.Command(program)
	app.Env = append(os.Environ(), appDirVariable+"="+dir)
	app.Dir = "/"
	app.SysProcAttr = &syscall.SysProcAttr{Credential: user}
	in, err := app.StdinPipe()
	must.Do(t, err)
	out, err := app.StdoutPipe()
	must.Do(t, err)
	must.Do(t, app.Start())
	t.Cleanup(func() { in.Close(); _ = app.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	must.Do(t, err)
	return app, strings.TrimSpace(line)
}

// One cluster goes through every mishap in turn, and must keep its one row.
func TestClusterSurvives(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	dir := filepath.Join(pgtest.Dir(t), "new", "it's my data")
	pidFile := filepath.Join(dir, "postgres/postmaster.pid")

	t.Run("a killed app", func(t *testing.T) {
		app, url := startApp(t, dir, nil)
		pgtest.Open(t, url).Pool.MustExec(saveAnswer)
		_, err := cluster.Start(t.Context(), options(dir))
		pgtest.WantProblem(t, err, "already running", "--data-dir")
		if recorded := read(t, dir, "database-url"); recorded != url+"\n" {
			t.Errorf("recorded %q, want %q", recorded, url)
		}
		must.Do(t, app.Process.Kill())
		_ = app.Wait()
		if runtime.GOOS == "linux" {
			pgtest.Eventually(t, "Postgres follows the app", func() bool { _, err := os.Stat(pidFile); return err != nil })
		}
		wantAnswer(t, start(t, dir))
	})

	t.Run("a killed app whose Postgres hangs as it stops", func(t *testing.T) {
		app, url := startApp(t, dir, nil)
		var checkpointer int
		must.Do(t, pgtest.Open(t, url).Pool.Get(&checkpointer, `SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'`))
		frozen, err := os.FindProcess(checkpointer)
		must.Do(t, err)
		must.Do(t, frozen.Signal(syscall.SIGSTOP))
		defer func() { _ = frozen.Signal(syscall.SIGCONT) }() // it is gone unless the test failed
		must.Do(t, app.Process.Kill())
		_ = app.Wait()
		wantAnswer(t, start(t, dir))
	})

	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGINT} {
		t.Run("a signal to the postmaster: "+signal.String(), func(t *testing.T) {
			db := pgtest.Open(t, start(t, dir).URL())
			const sql = `SELECT pg_postmaster_start_time() || text FROM answers`
			before := pgtest.Query(t, db, sql)
			must.Do(t, syscall.Kill(postmasterPID(t, dir), signal))
			pgtest.Eventually(t, "the same pool reaches a new postmaster", func() bool {
				var after string
				err := db.Pool.Get(&after, sql)
				if err != nil && !postgres.Unavailable(err) {
					t.Fatalf("not seen as an outage: %#v", err)
				}
				return err == nil && after != before
			})
		})
	}

	t.Run("an orphan", func(t *testing.T) {
		earlier := start(t, dir)
		db := pgtest.Open(t, earlier.URL())
		must.Do(t, earlier.Stop())
		if err := db.Pool.Ping(); !postgres.Unavailable(err) {
			t.Errorf("a ping after Stop: %v", err)
		}
		must.Do(t, earlier.PgCtl(t.Context(), "start", "-o", "-c cluster_name=caseload -h '' -k '"+ownedDir(t, dir)+"'"))
		orphan := postmasterPID(t, dir)
		wantAnswer(t, start(t, dir))
		if postmasterPID(t, dir) == orphan {
			t.Error("the orphan is still in charge")
		}
	})

	t.Run("a Postgres started by hand", func(t *testing.T) {
		earlier := start(t, dir)
		must.Do(t, earlier.Stop())
		must.Do(t, earlier.PgCtl(t.Context(), "start", "-o", "-h '' -k '"+ownedDir(t, dir)+"'"))
		_, err := cluster.Start(t.Context(), options(dir))
		must.Do(t, earlier.PgCtl(t.Context(), "stop")) // fails unless it was left running
		pgtest.WantProblem(t, err, "did not start", "Stop it")
	})

	t.Run("a stale lock file", func(t *testing.T) {
		bystander := exec.Command("sleep", "60")
		bystander.Args[0] = "caseload --postgres-bin /usr/lib/postgresql/15/bin/sleep"
		bystander.SysProcAttr = &syscall.SysProcAttr{Credential: ownerOf(t, dir)}
		must.Do(t, bystander.Start())
		for _, stale := range []string{strconv.Itoa(bystander.Process.Pid) + "\n" + filepath.Dir(pidFile) + "\n", "", "\x00\x00"} {
			must.Do(t, os.WriteFile(pidFile, []byte(stale), 0o644))
			private := start(t, dir)
			wantAnswer(t, private)
			must.Do(t, private.Stop())
		}
		must.Do(t, bystander.Process.Kill())
		if err := bystander.Wait(); err == nil || err.Error() != "signal: killed" {
			t.Errorf("the process that reused the id was disturbed: %v", err)
		}
	})

	t.Run("a broken setting", func(t *testing.T) {
		conf := filepath.Join(dir, "postgres/postgresql.auto.conf")
		must.Do(t, os.WriteFile(conf, []byte("no_such_setting = 1\n"), 0o600))
		_, err := cluster.Start(t.Context(), options(dir))
		pgtest.WantProblem(t, err, `unrecognized configuration parameter "no_such_setting"`, "postgres.log")
		must.Do(t, os.WriteFile(conf, nil, 0o600))
		wantAnswer(t, start(t, dir))
	})
}

// ownerOf returns the cluster's user, or nil if that is us.
func ownerOf(t *testing.T, dir string) *syscall.Credential {
	t.Helper()
	if os.Geteuid() != 0 {
		return nil
	}
	var stat syscall.Stat_t
	must.Do(t, syscall.Stat(filepath.Join(dir, "postgres"), &stat))
	return &syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}
}

// ownedDir returns a new directory that the cluster's user can write to.
func ownedDir(t *testing.T, dir string) string {
	t.Helper()
	owned := pgtest.Dir(t)
	if owner := ownerOf(t, dir); owner != nil {
		must.Do(t, os.Chown(owned, int(owner.Uid), int(owner.Gid)))
	}
	return owned
}

func TestClusterIgnoresItsPathAndTheEnvironment(t *testing.T) {
	for name, value := range map[string]string{
		"PGHOST": t.TempDir(), "PGPORT": "x", "PGDATA": t.TempDir(), "PGUSER": "other", "PGDATABASE": "other",
		"PGSERVICE": "absent", "PGGSSENCMODE": "require", "PGSSLMODE": "verify-full", "PGCLIENTENCODING": "LATIN1",
		"PGOPTIONS": "-c synchronous_commit=off", "PGTZ": "Asia/Tokyo", "TZ": "Asia/Tokyo", "LC_ALL": "xx_XX",
	} {
		t.Setenv(name, value)
	}
	dir := filepath.Join(pgtest.Dir(t), `a "b", 'c' $d é`+strings.Repeat("-long", 30))
	must.Do(t, os.MkdirAll(filepath.Join(dir, "postgres.unfinished/base"), 0o700)) // closed, and an interrupted first start
	private := start(t, dir)
	db := pgtest.Open(t, private.URL())
	got := pgtest.Query(t, db, `SELECT concat_ws('|', current_setting('synchronous_commit'), current_setting('TimeZone'), current_setting('listen_addresses'))`)
	if got != "on|UTC|" {
		t.Errorf("settings: %s", got)
	}
	socketDir := strings.Trim(pgtest.Query(t, db, `SHOW unix_socket_directories`), `"`)
	if mode(t, socketDir) != 0o700 || mode(t, dir)&^0o010 != 0o700 {
		t.Errorf("socket directory %v, data directory %v", mode(t, socketDir), mode(t, dir))
	}
	must.Do(t, private.Stop())
	for _, leftover := range []string{socketDir, filepath.Join(dir, "database-url"), filepath.Join(dir, "postgres/postmaster.pid")} {
		if _, err := os.Stat(leftover); err == nil {
			t.Errorf("%s is left", leftover)
		}
	}
}

func mode(t *testing.T, path string) os.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	must.Do(t, err)
	return info.Mode().Perm()
}
