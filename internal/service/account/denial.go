package account

import "time"

// Denial is an authentication, permission or rate-limit error. Its message can be shown to users.
type Denial struct {
	Message  string
	LoggedIn bool          // the user is logged in, but may not do this
	Wait     time.Duration // set if there were too many tries
}

func (d *Denial) Error() string { return d.Message }

// ErrNotLoggedIn is the error for a request whose login or token is missing or has ended.
var ErrNotLoggedIn = &Denial{Message: "You are not logged in, or your login has ended. Log in at /login, or send an API token as \"Authorization: Bearer TOKEN\"."}

var (
	errWrongLogin    = &Denial{Message: "That name and password don't match. Check both, and try again."}
	errWrongPassword = &Denial{LoggedIn: true, Message: "That is not your current password. Nothing was changed."}
	errByToken       = &Denial{LoggedIn: true, Message: "An API token can't make tokens or invitations. Log in, and use the Account page."}
	errCannotInvite  = &Denial{LoggedIn: true, Message: "Only the oldest account can invite. Ask whoever runs this server."}
)
