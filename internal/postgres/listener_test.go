package postgres_test

import (
	"io"
	"net"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func TestTheListenerConnectsWhereThePoolDoes(t *testing.T) {
	private, err := url.Parse(pgtest.URL(t))
	must.Do(t, err)
	socketDir := private.Query().Get("host")

	t.Run("without TLS, to a loopback host that is named in the query", func(t *testing.T) {
		port := serveLoopback(t, func(client net.Conn) {
			if server, err := net.Dial("unix", filepath.Join(socketDir, ".s.PGSQL.5432")); err == nil {
				go func() { _, _ = io.Copy(server, client); server.Close() }()
				_, _ = io.Copy(client, server)
			}
		})
		expectBothConnect(t, "postgres://caseload@"+private.Path+"?host=127.0.0.1&port="+port)
	})
	t.Run("to the private cluster, whatever PGHOSTADDR says", func(t *testing.T) {
		query := private.Query()
		query.Set("port", serveLoopback(t, func(net.Conn) { t.Error("another server was dialed") }))
		private.RawQuery = query.Encode()
		t.Setenv("PGHOSTADDR", "127.0.0.1")
		t.Setenv("PGSSLMODE", "require")
		expectBothConnect(t, private.String())
	})
}

func expectBothConnect(t *testing.T, address string) {
	pgtest.Open(t, address)
	first := make(chan error, 1)
	listener := postgres.NewListener(address, func(_ pq.ListenerEventType, err error) {
		select {
		case first <- err:
		default:
		}
	})
	defer listener.Close()
	must.Do(t, <-first)
}

func serveLoopback(t *testing.T, handle func(net.Conn)) (port string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must.Do(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go func(conn net.Conn) {
				defer conn.Close()
				handle(conn)
			}(conn)
		}
	}()
	_, port, err = net.SplitHostPort(listener.Addr().String())
	must.Do(t, err)
	return port
}
