package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/service/account"
)

type accountIdentity struct {
	ID uuid.UUID `json:"id" doc:"The user's id, for the Caseload-User header"`
}

type loginRequest struct {
	Name     string `json:"name" maxLength:"1000"`
	Password string `json:"password" maxLength:"1000"`
}

type joinRequest struct {
	Key      string `json:"key" doc:"From the link"`
	Name     string `json:"name,omitempty" maxLength:"1000" doc:"Ignored by a password reset"`
	Password string `json:"password"`
}

type logoutRequest struct {
	Everywhere bool `json:"everywhere,omitempty"`
}

type passwordChangeRequest struct {
	Password    string `json:"password" maxLength:"1000" doc:"The current one"`
	NewPassword string `json:"new_password"`
}

type accountDeletionRequest struct {
	Password string `json:"password" maxLength:"1000"`
}

// accountRequest is a request to a server that has accounts.
type accountRequest struct {
	user account.User
	site *server.Site
	c    echo.Context
}

// handleAccount is handle for a route that only a server with accounts has.
func handleAccount[I, O any](api huma.API, operation huma.Operation, handler func(context.Context, accountRequest, *I) (*O, error)) {
	handle(api, operation, func(ctx context.Context, user account.User, input *I) (*O, error) {
		c := echoOf(ctx)
		site := server.SiteOf(c)
		if site == nil {
			return nil, server.ErrNoAccounts
		}
		return handler(ctx, accountRequest{user, site, c}, input)
	})
}

func (s Services) addAccounts(api huma.API) {
	handleAccount(api, op("log-in", "POST /login", "Log in, and get a cookie"), s.logIn)
	handleAccount(api, op("join", "POST /join", "Use a one-use link to make an account or reset a password, and log in"), s.joinByLink)
	handleAccount(api, op("log-out", "POST /logout", "End this login, or all of yours"), s.logOut)
	handleAccount(api, op("change-password", "PUT /account/password", "Change your password, which ends your logins, tokens, invitations, calendar feed and live links"), s.changePassword)
	handleAccount(api, op("delete-account", "POST /account/delete", "Delete your account and all its data"), s.deleteAccount)
	s.addAccountSecrets(api)
}

func (v accountRequest) setLogin(login account.Login, err error) (*reply[accountIdentity], error) {
	if err == nil {
		v.site.SetLogin(v.c, login)
	}
	return replyWith(accountIdentity{login.UserID}, err)
}

func (v accountRequest) clearLogin(err error) (*struct{}, error) {
	if err == nil {
		v.site.ClearLogin(v.c)
	}
	return &struct{}{}, err
}

func (s Services) logIn(ctx context.Context, v accountRequest, in *struct{ Body loginRequest }) (*reply[accountIdentity], error) {
	return v.setLogin(s.Account.LogIn(ctx, account.Attempt{Name: in.Body.Name, Password: in.Body.Password, Address: v.c.RealIP(), DeviceToken: v.site.DeviceToken(v.c)}))
}

func (s Services) joinByLink(ctx context.Context, v accountRequest, in *struct{ Body joinRequest }) (*reply[accountIdentity], error) {
	return v.setLogin(s.Account.Join(ctx, in.Body.Key, in.Body.Name, in.Body.Password))
}

func (s Services) logOut(ctx context.Context, v accountRequest, in *struct{ Body logoutRequest }) (*struct{}, error) {
	return v.clearLogin(s.Account.LogOut(ctx, v.user, in.Body.Everywhere))
}

func (s Services) changePassword(ctx context.Context, v accountRequest, in *struct{ Body passwordChangeRequest }) (*reply[accountIdentity], error) {
	return v.setLogin(s.Account.ChangePassword(ctx, v.user, in.Body.Password, in.Body.NewPassword))
}

func (s Services) deleteAccount(ctx context.Context, v accountRequest, in *struct{ Body accountDeletionRequest }) (*struct{}, error) {
	if err := s.Account.CheckPassword(ctx, v.user, in.Body.Password); err != nil {
		return nil, err
	}
	return v.clearLogin(s.Backup.DeleteAccount(ctx, v.user))
}
