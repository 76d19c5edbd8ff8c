package server_test

import (
	"database/sql/driver"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
)

func TestAKeyedReplyGivesWayToAFailedCommit(t *testing.T) {
	for name, c := range map[string]struct {
		after func(echo.Context)
		want  int
	}{
		"committed": {func(echo.Context) {}, http.StatusCreated},
		"failed":    {func(c echo.Context) { c.Error(driver.ErrBadConn) }, http.StatusServiceUnavailable},
		"panicked":  {func(echo.Context) { panic("boom") }, http.StatusInternalServerError},
	} {
		f := newFixture()
		f.handler = func(ctx echo.Context) error {
			ctx.SetCookie(&http.Cookie{Name: "new", Value: "login"})
			defer c.after(ctx)
			return ctx.HTML(http.StatusCreated, longPage)
		}
		r, reply := request("PUT /api/x"), httptest.NewRecorder()
		r.Header.Set("Idempotency-Key", "a")
		r.Header.Set("Accept-Encoding", "gzip")
		f.ServeHTTP(reply, r)
		header, sent := reply.Header(), c.want == http.StatusCreated
		if reply.Code != c.want || header.Get("Content-Security-Policy") == "" || (header.Get("Set-Cookie") != "") != sent ||
			(header.Get("Content-Encoding") == "gzip") != sent || strings.HasPrefix(reply.Body.String(), `{"title"`) == sent {
			t.Errorf("%s: %d %v %.80q", name, reply.Code, header, reply.Body)
		}
	}
}
