package practice

import (
	"context"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/service/account"
)

// Changes to a session with a live link are sent on a Postgres NOTIFY channel. The payload is the session's id, followed by
// Typing if only a text changed. Sessions without a link send nothing, because NOTIFY takes a global lock at commit.
const (
	Channel = "caseload_live"
	Typing  = " typing"
)

// notifyTyping is a subquery of updateAnswer, and uses its parameters: $1 user, $2 session, $3 part and $6 the time.
// Private notes send nothing.
const notifyTyping = `SELECT pg_notify('` + Channel + `', l.session_id || '` + Typing + `') FROM mock_links l
	WHERE l.user_id = $1 AND l.session_id = $2 AND l.expires_at > $6 AND NOT starts_with($3, 'note.')`

// Notify tells every server, at commit, that a session has changed. It does nothing unless the session has a live link.
func (s *Service) Notify(ctx context.Context, user account.User, id uuid.UUID) error {
	return s.db.Exec(ctx, `
		SELECT pg_notify($4, session_id::text) FROM mock_links WHERE user_id = $1 AND session_id = $2 AND expires_at > $3`,
		user.ID, id, s.clock.Now(), Channel)
}
