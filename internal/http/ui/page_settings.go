package ui

import (
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/review"
)

type settingsPage struct {
	account.Settings
	Today studyday.Date
	Zones []string
	Feed  review.Feed
}

func (s Services) settings(c echo.Context) error {
	ctx := c.Request().Context()
	user := server.User(ctx)
	feed, err := s.Review.Feed(ctx, user)
	if err != nil {
		return err
	}
	return render(c, "settings", "Settings", "settings", settingsPage{user.Settings, user.Rule.Day(s.Clock.Now()), account.Zones(), feed})
}
