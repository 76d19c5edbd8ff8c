package ui

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/service/account"
)

func (s Services) addAccountPages(e *echo.Echo) {
	e.GET(server.LoginPath, logIn)
	e.GET("/join", s.join, needAccounts)
	e.GET("/account", s.accountPage, needAccounts)
}

func needAccounts(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if server.SiteOf(c) == nil {
			return server.ErrNoAccounts
		}
		return next(c)
	}
}

// logIn shows the form even to a user who is logged in: their browser may hold another user's changes.
func logIn(c echo.Context) error {
	next := server.SafeNext(c.QueryParam("next"))
	if server.SiteOf(c) == nil {
		return c.Redirect(http.StatusSeeOther, next)
	}
	page := struct{ Next, Current string }{next, server.User(c.Request().Context()).Name}
	return renderInLayout(c, http.StatusOK, "account_login", page, layoutData{Title: "Log in"})
}

type joinPage struct {
	account.LinkInfo
	Title, Key  string
	MinPassword int
}

var joinTitles = map[account.LinkKind]string{
	account.First: "Make the first account", account.Invitation: "Make your account", account.Reset: "Choose a new password",
}

func (s Services) join(c echo.Context) error {
	key := c.QueryParam("key")
	link, err := s.Account.LookUpLink(c.Request().Context(), key)
	if err != nil {
		return err
	}
	title := joinTitles[link.Kind]
	return render(c, "account_join", title, "", joinPage{link, title, key, account.MinPassword})
}

type accountPage struct {
	account.User
	Tokens      []account.APIToken
	Invitations []account.OneUseLink
	MinPassword int
}

func (s Services) accountPage(c echo.Context) (err error) {
	ctx := c.Request().Context()
	page := accountPage{User: server.User(ctx), MinPassword: account.MinPassword}
	if page.Tokens, err = s.Account.Tokens(ctx, page.User); err != nil {
		return err
	}
	if page.Invitations, err = s.Account.Invitations(ctx, page.User); err != nil {
		return err
	}
	return render(c, "account", "Account", "account", page)
}
