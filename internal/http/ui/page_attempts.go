package ui

import (
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/practice"
)

func (s Services) addAttemptPages(e *echo.Echo) {
	e.GET("/attempts", s.attempts)
	e.GET("/attempts/compare", s.compareAttempts)
}

// attemptsPage is one page of the list of attempts. The first attempt picked for comparison is kept in the URL, so the second can be on any page.
type attemptsPage struct {
	practice.AttemptPage
	User   account.User
	Case   string
	Picked *practice.Summary
}

func (s Services) attempts(c echo.Context) (err error) {
	ctx := c.Request().Context()
	page := attemptsPage{User: server.User(ctx), Case: c.QueryParam("case")}
	number, _ := strconv.Atoi(c.QueryParam("page")) // anything else is the first page
	if page.AttemptPage, err = s.Practice.Attempts(ctx, page.User, page.Case, number); err != nil {
		return err
	}
	if picked, notAnID := practice.ParseID(c.QueryParam("a")); notAnID == nil {
		if page.Picked, err = s.Practice.Attempt(ctx, page.User, picked); err != nil {
			return err
		}
	}
	return render(c, "attempts", "Attempts", "tracker", page)
}

// Link is the address of a page of this list, with an attempt picked unless pick is empty.
func (p attemptsPage) Link(number int, pick string) string {
	query := url.Values{"page": {strconv.Itoa(number)}}
	if p.Case != "" {
		query.Set("case", p.Case)
	}
	if pick != "" {
		query.Set("a", pick)
	}
	return "/attempts?" + query.Encode()
}

// PickedID is the first pick, or empty.
func (p attemptsPage) PickedID() string {
	if p.Picked == nil {
		return ""
	}
	return p.Picked.ID.String()
}
