package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

const defaultMajor = 18

// downloads are the releases whose checksums the library pins.
var downloads = map[int]embedded.PostgresVersion{15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18}

// sources says where binaries can come from.
type sources struct {
	installed func() []string
	cacheDir  string // empty if the user has none
	provider  func(cacheDir string, offline bool) embedded.BinaryProvider
}

func systemSources() sources {
	from := sources{installed: installedDirs, provider: func(cacheDir string, offline bool) embedded.BinaryProvider {
		// The library's own limit of two minutes is too short for a slow connection.
		return embedded.DownloadProvider{CacheDir: cacheDir, Offline: offline, Client: &http.Client{Timeout: 10 * time.Minute}}
	}}
	if isRoot() {
		from.cacheDir = "/var/cache/caseload/postgres"
	} else if base, err := os.UserCacheDir(); err == nil {
		from.cacheDir = filepath.Join(base, "caseload", "postgres")
	}
	return from
}

// download returns the cached copy of the needed version, fetching it the first time.
func (c *Cluster) download(ctx context.Context, from sources, needed int) (binaries, error) {
	major := cmp.Or(needed, defaultMajor)
	version, ok := downloads[major]
	if !ok {
		return binaries{}, fmt.Errorf("this build cannot download Postgres %d", major)
	}
	cache := cmp.Or(from.cacheDir, c.dir.path("downloads"))
	if err := makeDir(cache, 0o755); err != nil {
		return binaries{}, err
	}
	request := embedded.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
	installation, err := from.provider(cache, true).Acquire(ctx, request)
	if err != nil {
		fmt.Fprintf(c.options.Notice, "Found no suitable Postgres. Downloading Postgres %d, once, into %s ...\n", major, cache)
		if installation, err = from.provider(cache, false).Acquire(ctx, request); err != nil {
			return binaries{}, err
		}
		fmt.Fprintf(c.options.Notice, "Downloaded Postgres %d.\n", major)
	}
	release := installation.Release
	if release == nil {
		release = func() error { return nil }
	}
	if isRoot() { // the library unpacks into a directory that other users cannot read
		if err := filepath.WalkDir(cache, makeWorldReadable); err != nil {
			return binaries{}, errors.Join(err, release())
		}
	}
	found, err := c.inspect(ctx, filepath.Join(installation.Dir, "bin"))
	if err != nil {
		return binaries{}, errors.Join(fmt.Errorf("the downloaded Postgres does not run here: %w", err), release())
	}
	found.release = release
	return found, nil
}

// makeWorldReadable is chmod a+rX.
func makeWorldReadable(path string, entry fs.DirEntry, err error) error {
	if err != nil || entry.Type() == fs.ModeSymlink {
		return err
	}
	info, err := entry.Info()
	if err != nil {
		return err
	}
	mode := info.Mode() | 0o044
	if mode&0o100 != 0 {
		mode |= 0o011
	}
	return os.Chmod(path, mode)
}

// installCommand says how to install the needed major version here; 0 means any.
func installCommand(needed int) string {
	major := cmp.Or(needed, defaultMajor)
	switch runtime.GOOS {
	case "darwin":
		return fmt.Sprintf("brew install postgresql@%d", major)
	case "windows":
		return fmt.Sprintf("winget install PostgreSQL.PostgreSQL.%d", major)
	}
	for _, manager := range []struct{ name, anyVersion, oneVersion string }{
		{"apt", "install postgresql", "install postgresql-%d"},
		{"dnf", "install postgresql-server", "install postgresql%d-server"},
		{"zypper", "install postgresql-server", "install postgresql%d-server"},
		{"apk", "add postgresql", "add postgresql%d"},
	} {
		if _, err := exec.LookPath(manager.name); err != nil {
			continue
		}
		if needed == 0 {
			return "sudo " + manager.name + " " + manager.anyVersion
		}
		return "sudo " + manager.name + " " + fmt.Sprintf(manager.oneVersion, needed)
	}
	return "see https://www.postgresql.org/download/"
}
