package postgres

import (
	"cmp"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/problem"
)

// How the private cluster is reached.
const (
	PrivateUser = "caseload"
	PrivatePort = 5432 // only names the socket file
	// privateName is the application_name that marks a URL as the private cluster's. A custom parameter would make psql reject the URL.
	privateName = "caseload-private"
)

// PrivateURL is the address of the private cluster whose socket is in socketDir.
func PrivateURL(socketDir string) string {
	query := url.Values{"host": {socketDir}, "port": {strconv.Itoa(PrivatePort)}, "application_name": {privateName}}
	return "postgres://" + PrivateUser + "@/postgres?" + encodeQuery(query)
}

// encodeQuery avoids +, which libpq does not read as a space.
func encodeQuery(query url.Values) string { return strings.ReplaceAll(query.Encode(), "+", "%20") }

func parseURL(raw string) (pq.Config, error) {
	u, err := url.Parse(strings.TrimSpace(raw))
	if err != nil || !wellFormed(u) {
		// The parser's message quotes the URL, password and all.
		return pq.Config{}, problem.New(problem.Invalid,
			"--database-url is not a Postgres URL. Write it as postgres://USER:PASSWORD@HOST:5432/DATABASE, and percent-encode any of @ / ? # %% or a space in the password (/ is %%2F)")
	}
	if query := u.Query(); query.Get("application_name") == privateName {
		return privateConfig(query.Get("host"), strings.TrimPrefix(u.Path, "/")), nil
	}
	cfg, err := pq.NewConfig(u.String())
	if err != nil {
		return pq.Config{}, problem.New(problem.Invalid,
			"cannot use the database settings (%s). Correct --database-url, or unset the PG* variable named", strings.TrimPrefix(err.Error(), "pq: "))
	}
	cfg.ConnectTimeout = cmp.Or(cfg.ConnectTimeout, connectTimeout)
	cfg.ApplicationName = cmp.Or(cfg.ApplicationName, "caseload")
	// lib/pq requires TLS by default, which a Postgres on this machine seldom has or needs.
	if cfg.SSLMode == "" && onlyLoopback(cfg) {
		cfg.SSLMode = pq.SSLModePrefer
	}
	return cfg, nil
}

// wellFormed also catches an unescaped / ? or # in a password, which would put
// part of it in the host or database name, and so in an error message.
func wellFormed(u *url.URL) bool {
	if u.Scheme != "postgres" && u.Scheme != "postgresql" || u.Opaque != "" || u.Fragment != "" {
		return false
	}
	firstKey, _, _ := strings.Cut(u.RawQuery, "=")
	_, err := url.ParseQuery(u.RawQuery)
	return err == nil && !strings.Contains(u.EscapedPath()+firstKey, "@")
}

func onlyLoopback(cfg pq.Config) bool {
	return len(cfg.Multi) == 0 && !cfg.Hostaddr.IsValid() && (cfg.Host == "localhost" || net.ParseIP(cfg.Host).IsLoopback())
}

// privateConfig avoids pq.NewConfig, which reads PG* variables: PGHOSTADDR or
// PGSERVICE would send us to another server, and PGGSSENCMODE is an error.
func privateConfig(socketDir, database string) pq.Config {
	return pq.Config{
		Host:               socketDir,
		Port:               PrivatePort,
		User:               PrivateUser,
		Password:           "unused", // keeps lib/pq from reading ~/.pgpass
		Database:           database,
		ApplicationName:    privateName,
		SSLMode:            pq.SSLModeDisable,
		ClientEncoding:     "UTF8",
		Datestyle:          "ISO, MDY",
		ConnectTimeout:     connectTimeout,
		MinProtocolVersion: pq.ProtocolVersion30,
		MaxProtocolVersion: pq.ProtocolVersion30,
	}
}
