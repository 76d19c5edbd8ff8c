package server

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/account"
)

// UserHeader names the user that a request is meant for. A browser sends it with the changes
// that it has queued, so that they never reach whoever logs in next.
const UserHeader = "Caseload-User"

var errOtherUser = &account.Denial{Message: "This change was made by another user than the one who is logged in. Log in as that user to send it."}

type userKey struct{}

// User returns the user who made the request. It is the zero User on a public route,
// and on an error page for a request that failed before its user was found.
func User(ctx context.Context) account.User {
	user, _ := ctx.Value(userKey{}).(account.User)
	return user
}

// isPublic reports whether the request needs no user, because it shows nothing private or carries its own secret.
func isPublic(c echo.Context) bool {
	switch path := c.Request().URL.Path; path {
	case healthPath, "/join", apiPrefix + "/join", apiPrefix + LoginPath:
		return true
	default:
		return isStatic(c) || isFeed(c) || strings.HasPrefix(strings.TrimPrefix(path, apiPrefix), LivePrefix)
	}
}

func (s *Server) findUser(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if s.site != nil {
			c.Set(siteKey, s.site)
		}
		if isPublic(c) {
			return next(c)
		}
		r := c.Request()
		user, err := s.identify(r)
		switch intendedUser, anonymous := r.Header.Get(UserHeader), errors.Is(err, account.ErrNotLoggedIn); {
		case anonymous && r.URL.Path == LoginPath:
			return next(c)
		case anonymous && !isAPI(c):
			return c.Redirect(http.StatusSeeOther, loginAddress(r.URL))
		case err != nil:
			return err
		case intendedUser != "" && !strings.EqualFold(intendedUser, user.ID.String()):
			return errOtherUser
		}
		ctx := context.WithValue(r.Context(), userKey{}, user)
		if r.Method != http.MethodGet {
			ctx = postgres.WithShare(ctx, user.ID)
		}
		c.SetRequest(r.WithContext(ctx))
		return next(c)
	}
}

func (s *Server) identify(r *http.Request) (account.User, error) {
	if s.site == nil {
		return s.config.User(r.Context())
	}
	// Ignore other schemes, such as Basic: those credentials are for a reverse proxy.
	if scheme, token, _ := strings.Cut(r.Header.Get(echo.HeaderAuthorization), " "); strings.EqualFold(scheme, "Bearer") {
		return s.config.Identify(r.Context(), strings.TrimSpace(token), true)
	}
	if secret := s.site.read(r, loginCookie); secret != "" {
		return s.config.Identify(r.Context(), secret, false)
	}
	return account.User{}, account.ErrNotLoggedIn
}

func loginAddress(wanted *url.URL) string {
	if next := SafeNext(wanted.RequestURI()); next != "/" {
		return LoginPath + "?next=" + url.QueryEscape(next)
	}
	return LoginPath
}

// SafeNext returns next if it is a path on this server, and else "/".
// Browsers read a backslash as a slash, and skip tabs and line breaks.
func SafeNext(next string) string {
	unsafe := func(r rune) bool { return r <= ' ' || r > '~' || r == '\\' }
	if !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.ContainsFunc(next, unsafe) || len(next) > 2000 {
		return "/"
	}
	return next
}
