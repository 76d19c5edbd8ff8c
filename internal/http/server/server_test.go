package server_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

var longPage = strings.Repeat("<p>A long page.</p>", 500)

// fixture is a server whose routes, /x, /api/x and /static/x, all run one handler.
type fixture struct {
	*server.Server
	log     bytes.Buffer
	level   slog.LevelVar
	calls   int
	handler echo.HandlerFunc
	dbErr   error
	pageErr error
}

func newFixture() *fixture {
	f := &fixture{handler: func(c echo.Context) error { return c.HTML(http.StatusOK, longPage) }}
	f.Server = server.New(server.Config{
		Log:  slog.New(slog.NewTextHandler(&f.log, &slog.HandlerOptions{Level: &f.level})),
		Ping: func(context.Context) error { return f.dbErr },
		User: func(context.Context) (account.User, error) {
			return account.User{Settings: account.Settings{TimeZone: "Asia/Kolkata"}}, f.dbErr
		},
		ErrorPage: func(c echo.Context, status int, message string) error {
			if f.pageErr != nil {
				return f.pageErr
			}
			return c.HTML(status, "<h1>"+message)
		},
	})
	for _, path := range []string{"/x", "/api/x", "/static/x"} {
		f.Echo.Match([]string{http.MethodGet, http.MethodPut}, path, func(c echo.Context) error {
			f.calls++
			return f.handler(c)
		})
	}
	return f
}

func request(route string, headers ...string) *http.Request {
	method, path, _ := strings.Cut(route, " ")
	r := httptest.NewRequest(method, "http://127.0.0.1:8080"+path, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	return r
}

func (f *fixture) do(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	f.ServeHTTP(w, r)
	return w
}

func expect(t *testing.T, w *httptest.ResponseRecorder, status int, mediaType, text string) {
	t.Helper()
	if w.Code != status || !strings.HasPrefix(w.Header().Get("Content-Type"), mediaType) || !strings.Contains(w.Body.String(), text) {
		t.Errorf("got %d %s %.200q, want %d %s with %q", w.Code, w.Header().Get("Content-Type"), w.Body, status, mediaType, text)
	}
}

func TestErrorsGetTheirStatusAndFaultsStayInTheLog(t *testing.T) {
	for _, test := range []struct {
		err    error
		status int
		shown  string
		logged string
	}{
		{problem.New(problem.Invalid, "Use a date."), 422, "Use a date.", ""},
		{problem.New(problem.NotFound, "No such case."), 404, "No such case.", ""},
		{fmt.Errorf("secret: %w", problem.New(problem.Conflict, "Too late.")), 409, "Too late.", ""},
		{problem.New(problem.TooLarge, "Shorten it."), 413, "Shorten it.", ""},
		{problem.New(problem.Busy, "Try again."), 503, "Try again.", ""},
		{fmt.Errorf("secret: %w", driver.ErrBadConn), 503, "database is not answering", "level=WARN"},
		{errors.New("secret"), 500, "the log has the cause", "level=ERROR"},
		{echo.NewHTTPError(http.StatusInternalServerError, "secret"), 500, "the log has the cause", "level=ERROR"},
		{nil, 500, "the log has the cause", "panic: secret"},
	} {
		for path, mediaType := range map[string]string{"/api/x": server.ProblemType, "/x": "text/html", "/static/x": "text/plain"} {
			f := newFixture()
			f.handler = func(echo.Context) error {
				if test.err == nil {
					panic("secret")
				}
				return test.err
			}
			w := f.do(request("GET " + path))
			expect(t, w, test.status, mediaType, test.shown)
			if strings.Contains(w.Body.String(), "secret") || w.Header().Get("Cache-Control") != "no-store" {
				t.Errorf("%s, %v: the reply is %v %s", path, test.err, w.Header(), w.Body)
			}
			log := f.log.String()
			if !strings.Contains(log, test.logged) || strings.Contains(log, "secret") != (test.logged != "") {
				t.Errorf("%s, %v: the log is %q", path, test.err, log)
			}
		}
	}
}

func TestUnknownRoutes(t *testing.T) {
	f := newFixture()
	expect(t, f.do(request("GET /api/nothing")), 404, server.ProblemType, "openapi.json")
	expect(t, f.do(request("GET /nothing")), 404, "text/html", "no such page")
	expect(t, f.do(request("DELETE /api/x")), 405, server.ProblemType, "GET, PUT")
	f.pageErr = errors.New("broken template")
	expect(t, f.do(request("GET /nothing")), 404, "text/plain", "no such page")
}

func TestARequestThatEndsEarlyIsNotAFault(t *testing.T) {
	gone, leave := context.WithCancel(t.Context())
	leave()
	late, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	for ctx, status := range map[context.Context]int{gone: 499, late: 503} {
		f := newFixture()
		f.handler = func(echo.Context) error { return errors.New("pq: canceling statement due to user request") }
		if w := f.do(request("GET /api/x").WithContext(ctx)); w.Code != status || strings.Contains(f.log.String(), "ERROR") {
			t.Errorf("got %d and logged %q, want %d", w.Code, &f.log, status)
		}
	}
}

func TestOnlyDebugLogsSuccessAndNeverTheQuery(t *testing.T) {
	f := newFixture()
	if f.do(request("GET /x")); f.log.Len() > 0 {
		t.Errorf("logged %q", &f.log)
	}
	f.level.Set(slog.LevelDebug)
	f.do(request("GET /x?q=private"))
	if log := f.log.String(); !strings.Contains(log, "method=GET path=/x status=200") || strings.Contains(log, "private") {
		t.Errorf("logged %q", log)
	}
}

func TestTheUserIsFoundOnlyWhereItIsNeeded(t *testing.T) {
	f := newFixture()
	f.handler = func(c echo.Context) error {
		return c.String(http.StatusOK, "zone="+server.User(c.Request().Context()).TimeZone+".")
	}
	expect(t, f.do(request("GET /x")), 200, "text/plain", "zone=Asia/Kolkata.")
	expect(t, f.do(request("GET /healthz")), 200, "text/plain", "ok")
	f.dbErr = driver.ErrBadConn
	expect(t, f.do(request("GET /static/x")), 200, "text/plain", "zone=.")
	expect(t, f.do(request("GET /x")), 503, "text/html", "database")
	expect(t, f.do(request("GET /healthz")), 503, "text/plain", "database")
}

func TestPagesAndAssetsAreCompressedOnRequest(t *testing.T) {
	f := newFixture()
	for _, route := range []string{"GET /x", "GET /static/x"} {
		reader := must.Get(gzip.NewReader(f.do(request(route, "Accept-Encoding", "gzip, br")).Body))
		if page, err := io.ReadAll(reader); err != nil || string(page) != longPage {
			t.Errorf("%s gave %d bytes, %v", route, len(page), err)
		}
		expect(t, f.do(request(route)), 200, "text/html", longPage)
	}
	if got := f.do(request("GET /static/x")).Header().Get("Cache-Control"); got != "" {
		t.Errorf("an asset has Cache-Control %q", got)
	}
}

func TestHeadLeavesTheConnectionUsable(t *testing.T) {
	listener := httptest.NewServer(newFixture())
	defer listener.Close()
	connection, err := net.Dial("tcp", listener.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	fmt.Fprint(connection, "HEAD /x HTTP/1.1\r\nHost: localhost\r\n\r\nGET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
	replies, err := io.ReadAll(connection)
	if err != nil || bytes.Count(replies, []byte("200 OK")) != 2 || bytes.Contains(replies, []byte("<p>")) {
		t.Errorf("got %.900q, %v", replies, err)
	}
}

func TestBodiesAreLimitedWithOrWithoutALength(t *testing.T) {
	f := newFixture()
	f.handler = func(c echo.Context) error {
		if _, err := io.ReadAll(c.Request().Body); err != nil {
			return err
		}
		return c.String(http.StatusOK, "read")
	}
	send := func(size int, declared int64) *httptest.ResponseRecorder {
		r := request("PUT /api/x")
		r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(make([]byte, size))), declared
		return f.do(r)
	}
	expect(t, send(0, server.MaxBodyBytes+1), 413, server.ProblemType, "2 MB")
	expect(t, send(server.MaxBodyBytes+1, -1), 413, server.ProblemType, "2 MB")
	expect(t, send(server.MaxBodyBytes, server.MaxBodyBytes), 200, "text/plain", "read")
}
