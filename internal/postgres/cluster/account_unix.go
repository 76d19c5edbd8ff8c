//go:build unix

package cluster

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"

	"caseload.example/caseload.git/internal/problem"
)

// account is the user that Postgres runs as. The zero value is our own user.
type account struct {
	name       string
	credential *syscall.Credential
}

// chooseAccount picks another user when we are root, because Postgres refuses to run as root.
func chooseAccount(dir dataDir) (account, error) {
	if !isRoot() {
		return account{}, nil
	}
	info, err := os.Stat(dir.cluster())
	if err != nil {
		return unprivilegedAccount()
	}
	// A cluster keeps its owner, even if a postgres user has appeared since.
	if stat, ok := info.Sys().(*syscall.Stat_t); ok && stat.Uid != 0 {
		name := strconv.Itoa(int(stat.Uid))
		if u, err := user.LookupId(name); err == nil {
			name = u.Username
		}
		return account{name, &syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}}, nil
	}
	owner, err := unprivilegedAccount()
	if err != nil {
		return account{}, err
	}
	return account{}, problem.New(problem.Invalid,
		"%s belongs to root, and Postgres refuses to run as root. Run: chown -R %s: %q", dir.cluster(), owner.name, dir.cluster())
}

func unprivilegedAccount() (account, error) {
	for _, name := range []string{"postgres", "nobody"} {
		u, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.ParseInt(u.Uid, 10, 64) // macOS's nobody is -2
		gid, gidErr := strconv.ParseInt(u.Gid, 10, 64)
		if uidErr == nil && gidErr == nil {
			return account{name, &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}, nil
		}
	}
	return account{}, problem.New(problem.Invalid,
		"Postgres refuses to run as root, and there is no postgres or nobody user to run it as. Start Caseload as an ordinary user, or use --database-url")
}

// chown makes the account the owner of path.
func (a account) chown(path string) error {
	if a.credential == nil {
		return nil
	}
	return os.Lchown(path, int(a.credential.Uid), int(a.credential.Gid))
}

// grantAccess lets the account enter the data directory, though not list it. It never changes the
// permissions of a parent directory or of root's home, and returns an error if those are in the way.
func (a account) grantAccess(dir dataDir) error {
	path := string(dir)
	if a.credential == nil || a.canEnter(path) {
		return nil
	}
	blocked := path
	for blocked != "/" && !a.canEnter(filepath.Dir(blocked)) {
		blocked = filepath.Dir(blocked)
	}
	if home, _ := os.UserHomeDir(); blocked != path || path == filepath.Clean(home) {
		return problem.New(problem.Invalid,
			"Postgres refuses to run as root, so it runs as %s, who cannot reach the data directory %s because %s is closed to that user. Choose a --data-dir outside that folder, such as /var/lib/caseload, or start Caseload as an ordinary user",
			a.name, path, blocked)
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	return errors.Join(os.Chmod(path, info.Mode()&^0o070|0o010), os.Chown(path, -1, int(a.credential.Gid)))
}

// canEnter starts a process in dir as the account, because the mode bits do not show ACLs.
func (a account) canEnter(dir string) bool {
	cmd := exec.Command("/bin/sh", "-c", ":")
	cmd.Dir = dir
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: a.credential}
	return !errors.Is(cmd.Run(), fs.ErrPermission)
}

// attributes puts the child in its own session, so that Ctrl-C reaches only
// the app, which finishes its requests before it stops Postgres.
func (a account) attributes() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Credential: a.credential, Setsid: true}
	dieWithParent(attributes)
	return attributes
}
