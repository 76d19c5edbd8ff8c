package server

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/service/account"
)

const (
	// transferTime is how long a backup or a restore may take.
	transferTime = 30 * time.Minute
	// writeGrace is how long a write goes on after its client has gone. It lets a closing tab's last save finish,
	// but not hold a database connection while it waits on a lock.
	writeGrace = time.Second
	// recheckLoginEvery is how long an event stream can outlast its login.
	recheckLoginEvery = 5 * time.Second
)

// isEvents reports whether the request is for server-sent events, which have no time limit.
func isEvents(c echo.Context) bool {
	return c.Request().Method == http.MethodGet && strings.HasSuffix(c.Path(), "/events")
}

func isTransfer(c echo.Context) bool {
	return c.Path() == apiPrefix+"/backup" || c.Path() == apiPrefix+"/restore"
}

// withTimeLimit returns the context that a request runs in. An event stream's ends with the app, or with its login.
func (s *Server) withTimeLimit(c echo.Context) (context.Context, context.CancelFunc) {
	parent := c.Request().Context()
	switch {
	case isTransfer(c):
		return context.WithTimeout(parent, transferTime)
	case c.Request().Method != http.MethodGet:
		ctx, cancel := context.WithTimeout(context.WithoutCancel(parent), requestTimeout)
		stop := context.AfterFunc(parent, func() { time.AfterFunc(writeGrace, cancel) })
		return ctx, func() { stop(); cancel() }
	case !isEvents(c):
		return context.WithTimeout(parent, requestTimeout)
	}
	ctx, cancel := context.WithCancel(parent)
	go func(r *http.Request, needsLogin bool) {
		defer cancel()
		s.watchStream(r, needsLogin)
	}(c.Request().Clone(ctx), s.site != nil && !isPublic(c))
	return ctx, cancel
}

// watchStream returns when the request, the app or the request's login has ended.
func (s *Server) watchStream(r *http.Request, needsLogin bool) {
	var recheck <-chan time.Time
	if needsLogin {
		recheck = time.Tick(recheckLoginEvery)
	}
	for {
		select {
		case <-s.config.Stopping:
			return
		case <-r.Context().Done():
			return
		case <-recheck:
			if _, err := s.identify(r); errors.Is(err, account.ErrStranger) {
				return
			}
		}
	}
}

// liftDeadlines moves the connection's deadlines to the request's own. It runs once strangers are refused.
func liftDeadlines(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if isEvents(c) || isTransfer(c) {
			deadline, _ := c.Request().Context().Deadline()
			connection := http.NewResponseController(c.Response())
			// These fail only for a writer that has no deadlines.
			_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline)
		}
		return next(c)
	}
}
