package ui

import (
	"slices"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/service/practice"
	"caseload.example/caseload.git/internal/service/review"
)

func (s Services) cases(c echo.Context) error { return s.listOf(c, "cases", "Cases", false) }

func (s Services) prompts(c echo.Context) error {
	return s.listOf(c, "prompts", "Practice prompts", true)
}

func (s Services) listOf(c echo.Context, page, title string, prompts bool) error {
	ctx := c.Request().Context()
	standings, err := s.Review.Standings(ctx, server.User(ctx))
	if err != nil {
		return err
	}
	running, err := s.Practice.Running(ctx, server.User(ctx))
	if err != nil {
		return err
	}
	var cards []caseCard
	for _, standing := range standings.Of(prompts) {
		cards = append(cards, caseCard{standing, slices.ContainsFunc(running, func(r practice.Summary) bool { return r.Case == standing.Case.ID })})
	}
	return render(c, page, title, "cases", cards)
}

type caseCard struct {
	review.Standing
	UnderWay bool
}
