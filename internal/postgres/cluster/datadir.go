package cluster

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"

	"caseload.example/caseload.git/internal/problem"
)

// maxSocketDir leaves room for "/.s.PGSQL.5432" in macOS's 104-byte socket address.
const maxSocketDir = 89

// DefaultDataDir returns where Caseload keeps its data unless told otherwise.
func DefaultDataDir() (string, error) {
	if isRoot() {
		return "/var/lib/caseload", nil // Postgres's user cannot reach root's home
	}
	base, underHome := os.Getenv("XDG_DATA_HOME"), ".local/share"
	switch runtime.GOOS {
	case "darwin":
		base, underHome = "", "Library/Application Support"
	case "windows":
		base, underHome = os.Getenv("LocalAppData"), "AppData/Local"
	}
	if !filepath.IsAbs(base) {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", problem.New(problem.Invalid, "cannot choose a data directory (%v). Name one with --data-dir", err)
		}
		base = filepath.Join(home, underHome)
	}
	return filepath.Join(base, "caseload"), nil
}

func isRoot() bool { return os.Geteuid() == 0 }

// dataDir is an absolute path with its links resolved.
type dataDir string

func (d dataDir) path(name string) string { return filepath.Join(string(d), name) }
func (d dataDir) cluster() string         { return d.path("postgres") }
func (d dataDir) logFile() string         { return d.path("postgres.log") }
func (d dataDir) urlFile() string         { return d.path("database-url") }

// lockDataDir makes the directory if need be, and locks it until the process ends.
func lockDataDir(path string) (dataDir, *flock.Flock, error) {
	unusable := func(err error) error {
		return problem.New(problem.Invalid, "cannot use %s as the data directory (%v). Name a folder you can write to with --data-dir", path, err)
	}
	resolved, err := filepath.Abs(path)
	if err == nil {
		err = makeDir(resolved, 0o700)
	}
	if err == nil {
		resolved, err = filepath.EvalSymlinks(resolved)
	}
	if err != nil {
		return "", nil, unusable(err)
	}
	dir := dataDir(resolved)
	lock := flock.New(dir.path("caseload.lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return "", nil, unusable(err)
	}
	if !locked {
		return "", nil, problem.New(problem.Conflict,
			"another Caseload is already running on %s. Use that one, stop it first, or give this one its own --data-dir", dir)
	}
	return dir, lock, nil
}

// makeDir is os.MkdirAll but ignores the umask, which could lock Postgres's user out of the parents that it creates.
func makeDir(path string, mode fs.FileMode) error {
	_, err := os.Stat(path)
	if !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return err
	}
	if err := makeDir(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.MkdirAll(path, mode); err != nil {
		return err
	}
	return os.Chmod(path, mode)
}

// makeSocketDir returns a directory that only Postgres's user can enter. This is the cluster's
// only access control: it has no password and no TCP port.
func (d dataDir) makeSocketDir(owner account) (string, error) {
	dir := d.path("socket")
	var err error
	// Postgres and its clients read a comma as the start of another directory.
	if len(dir) > maxSocketDir || strings.ContainsAny(dir, `,"`) {
		dir, err = os.MkdirTemp(shortTempDir(), "caseload-socket-")
	} else {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return "", err
	}
	return dir, errors.Join(os.Chmod(dir, 0o700), owner.chown(dir))
}

// recordURL tells other commands where the running cluster listens.
func (d dataDir) recordURL(url string) error {
	temp := d.urlFile() + ".new"
	if err := os.WriteFile(temp, []byte(url+"\n"), 0o600); err != nil {
		return err
	}
	return os.Rename(temp, d.urlFile())
}
