package app_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
)

func TestQueuedChangesReachOnlyTheirUser(t *testing.T) {
	app := apptest.Start(t, apptest.Options{Accounts: true})
	first, second := app.Join(t, "first"), app.Join(t, "second")
	second.URL = apptest.Start(t, apptest.Options{Accounts: true, Beside: app}).URL
	const change = `{"daily_minutes": 15}`
	second.Do(t, "PUT /api/v1/settings", change, "Caseload-User", first.ID).Expect(t, http.StatusUnauthorized, "another user")
	second.Do(t, "GET /api/v1/settings", nil).Expect(t, http.StatusOK, `"daily_minutes":60`)
	second.Do(t, "PUT /api/v1/settings", change, "Caseload-User", second.ID).Expect(t, http.StatusOK, `"daily_minutes":15`)
}

func TestTokensAndLoggingOut(t *testing.T) {
	app := apptest.Start(t, apptest.Options{Accounts: true})
	laptop, guest := app.Join(t, "Owner"), app.Join(t, "guest")
	phone, tablet := app.LogIn(t, " OWNER "), app.LogIn(t, "owner")
	var made struct{ ID, Token string }
	laptop.API(t, "POST /account/tokens", `{"label": "a script"}`, &made)
	const me = "GET /api/v1/account"
	bearer := []string{"Authorization", "bearer " + made.Token}

	app.Do(t, me, nil, bearer...).Expect(t, http.StatusOK, `"name":"Owner"`, "a script", "!"+made.Token)
	app.Do(t, "POST /api/v1/account/tokens", `{"label": "another"}`, bearer...).Expect(t, http.StatusForbidden)
	app.Do(t, "POST /api/v1/account/invitations", `{"label": "another"}`, bearer...).Expect(t, http.StatusForbidden)
	guest.Do(t, "POST /api/v1/account/invitations", `{"label": "another"}`).Expect(t, http.StatusForbidden)
	app.Do(t, me, nil, "Authorization", "Bearer "+laptop.Cookie.Value).Expect(t, http.StatusUnauthorized)
	laptop.Do(t, me, nil, "Authorization", "Basic cHJveHk6").Expect(t, http.StatusOK)

	tablet.API(t, "POST /logout", nil, nil)
	tablet.Do(t, me, nil).Expect(t, http.StatusUnauthorized)
	phone.API(t, "POST /logout", `{"everywhere": true}`, nil)
	laptop.Do(t, me, nil).Expect(t, http.StatusUnauthorized)
	app.Do(t, "DELETE /api/v1/account/tokens/"+made.ID, nil, bearer...).Expect(t, http.StatusNoContent)
	app.Do(t, me, nil, bearer...).Expect(t, http.StatusUnauthorized)
}

func TestBehindATLSProxy(t *testing.T) {
	app := apptest.Start(t, apptest.Options{Accounts: true, PublicURL: &url.URL{Scheme: "https", Host: "study.example"}})
	owner := app.Join(t, "owner")
	if c := owner.Cookie; !c.Secure || !c.HttpOnly || c.Name != "__Host-caseload_login" {
		t.Errorf("the cookie is %s", c)
	}
	const invite, label = "POST /api/v1/account/invitations", `{"label": "a guest"}`
	owner.Do(t, invite, label, "Origin", "https://study.example").Expect(t, http.StatusOK, `"url":"https://study.example/join?key=`)
	owner.Do(t, invite, label, "Host", "study.example", "Origin", "https://other.example").Expect(t, http.StatusForbidden)
	owner.Do(t, "GET /", nil, "Host", "other.example").Expect(t, http.StatusForbidden, "--public-url")
	app.Do(t, "GET /healthz", nil, "Host", "other.example").Expect(t, http.StatusOK)

	// The proxy adds the last entry. The client wrote the others.
	const logIn, guess = "POST /api/v1/login", `{"name": "owner", "password": "a guess"}`
	for i := range 10 {
		app.Do(t, logIn, guess, "X-Forwarded-For", fmt.Sprintf("192.0.2.%d, 203.0.113.1", i)).Expect(t, http.StatusUnauthorized)
	}
	reply := app.Do(t, logIn, guess, "X-Forwarded-For", "203.0.113.1")
	if reply.Expect(t, http.StatusTooManyRequests, "15 min"); reply.Header.Get("Retry-After") != "900" {
		t.Errorf("Retry-After is %q", reply.Header.Get("Retry-After"))
	}
	app.Do(t, logIn, guess, "X-Forwarded-For", "203.0.113.2").Expect(t, http.StatusUnauthorized)
}

func TestOnAPlainNetwork(t *testing.T) {
	owner := apptest.Start(t, apptest.Options{Accounts: true}).Join(t, "owner")
	if owner.Cookie.Secure {
		t.Error("a browser would not send this cookie over plain HTTP")
	}
	const invite, label = "POST /api/v1/account/invitations", `{"label": "a guest"}`
	owner.Do(t, invite, label, "Host", "den.lan:8080", "Origin", "http://den.lan:8080").Expect(t, http.StatusOK, "http://den.lan:8080/join")
	owner.Do(t, invite, label, "Host", "den.lan:8080", "Origin", "http://den.lan:9000").Expect(t, http.StatusForbidden)
}

func TestTheNextAccountInvitesOnceTheFirstDeletesItself(t *testing.T) {
	app := apptest.Start(t, apptest.Options{Accounts: true})
	owner, guest := app.Join(t, "owner"), app.Join(t, "guest")
	owner.API(t, "POST /account/delete", map[string]string{"password": apptest.Password}, nil)
	guest.Do(t, "POST /api/v1/account/invitations", `{"label": "a friend"}`).Expect(t, http.StatusOK, "/join?key=")
}
