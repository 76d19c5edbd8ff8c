package ui

import (
	"slices"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/practice"
	"caseload.example/caseload.git/internal/service/review"
)

type casePage struct {
	review.Overview
	User     account.User
	Sessions []practice.Summary
	Running  *practice.Summary
	Start    caseStart
	Controls caseControls
}

// caseStart is the form that starts a session.
type caseStart struct {
	ID                         string
	Status                     schedule.Status
	Minutes, ReviewMinutes     int
	IsPrompt, HasTwists, Tried bool
	RestHours                  int // how long after seeing the answers an attempt must begin, to count toward readiness
}

// caseControls is the forms that set a status, snooze and pause.
type caseControls struct {
	ID                          string
	Status                      schedule.Status
	Today                       studyday.Date
	IsPrompt, Paused, Snoozable bool
}

func (s Services) oneCase(c echo.Context) (err error) {
	ctx := c.Request().Context()
	page := casePage{User: server.User(ctx)}
	if page.Overview, err = s.Review.Overview(ctx, page.User, c.Param("id")); err != nil {
		return err
	}
	info := page.Case
	if page.Sessions, err = s.Practice.List(ctx, page.User, info.ID); err != nil {
		return err
	}
	if i := slices.IndexFunc(page.Sessions, func(r practice.Summary) bool { return r.Running }); i >= 0 {
		page.Running = &page.Sessions[i]
	}
	page.Start = caseStart{
		ID: info.ID, Status: page.Status, Minutes: info.Minutes, ReviewMinutes: page.ReviewMinutes, IsPrompt: info.IsPrompt, HasTwists: len(info.Twists) > 0,
		Tried:     slices.ContainsFunc(page.Sessions, func(r practice.Summary) bool { return r.Score != nil || r.Mode == session.Read }),
		RestHours: int(s.Catalog.Checklist().Rule.Rest.Hours()),
	}
	page.Controls = caseControls{
		ID: info.ID, Status: page.Status, Today: page.User.Rule.Day(s.Clock.Now()), IsPrompt: info.IsPrompt, Paused: page.Paused,
		Snoozable: !page.Due.IsZero() && (page.DueIn <= 0 || !page.SnoozedUntil.IsZero()),
	}
	return renderAgain(c, "case", info.Title, "cases", page, [2]any{page.User.ID, info.ID})
}

// RelatedRows is a case's prompts, or a prompt's cases.
func (p casePage) RelatedRows() []standingRow { return rowsOf(p.Related) }
