package practice

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

// ErrNoLink is the error for a link that never existed, has expired, or was replaced or revoked.
var ErrNoLink = problem.New(problem.NotFound,
	"This link does not work. It may have expired, or been replaced or revoked: ask the candidate for a new one.")

// Link gives a friend who knows its secret access to one session. It is live until it expires.
type Link struct {
	UserID    uuid.UUID `db:"user_id"`
	SessionID uuid.UUID `db:"session_id"`
	Hash      []byte    `db:"secret_hash"`
	ExpiresAt time.Time `db:"expires_at"`
}

// Candidate is the user whose session it is.
func (l Link) Candidate() account.User { return account.User{ID: l.UserID} }

// SetLink gives an attempt that is under way a live link, in place of any other.
func (s *Service) SetLink(ctx context.Context, l Link) error {
	return s.db.InTx(ctx, func(ctx context.Context) error {
		r, err := s.loadRecord(ctx, l.UserID, l.SessionID, "FOR NO KEY UPDATE")
		if err != nil {
			return err
		}
		if !r.running() {
			return problem.New(problem.Conflict, "A friend can join only an attempt that is under way. Start one first.")
		}
		if err := s.RevokeLink(ctx, l.Candidate(), l.SessionID); err != nil {
			return err
		}
		if err := s.db.Exec(ctx, `INSERT INTO mock_links (user_id, session_id, secret_hash, expires_at) VALUES ($1, $2, $3, $4)`,
			l.UserID, l.SessionID, l.Hash, l.ExpiresAt); err != nil {
			return err
		}
		return s.Notify(ctx, l.Candidate(), l.SessionID)
	})
}

// RevokeLink ends a session's link and its streams. The friend's marks stay. Revoking it again does nothing.
func (s *Service) RevokeLink(ctx context.Context, user account.User, id uuid.UUID) error {
	return s.db.InTx(ctx, func(ctx context.Context) error {
		// Lock the session, so that two changes to its link run one after the other.
		if err := s.db.Exec(ctx, `SELECT FROM sessions WHERE user_id = $1 AND id = $2 FOR NO KEY UPDATE`, user.ID, id); err != nil {
			return err
		}
		if err := s.Notify(ctx, user, id); err != nil {
			return err
		}
		return s.db.Exec(ctx, `DELETE FROM mock_links WHERE user_id = $1 AND session_id = $2`, user.ID, id)
	})
}

// RevokeLinks ends all of a user's links, and their streams.
func (s *Service) RevokeLinks(ctx context.Context, user account.User) error {
	return s.db.Exec(ctx, `
		WITH revoked AS (DELETE FROM mock_links WHERE user_id = $1 RETURNING session_id)
		SELECT pg_notify($2, session_id::text) FROM revoked`, user.ID, Channel)
}

// LinkByHash returns the live link whose secret has that hash.
func (s *Service) LinkByHash(ctx context.Context, hash []byte) (Link, error) {
	return s.findLink(ctx, `secret_hash = $2`, hash)
}

// LockLink is LinkByHash that also locks the link until the transaction ends.
func (s *Service) LockLink(ctx context.Context, hash []byte) (Link, error) {
	return s.findLink(ctx, `secret_hash = $2 FOR NO KEY UPDATE`, hash)
}

// LinkOf returns a session's live link.
func (s *Service) LinkOf(ctx context.Context, user, id uuid.UUID) (Link, error) {
	return s.findLink(ctx, `user_id = $2 AND session_id = $3`, user, id)
}

// findLink returns the live link that meets a condition, whose parameters start at $2, or else ErrNoLink.
func (s *Service) findLink(ctx context.Context, condition string, args ...any) (l Link, err error) {
	err = s.db.Get(ctx, &l, `SELECT user_id, session_id, secret_hash, expires_at FROM mock_links WHERE expires_at > $1 AND `+condition,
		append([]any{s.clock.Now()}, args...)...)
	if errors.Is(err, sql.ErrNoRows) {
		return l, ErrNoLink
	}
	return l, err
}

// FriendLink is a session's live link as its candidate sees it.
type FriendLink struct {
	ExpiresAt time.Time `json:"expires_at"`
	Connected bool      `json:"connected" doc:"A friend has the link open"`
}

// friendLink returns nil if the session has no live link.
func (s *Service) friendLink(ctx context.Context, r *record) (*FriendLink, error) {
	l, err := s.LinkOf(ctx, r.UserID, r.ID)
	if errors.Is(err, ErrNoLink) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	connected, err := s.watching(ctx, l.Hash)
	return &FriendLink{l.ExpiresAt.UTC(), connected}, err
}

func (s *Service) friendConnected(ctx context.Context, r *record) (bool, error) {
	link, err := s.friendLink(ctx, r)
	return link != nil && link.Connected, err
}
