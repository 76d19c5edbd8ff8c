package ui

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/service/calendar"
)

func (s Services) addCalendarPages(e *echo.Echo) {
	e.GET(server.FeedPrefix+":file", s.calendarFeed)
}

func (s Services) calendarFeed(c echo.Context) error {
	secret, ok := strings.CutSuffix(c.Param("file"), calendar.Extension)
	if !ok {
		return calendar.ErrNoFeed
	}
	file, err := s.Calendar.FileAt(c.Request().Context(), secret)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, calendar.MediaType, file)
}
