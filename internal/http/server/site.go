package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

const (
	siteKey     = "server.site"
	loginCookie = "caseload_login"
	markCookie  = "caseload_browser"

	// cookieSeconds is the most that browsers allow. The database says when a login ends.
	cookieSeconds = 400 * 24 * 60 * 60
)

// ErrNoAccounts answers the routes of accounts on a server that has none.
var ErrNoAccounts = problem.New(problem.NotFound, "This Caseload has no accounts, and needs no login. To have them, start it with --accounts.")

// Site is how browsers reach a server that has accounts.
type Site struct {
	public *url.URL // nil if any address will do
}

// SiteOf returns the request's site, or nil if the server has no accounts.
func SiteOf(c echo.Context) *Site {
	site, _ := c.Get(siteKey).(*Site)
	return site
}

// Origin returns the scheme and host for a link that others will open.
func (s *Site) Origin(c echo.Context) string {
	if s.public != nil {
		return s.public.String()
	}
	return "http://" + c.Request().Host
}

// Keep gives the browser its login.
func (s *Site) Keep(c echo.Context, login account.Login) {
	s.write(c, loginCookie, login.Secret, cookieSeconds)
	s.write(c, markCookie, login.Mark, cookieSeconds)
}

// Forget takes the browser's login away.
func (s *Site) Forget(c echo.Context) { s.write(c, loginCookie, "", -1) }

// Mark returns the mark of the browser's last login, if any.
func (s *Site) Mark(c echo.Context) string { return s.read(c.Request(), markCookie) }

func (s *Site) secure() bool { return s.public != nil && s.public.Scheme == "https" }

// cookieName adds, under TLS, the prefix with which no sibling domain can set the cookie.
func (s *Site) cookieName(name string) string {
	if s.secure() {
		return "__Host-" + name
	}
	return name
}

func (s *Site) write(c echo.Context, name, value string, seconds int) {
	c.SetCookie(&http.Cookie{
		Name: s.cookieName(name), Value: value, Path: "/", MaxAge: seconds,
		HttpOnly: true, Secure: s.secure(), SameSite: http.SameSiteLaxMode,
	})
}

func (s *Site) read(r *http.Request, name string) string {
	cookie, err := r.Cookie(s.cookieName(name))
	if err != nil {
		return ""
	}
	return cookie.Value
}

// clientAddress believes X-Forwarded-For only from what must be our proxy, and only the entry that the proxy added.
// On a plain-HTTP LAN, a private address is a client's own.
func (s *Site) clientAddress(r *http.Request) string {
	direct := echo.ExtractIPDirect()(r)
	peer, err := netip.ParseAddr(direct)
	if proxied := (s.public != nil && peer.IsLoopback()) || (s.secure() && peer.IsPrivate()); err != nil || !proxied {
		return direct
	}
	hops := strings.Join(r.Header.Values(echo.HeaderXForwardedFor), ",")
	client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:]))
	if err != nil {
		return direct
	}
	return client.String()
}
