package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"caseload.example/caseload.git/internal/app/apptest"
)

func TestSetUpInviteLogOutAndLogIn(t *testing.T) {
	p := start(t, apptest.Options{Accounts: true})
	p.expectFailed("401", "404", "422")
	first, err := p.app.Services.Account.FirstLink(t.Context())
	p.must(err)

	p.visit(first.URL(""))
	p.write("#name", "Owner")
	p.write("#password", "too short\r")
	p.see(".error", "12 to 256 characters")
	p.replace("#password", apptest.Password+"\r")
	p.click("nav a", "Account")
	p.see("[data-makes=invitations][data-mounted]", "")
	p.write("#invitations-label", "A guest\r")
	invitation := strings.TrimPrefix(read[string](p, `shown('#invitations-secret')[0].value`), p.app.URL)
	p.see(".rows li", "A guest")

	const better = "one partition, one order"
	p.write("#password", apptest.Password)
	p.write("#new-password", better+"\r")
	p.see("#password-changed", "is changed")
	p.seeCount("#invitations-secret", 0) // the change revoked it
	p.see("[data-makes=invitations][data-mounted]", "")
	p.write("#invitations-label", "A guest\r")
	revoked := invitation
	invitation = strings.TrimPrefix(read[string](p, `shown('#invitations-secret')[0].value`), p.app.URL)
	p.press("Log out")
	p.see("h1", "Log in")

	p.visit(revoked)
	p.see("main", "This link was used")
	p.visit(invitation)
	p.write("#name", "Guest")
	p.write("#password", apptest.Password+"\r")
	p.see("nav a", "Today")
	p.do(chromedp.EmulateViewport(375, 800))
	p.click("nav button", "More")
	p.click("nav a", "Account")
	p.see("h2", "Logged in as Guest")
	p.seeCount("#invitations-title", 0)
	p.press("Log out everywhere")
	p.see("h1", "Log in")

	p.visit("/notes?q=outbox")
	p.write("#name", "owner")
	p.write("#password", apptest.Password+"\r")
	p.see(".error", "don't match")
	p.replace("#password", better+"\r")
	read[bool](p, `location.pathname + location.search === '/notes?q=outbox' || null`)
}
