//go:build unix

package cluster_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/cluster"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func needRoot(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("needs root")
	}
}

func TestDefaultDataDir(t *testing.T) {
	t.Setenv("HOME", "/home/me")
	for xdg, want := range map[string]string{"": "/home/me/.local/share/caseload", "relative": "/home/me/.local/share/caseload", "/data": "/data/caseload"} {
		t.Setenv("XDG_DATA_HOME", xdg)
		if os.Geteuid() == 0 {
			want = "/var/lib/caseload"
		} else if runtime.GOOS == "darwin" {
			want = "/home/me/Library/Application Support/caseload"
		}
		if got, err := cluster.DefaultDataDir(); got != want {
			t.Errorf("with %q: %q, %v; want %q", xdg, got, err, want)
		}
	}
}

func TestUnusableDataDir(t *testing.T) {
	dir := pgtest.Dir(t)
	notes := filepath.Join(dir, "postgres/notes.txt")
	must.Do(t, os.Mkdir(filepath.Dir(notes), 0o700))
	must.Do(t, os.WriteFile(notes, []byte("mine"), 0o600))

	_, err := cluster.Start(t.Context(), options(notes))
	pgtest.WantProblem(t, err, "not a directory", "--data-dir")
	_, err = cluster.Start(t.Context(), options(dir))
	pgtest.WantProblem(t, err, "not a Postgres cluster", "move it aside")
	if read(t, notes) != "mine" {
		t.Error("a stranger's file changed")
	}
}

func TestRootOpensNoFolderThatIsNotOurs(t *testing.T) {
	needRoot(t)
	home := pgtest.Dir(t)
	must.Do(t, os.Chmod(home, 0o700))
	t.Setenv("HOME", home)
	for _, dir := range []string{home, filepath.Join(home, "a/b")} {
		_, err := cluster.Start(t.Context(), options(dir))
		pgtest.WantProblem(t, err, "because "+home+" is closed", "--data-dir")
		if mode(t, home) != 0o700 {
			t.Errorf("home is now %v", mode(t, home))
		}
	}
}

func TestOrdinaryUserAndRootShareACluster(t *testing.T) {
	must.BeFullRun(t)
	needRoot(t)
	t.Parallel()
	if len(cluster.InstalledDirs()) == 0 {
		t.Skip("the other user would download Postgres again")
	}
	const nobody = 65534
	dir := pgtest.Dir(t)
	must.Do(t, os.Chown(dir, nobody, nobody))
	t.Run("the user makes it", func(t *testing.T) {
		_, url := startApp(t, dir, &syscall.Credential{Uid: nobody, Gid: nobody})
		pgtest.Open(t, url).Pool.MustExec(saveAnswer)
	})
	t.Run("root runs it as that user", func(t *testing.T) { wantAnswer(t, start(t, dir)) })
	t.Run("root owns it", func(t *testing.T) {
		must.Do(t, os.Chown(filepath.Join(dir, "postgres"), 0, 0))
		_, err := cluster.Start(t.Context(), options(dir))
		pgtest.WantProblem(t, err, "belongs to root", "chown -R")
		if _, said := startApp(t, dir, &syscall.Credential{Uid: nobody, Gid: nobody}); !strings.Contains(said, "belongs to another user") {
			t.Errorf("the user is told %q", said)
		}
	})
}
