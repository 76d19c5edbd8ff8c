package account

import "time"

// Denial refuses a request because of who made it. Its message is fit for users.
type Denial struct {
	Message string
	Known   bool          // the user is logged in, but may not do this
	Wait    time.Duration // set if there were too many tries
}

func (d *Denial) Error() string { return d.Message }

// ErrStranger refuses a request that has no login or token, or one that has ended.
var ErrStranger = &Denial{Message: "You are not logged in, or your login has ended. Log in at /login, or send an API token as \"Authorization: Bearer TOKEN\"."}

var (
	errWrongLogin    = &Denial{Message: "That name and password don't match. Check both, and try again."}
	errWrongPassword = &Denial{Known: true, Message: "That is not your current password. Nothing was changed."}
	errByToken       = &Denial{Known: true, Message: "An API token can't make tokens or invitations. Log in, and use the Account page."}
	errCannotInvite  = &Denial{Known: true, Message: "Only the first account can invite. Ask whoever runs this server."}
)
