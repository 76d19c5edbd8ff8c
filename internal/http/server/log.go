package server

import (
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// causeKey holds, in the echo context, the error that a request ended with.
const causeKey = "server.cause"

// logRequests logs one line per request, at debug level unless the status is 500 or 503.
// It leaves out query strings and bodies, which hold what users wrote.
func (s *Server) logRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		r, status := c.Request(), c.Response().Status
		level := slog.LevelDebug
		switch status {
		case http.StatusInternalServerError:
			level = slog.LevelError
		case http.StatusServiceUnavailable:
			level = slog.LevelWarn
		}
		if !s.config.Log.Enabled(r.Context(), level) {
			return nil
		}
		attrs := []any{"method", r.Method, "path", loggedPath(c), "status", status, "took", time.Since(start)}
		if cause := c.Get(causeKey); cause != nil && status >= http.StatusInternalServerError {
			attrs = append(attrs, "error", cause)
		}
		s.config.Log.Log(r.Context(), level, "request", attrs...)
		return nil
	}
}

// loggedPath leaves out the secret of a feed or a live link, also from an address that was mistyped and matched no route.
func loggedPath(c echo.Context) string {
	path := c.Request().URL.Path
	if lower := strings.ToLower(path); !isAPI(c) && (strings.Contains(lower, FeedPrefix) || strings.Contains(lower, ".ics")) {
		return FeedPrefix + "(secret)"
	}
	if strings.Contains(strings.ToLower(path), LivePrefix) {
		return LivePrefix + "(secret)"
	}
	return fmt.Sprintf("%.200s", path)
}

func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = &panicError{cause, debug.Stack()}
			}
		}()
		return next(c)
	}
}

type panicError struct {
	cause any
	stack []byte
}

func (p *panicError) Error() string { return fmt.Sprintf("panic: %v\n%s", p.cause, p.stack) }
