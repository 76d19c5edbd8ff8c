//go:build unix

package main

import (
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

var linkKey = regexp.MustCompile(`(?m)^https://caseload\.example/join\?key=(\w+)$`)

func accountsFromTheCommandLine(t *testing.T) {
	dir := "CASELOAD_DATA_DIR=" + pgtest.Dir(t)
	const public = "CASELOAD_PUBLIC_URL=HTTPS://Caseload.example:443/"
	alone := caseload(t, dir).ready(t)
	session := writeDrafts(t, alone, 1)
	caseload(t, dir, "user", "invite").refuses(t, "no accounts", "--accounts")
	alone.stop(t, syscall.SIGTERM)
	caseload(t, dir, public).refuses(t, "--public-url needs --accounts")

	app := caseload(t, dir, public, "--accounts").ready(t)
	join := func(printed, name string) apptest.User {
		t.Helper()
		key := linkKey.FindStringSubmatch(printed)
		if key == nil {
			t.Fatalf("no link in %q", printed)
		}
		return app.Enter(t, "POST /api/v1/join", map[string]string{"key": key[1], "name": name, "password": apptest.Password})
	}
	user := func(words ...string) string {
		t.Helper()
		p := caseload(t, append([]string{dir, public, "user"}, words...)...)
		if p.exit(t) != 0 {
			t.Fatalf("user %v: %s", words, &p.stderr)
		}
		return p.stdout.String()
	}
	route := "GET /api/v1/sessions/" + session.ID
	app.Do(t, route, nil).Expect(t, http.StatusUnauthorized)
	eventually(t, "the link is printed", func() bool { return linkKey.MatchString(app.stderr.String()) })
	owner, guest := join(app.stderr.String(), "Owner"), join(user("invite"), "Guest")
	owner.Do(t, route, nil).Expect(t, http.StatusOK, draft(1))
	guest.Do(t, route, nil).Expect(t, http.StatusNotFound)

	join(user("reset", "owner"), "").Do(t, route, nil).Expect(t, http.StatusOK)
	owner.Do(t, route, nil).Expect(t, http.StatusUnauthorized)
	caseload(t, dir, "user", "reset", "nobody").refuses(t, "No account is named", "user list")
	caseload(t, dir, "user", "delete", "guest").refuses(t, "--yes")
	guest.API(t, "GET /queue", nil, nil)
	user("delete", "guest", "--yes")
	guest.Do(t, "GET /api/v1/queue", nil).Expect(t, http.StatusUnauthorized)

	heir := join(user("invite"), "Heir")
	user("delete", "owner", "--yes")
	heir.API(t, "POST /account/invitations", `{"label": "a friend"}`, nil)

	app.stop(t, syscall.SIGTERM)
	without := caseload(t, dir)
	if without.exit(t) != exitFailure || !strings.Contains(without.stderr.String(), "Start Caseload with --accounts") {
		t.Errorf("without --accounts: %s", &without.stderr)
	}
	if list := user("list"); !strings.Contains(list, "Heir") || strings.Contains(list, "Guest") {
		t.Errorf("the list is %q", list)
	}
}

func TestPublicURL(t *testing.T) {
	for text, want := range map[string]string{
		"  http://Study.lan:80/  ": "http://study.lan", "https://study.example:8443": "https://study.example:8443", "http://[fd00::1]:8080": "http://[fd00::1]:8080",
		"study.example": "", "https://study.example/caseload": "", "ftp://study.example": "", "https://me@study.example": "", "https://bücher.example": "",
	} {
		var p publicURL
		if err := p.UnmarshalText([]byte(text)); p.or("") != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q and %v, want %q", text, p.or(""), err, want)
		}
	}
}
