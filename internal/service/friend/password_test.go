package friend_test

import (
	"net/http"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

func TestANewPasswordEndsItsOwnersSecretLinks(t *testing.T) {
	const next = "another long password"
	for name, replace := range map[string]func(*testing.T, *apptest.App, apptest.User){
		"changed": func(t *testing.T, _ *apptest.App, owner apptest.User) {
			owner.API(t, "PUT /account/password", map[string]string{"password": apptest.Password, "new_password": next}, nil)
		},
		"reset": func(t *testing.T, app *apptest.App, _ apptest.User) {
			accounts := app.Services.Account
			link := must.Get(accounts.ResetLink(t.Context(), must.Get(accounts.Named(t.Context(), "owner"))))
			app.API(t, "POST /join", map[string]string{"key": link.Key, "password": next}, nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			app := apptest.Start(t, apptest.Options{Accounts: true})
			secretPaths := func(user apptest.User) []string {
				var session struct{ ID string }
				var live, feed struct{ Path string }
				user.API(t, "POST /sessions", `{"case": "order-checkout"}`, &session)
				user.API(t, "POST /sessions/"+session.ID+"/link", nil, &live)
				user.API(t, "POST /calendar/feed", nil, &feed)
				return []string{live.Path, feed.Path}
			}
			expect := func(paths []string, status int) {
				t.Helper()
				for _, path := range paths {
					app.Do(t, "GET "+path, nil).Expect(t, status)
				}
			}
			owner := app.Join(t, "owner")
			owners, guests := secretPaths(owner), secretPaths(app.Join(t, "guest"))
			watching := follow(t, apptest.Start(t, apptest.Options{Accounts: true, Beside: app}), owners[0])
			expect(owners, http.StatusOK)

			replace(t, app, owner)
			expect(owners, http.StatusNotFound)
			expect(guests, http.StatusOK)
			watching.await("ended")
			watching.await("")
		})
	}
}
