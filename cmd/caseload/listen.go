package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"caseload.example/caseload.git/internal/http/server"
)

// address is a host and a port to listen on. A port alone is on loopback.
type address struct{ host, port string }

func (a *address) UnmarshalText(text []byte) (err error) {
	addr := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(string(text)), "http://"), "/")
	if !strings.Contains(addr, ":") {
		addr = "127.0.0.1:" + addr
	}
	if a.host, a.port, err = net.SplitHostPort(addr); err == nil {
		_, err = strconv.ParseUint(a.port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%q is not an address and a port from 0 to 65535. Write it like 127.0.0.1:8080", text)
	}
	return nil
}

func (a address) String() string { return net.JoinHostPort(a.host, a.port) }

func (c *serveCommand) listen() (net.Listener, error) {
	addr := c.Addr.String()
	if !c.Accounts && !server.IsLoopback(c.Addr.host) {
		return nil, fmt.Errorf("--addr %s is not a loopback address. Without --accounts there is no login, so anyone who could reach it could read and change your work. "+
			"Add --accounts, or use --addr 127.0.0.1:%s and an SSH tunnel from other machines", addr, c.Addr.port)
	}
	listener, err := net.Listen("tcp", addr)
	if err == nil {
		return listener, nil
	}
	if dir, running := c.runningInstance(); running {
		return nil, fmt.Errorf("another Caseload is already running on %s, probably at http://%s. Use that one, stop it first, or give this one its own --addr and --data-dir", dir, addr)
	}
	if cause, ok := errors.AsType[*os.SyscallError](err); ok {
		err = cause.Err
	}
	return nil, fmt.Errorf("cannot listen on %s (%w). Stop the program that has the port, or choose another with --addr; --addr 127.0.0.1:0 picks a free one", addr, err)
}

// runningInstance reports whether another Caseload holds the lock of this one's data directory. It creates nothing.
func (c *serveCommand) runningInstance() (dir string, running bool) {
	if c.DatabaseURL != "" {
		return "", false
	}
	dir, err := c.dataDir()
	if err != nil {
		return "", false
	}
	lock := flock.New(filepath.Join(dir, lockFile), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return dir, err == nil && !free
}
