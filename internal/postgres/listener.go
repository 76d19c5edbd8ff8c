package postgres

import (
	"net"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/lib/pq"
)

const (
	minReconnect = 100 * time.Millisecond
	maxReconnect = 5 * time.Second
)

// NewListener returns a LISTEN connection with the same settings as Open's pool. It reports each failure to onEvent, and reconnects.
// Unlike the pool, it cannot connect to the private cluster while a PG* variable is set that lib/pq rejects.
func NewListener(address string, onEvent pq.EventCallbackType) *pq.Listener {
	cfg, err := parseURL(address)
	if err != nil {
		return pq.NewListener(address, minReconnect, maxReconnect, onEvent)
	}
	// pq.Listener takes only a URL, so the pool's defaults are written into it.
	u, _ := url.Parse(strings.TrimSpace(address)) // parseURL has parsed it
	query := u.Query()
	query.Set("connect_timeout", strconv.Itoa(int(cfg.ConnectTimeout.Seconds())))
	query.Set("application_name", cfg.ApplicationName)
	if cfg.SSLMode != "" {
		query.Set("sslmode", string(cfg.SSLMode))
	}
	u.RawQuery = encodeQuery(query)
	if cfg.ApplicationName == privateName {
		socket := socketDialer(filepath.Join(cfg.Host, ".s.PGSQL."+strconv.Itoa(PrivatePort)))
		return pq.NewDialListener(socket, u.String(), minReconnect, maxReconnect, onEvent)
	}
	return pq.NewListener(u.String(), minReconnect, maxReconnect, onEvent)
}

// socketDialer dials its own path whatever it is asked for, since PGHOSTADDR would send lib/pq to another server.
type socketDialer string

func (path socketDialer) Dial(string, string) (net.Conn, error) {
	return net.Dial("unix", string(path))
}

func (path socketDialer) DialTimeout(_, _ string, timeout time.Duration) (net.Conn, error) {
	return net.DialTimeout("unix", string(path), timeout)
}
