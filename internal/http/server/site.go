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
	siteKey      = "server.site"
	loginCookie  = "caseload_login"
	deviceCookie = "caseload_browser"

	// cookieSeconds is the longest lifetime that browsers allow a cookie. The database decides when a login expires.
	cookieSeconds = 400 * 24 * 60 * 60
)

// ErrNoAccounts is the reply of the account routes on a server that runs without accounts.
var ErrNoAccounts = problem.New(problem.NotFound, "This Caseload has no accounts, and needs no login. To have them, start it with --accounts.")

// Site holds the public URL of a server that has accounts, and reads and writes its cookies.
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

// SetLogin sets the login's cookies.
func (s *Site) SetLogin(c echo.Context, login account.Login) {
	s.write(c, loginCookie, login.Secret, cookieSeconds)
	s.write(c, deviceCookie, login.DeviceToken, cookieSeconds)
}

// ClearLogin deletes the login cookie. The device cookie stays.
func (s *Site) ClearLogin(c echo.Context) { s.write(c, loginCookie, "", -1) }

// DeviceToken returns the device token from the browser's last login, if any.
func (s *Site) DeviceToken(c echo.Context) string { return s.read(c.Request(), deviceCookie) }

func (s *Site) secure() bool { return s.public != nil && s.public.Scheme == "https" }

// cookieName adds the __Host- prefix under TLS, which stops a sibling domain from setting the cookie.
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

// clientAddress trusts X-Forwarded-For only when the peer must be our reverse proxy, and then only the last entry, which the proxy added.
// Without TLS, a private address may be a client on the LAN, so it does not count as the proxy.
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
