package server_test

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
)

func TestAnEventStreamOutlastsTheDeadlinesAndEndsWithTheApp(t *testing.T) {
	stopping := make(chan struct{})
	s := server.New(server.Config{Log: slog.New(slog.DiscardHandler), Stopping: stopping})
	s.Echo.GET("/api/v1/live/:secret/events", func(c echo.Context) error {
		ctx := c.Request().Context()
		if _, limited := ctx.Deadline(); limited {
			t.Error("the stream has a time limit")
		}
		time.Sleep(300 * time.Millisecond)
		ended := ctx.Err() // once the reply has begun, the app may be stopped at any moment
		if err := c.String(http.StatusOK, longPage); err != nil || ended != nil {
			t.Errorf("past the deadlines: %v, %v", err, ended)
		}
		c.Response().Flush()
		<-ctx.Done()
		return nil
	})
	web := httptest.NewUnstartedServer(s)
	web.Config.ReadTimeout, web.Config.WriteTimeout = 200*time.Millisecond, 200*time.Millisecond
	web.Start()
	defer web.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	r, _ := http.NewRequestWithContext(ctx, http.MethodGet, web.URL+"/api/v1/live/x/events", nil)
	reply, err := web.Client().Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	close(stopping)
	if body, err := io.ReadAll(reply.Body); err != nil || string(body) != longPage || reply.Uncompressed {
		t.Errorf("%d bytes, gzip %t: %v", len(body), reply.Uncompressed, err)
	}
}

func TestALiveLinksSecretIsNeverLogged(t *testing.T) {
	for _, path := range []string{"/live/SESAME", "/api/v1/live/SESAME/events", "//Live/SESAME"} {
		f := newFixture()
		f.level.Set(slog.LevelDebug)
		f.do(request("GET " + path))
		if log := f.log.String(); strings.Contains(log, "SESAME") || !strings.Contains(log, "/live/(secret)") {
			t.Errorf("%s is logged as %s", path, log)
		}
	}
}

func TestSafeNext(t *testing.T) {
	for _, next := range []string{"", "//other.example", `/\other.example`, "/\t/other.example", "https://other.example", "javascript:void(0)"} {
		if got := server.SafeNext(next); got != "/" {
			t.Errorf("%q leads to %q", next, got)
		}
	}
	if ours := "/notes?q=a%20b"; server.SafeNext(ours) != ours {
		t.Errorf("%q is refused", ours)
	}
}
