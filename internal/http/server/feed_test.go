package server_test

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
)

func TestAFeedsSecretIsNeverLogged(t *testing.T) {
	for _, path := range []string{"/calendar/SESAME.ics", "/calendar/SESAME/", "//Calendar/SESAME", "/calender/SESAME.ics"} {
		f := newFixture()
		f.level.Set(slog.LevelDebug)
		f.Echo.GET(server.FeedPrefix+":file", func(echo.Context) error { return errors.New("broken") })
		f.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://localhost"+path, nil))
		if log := f.log.String(); strings.Contains(log, "SESAME") || !strings.Contains(log, "/calendar/(secret)") {
			t.Errorf("%s is logged as %s", path, log)
		}
	}
}

func TestAFeedAsksForNoUser(t *testing.T) {
	f, reply := newFixture(), httptest.NewRecorder()
	f.dbErr = errors.New("no one is logged in")
	f.Echo.GET(server.FeedPrefix+":file", f.handler)
	f.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://localhost/calendar/SESAME.ics", nil))
	if reply.Code != http.StatusOK {
		t.Errorf("status %d: %s", reply.Code, reply.Body)
	}
}
