package practice

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/service/account"
)

// Changes to a session with a live link are announced on a Postgres channel. The payload is the session's id,
// followed by Typing if only a text changed. Others announce nothing, because NOTIFY takes a global lock at commit.
const (
	Channel = "caseload_live"
	Typing  = " typing"
)

// announceTyping is a part of SaveAnswer's statement, and uses its parameters.
const announceTyping = `SELECT pg_notify('` + Channel + `', l.session_id || '` + Typing + `') FROM mock_links l
	WHERE l.user_id = $1 AND l.session_id = $2 AND l.expires_at > $6 AND NOT starts_with($3, 'note.')`

// AnnounceTx tells every server, at commit, that a session has changed, if it has a live link.
func (s *Service) AnnounceTx(ctx context.Context, tx *sqlx.Tx, user account.User, id uuid.UUID) error {
	_, err := tx.ExecContext(ctx, `
		SELECT pg_notify($4, session_id::text) FROM mock_links WHERE user_id = $1 AND session_id = $2 AND expires_at > $3`,
		user.ID, id, s.clock.Now(), Channel)
	return err
}

// FriendLink is a session's live link, without its secret.
type FriendLink struct {
	ExpiresAt time.Time `json:"expires_at" db:"expires_at"`
	Connected bool      `json:"connected" db:"connected" doc:"A friend has the link open"`
}

// friendLink returns nil if the session has no live link.
func (s *Service) friendLink(ctx context.Context, q sqlx.QueryerContext, r *record) (*FriendLink, error) {
	var link FriendLink
	err := sqlx.GetContext(ctx, q, &link, `
		SELECT expires_at, EXISTS (SELECT FROM mock_streams WHERE secret_hash = l.secret_hash AND friend AND alive_until > $3) AS connected
		FROM mock_links l WHERE user_id = $1 AND session_id = $2 AND expires_at > $3`, r.UserID, r.ID, s.clock.Now())
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	link.ExpiresAt = link.ExpiresAt.UTC()
	return &link, err
}

func (s *Service) friendConnected(ctx context.Context, tx *sqlx.Tx, r *record) (bool, error) {
	link, err := s.friendLink(ctx, tx, r)
	return link != nil && link.Connected, err
}
