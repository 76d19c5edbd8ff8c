package apptest

import (
	"net/http"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/must"
)

// Password is that of every account that Join makes.
const Password = "keyed by order id"

// User is a client that is logged in. Its Cookie works on every server of the same database.
type User struct {
	Client
	ID string
}

// Join makes an account on an app that has Accounts, and logs it in. Only the first can invite.
func (a *App) Join(tb testing.TB, name string) User {
	tb.Helper()
	accounts := a.Services.Account
	link, err := accounts.FirstLink(tb.Context())
	if err == nil && link.Key == "" {
		link, err = accounts.OpenInvitation(tb.Context())
	}
	must.Do(tb, err)
	return a.Enter(tb, "POST /api/v1/join", map[string]string{"key": link.Key, "name": name, "password": Password})
}

// LogIn starts another login of an account that Join made.
func (c Client) LogIn(tb testing.TB, name string) User {
	tb.Helper()
	return c.Enter(tb, "POST /api/v1/login", map[string]string{"name": name, "password": Password})
}

// Enter sends a request that must start a login, and returns a client that has it.
func (c Client) Enter(tb testing.TB, route string, body any) User {
	tb.Helper()
	reply := c.Do(tb, route, body)
	for _, cookie := range (&http.Response{Header: reply.Header}).Cookies() {
		if strings.HasSuffix(cookie.Name, "caseload_login") {
			var user struct{ ID string }
			reply.Decode(tb, &user)
			return User{Client{URL: c.URL, Cookie: cookie}, user.ID}
		}
	}
	tb.Fatalf("%s started no login: %d %s", route, reply.Status, reply.Body)
	return User{}
}
