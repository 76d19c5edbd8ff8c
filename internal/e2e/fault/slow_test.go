package fault

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
)

// slowLane is a listener of the app with small buffers, so that a reader who stops soon blocks its handler.
type slowLane struct {
	t        *testing.T
	address  string
	cookie   *http.Cookie
	handling atomic.Int64
}

func newSlowLane(t *testing.T, app *apptest.App, user apptest.User, scale func(time.Duration) time.Duration) *slowLane {
	lane, web := &slowLane{t: t, cookie: user.Cookie}, httptest.NewUnstartedServer(nil)
	web.Config = server.HTTP(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		lane.handling.Add(1)
		defer lane.handling.Add(-1)
		app.Handler.ServeHTTP(w, r)
	}), slog.New(slog.DiscardHandler))
	for _, limit := range []*time.Duration{&web.Config.ReadHeaderTimeout, &web.Config.ReadTimeout, &web.Config.WriteTimeout} {
		*limit = scale(*limit)
	}
	web.Config.ConnState = func(conn net.Conn, _ http.ConnState) { _ = conn.(*net.TCPConn).SetWriteBuffer(4 << 10) }
	web.Start()
	t.Cleanup(web.Close)
	lane.address = web.Listener.Addr().String()
	return lane
}

// stall sends the start of a request, then rest, and reads nothing.
func (l *slowLane) stall(route, rest string) net.Conn {
	conn, err := net.Dial("tcp", l.address)
	must.Do(l.t, err)
	l.t.Cleanup(func() { conn.Close() })
	must.Do(l.t, conn.(*net.TCPConn).SetReadBuffer(4<<10))
	must.Do(l.t, conn.SetDeadline(time.Now().Add(patience)))
	_, err = fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: localhost\r\nCookie: %s=%s\r\n%s", route, l.cookie.Name, l.cookie.Value, rest)
	must.Do(l.t, err)
	return conn
}

const (
	halfHeaders = "Accept: "
	halfBody    = "Idempotency-Key: a\r\nContent-Length: 100\r\n\r\n{"
	noBody      = "\r\n"
)

// withLongReplies gives a user whose notes page, and so whose backup, overflows a socket.
func withLongReplies(t *testing.T) (*apptest.App, apptest.User) {
	app := apptest.Start(t, apptest.Options{Accounts: true})
	user := app.Join(t, "ada")
	user.API(t, "PUT /notes/page", versioned{Text: strings.Repeat("a long note ", 20_000)}, nil)
	return app, user
}

// liveSession returns the route of the events of a new session.
func liveSession(t *testing.T, user apptest.User) string {
	var cases struct{ Cases []struct{ ID string } }
	var session struct{ ID string }
	user.API(t, "GET /cases", nil, &cases)
	user.API(t, "POST /sessions", map[string]string{"case": cases.Cases[0].ID}, &session)
	user.API(t, "POST /sessions/"+session.ID+"/link", nil, nil)
	return "GET /api/v1/sessions/" + session.ID + "/events"
}

func TestSlowClientsHoldNoConnection(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app, user := withLongReplies(t)
	lane := newSlowLane(t, app, user, func(time.Duration) time.Duration { return 2 * patience })
	const each = postgres.PoolSize + 1
	var readers []net.Conn
	for i := range each {
		lane.stall("GET /", halfHeaders)
		lane.stall("PUT /api/v1/notes/page", halfBody)
		lane.stall("POST /api/v1/restore", halfBody)
		readers = append(readers, lane.stall("GET /notes", noBody), lane.stall("GET /api/v1/backup", noBody), lane.stall(liveSession(t, user), noBody),
			// The refusal holds the long text.
			lane.stall("PUT /api/v1/notes/page", fmt.Sprintf("Idempotency-Key: %d\r\nContent-Length: 23\r\n\r\n"+`{"text":"","version":0}`, i)))
	}
	for _, reader := range readers {
		_, err := reader.Read(make([]byte, 1))
		must.Do(t, err)
	}
	eventually(t, "all that have sent their headers are stuck, with no connection in use", func() bool {
		return lane.handling.Load() == 6*each && app.DB.Stats().InUse == 0
	})

	c := newCrowd(t, newNetwork(app.URL), []apptest.User{app.Join(t, "grace")}, 2)
	c.writeEverything()
	c.audit(app.DB)
}

func TestSlowClientsAreCutOff(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app, user := withLongReplies(t)
	lane := newSlowLane(t, app, user, func(limit time.Duration) time.Duration { return limit / 10 })
	senders := []net.Conn{lane.stall("GET /", halfHeaders), lane.stall("PUT /api/v1/notes/page", halfBody)}
	_, err := lane.stall("GET /notes", noBody).Read(make([]byte, 1))
	must.Do(t, err)
	for _, sender := range senders {
		_, err := io.Copy(io.Discard, sender)
		must.Do(t, err)
	}
	eventually(t, "the reader is cut off", func() bool { return lane.handling.Load() == 0 })
}

func TestLoggingOutEndsAnEventStream(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{Accounts: true})
	leaving, staying := app.Join(t, "ada"), app.LogIn(t, "ada")
	events := liveSession(t, leaving)
	open := func(user apptest.User) *slowLane {
		lane := newSlowLane(t, app, user, func(limit time.Duration) time.Duration { return limit })
		status := make([]byte, len("HTTP/1.1 200"))
		if _, err := io.ReadFull(lane.stall(events, noBody), status); err != nil || string(status) != "HTTP/1.1 200" {
			t.Fatalf("a stream opens with %q, %v", status, err)
		}
		return lane
	}
	stays, ends := open(staying), open(leaving)
	leaving.API(t, "POST /logout", nil, nil)
	eventually(t, "the stream ends", func() bool { return ends.handling.Load() == 0 })
	if stays.handling.Load() != 1 {
		t.Error("another login's stream ended too")
	}
}
