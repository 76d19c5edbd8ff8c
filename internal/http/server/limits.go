package server

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/draw/picture"
	"caseload.example/caseload.git/internal/service/backup"
)

// MaxBodyBytes holds a 256 KB text even when JSON spends six bytes on each of its characters.
const MaxBodyBytes = 2 << 20

// largeBodies holds the limits of the routes that take files.
var largeBodies = map[string]int64{"/api/v1/sessions/:id/images": picture.MaxBytes, "/api/v1/restore": backup.MaxBytes}

const requestTimeout = 30 * time.Second

// HTTP returns a server for handler that no slow or idle client can hold for long.
func HTTP(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      2 * requestTimeout, // leaves time to say that the request timed out
		IdleTimeout:       2 * time.Minute,
	}
}

func (s *Server) limitRequest(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		limit := max(MaxBodyBytes, largeBodies[c.Path()])
		if c.Request().ContentLength > limit {
			return &http.MaxBytesError{Limit: limit}
		}
		ctx, cancel := s.withTimeLimit(c)
		defer cancel()
		original, limited := c.Request(), c.Request().WithContext(ctx)
		limited.Body = http.MaxBytesReader(c.Response().Writer, original.Body, limit)
		c.SetRequest(limited)
		// Reported here, because after cancel every error would look as if the client had gone.
		if err := next(c); err != nil {
			c.Error(err)
		}
		return nil
	}
}
