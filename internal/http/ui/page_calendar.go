package ui

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/service/review"
)

func (s Services) addCalendarPages(e *echo.Echo) {
	e.GET(server.FeedPrefix+":file", s.calendarFeed)
}

func (s Services) calendarFeed(c echo.Context) error {
	secret, ok := strings.CutSuffix(c.Param("file"), review.CalendarExtension)
	if !ok {
		return review.ErrNoFeed
	}
	file, err := s.Review.CalendarAt(c.Request().Context(), secret)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, review.CalendarMediaType, file)
}
