package server

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/service/account"
)

// recheckLoginEvery is how long an event stream can outlast its login.
const recheckLoginEvery = 5 * time.Second

// isEvents reports whether the request is for server-sent events, which have no time limit.
func isEvents(c echo.Context) bool {
	return c.Request().Method == http.MethodGet && strings.HasSuffix(c.Path(), "/events")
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
			if _, err := s.identify(r); errors.Is(err, account.ErrNotLoggedIn) {
				return
			}
		}
	}
}
