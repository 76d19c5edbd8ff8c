package account

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
)

// LinkKind says what a one-use link does.
type LinkKind string

// The kinds of link.
const (
	First      LinkKind = "first" // makes the first account, which takes over the local user's progress
	Invitation LinkKind = "invitation"
	Reset      LinkKind = "reset"
)

var linkLife = map[LinkKind]time.Duration{First: 24 * time.Hour, Invitation: 7 * 24 * time.Hour, Reset: 24 * time.Hour}

// OneUseLink makes an account or resets a password.
type OneUseLink struct {
	ID        uuid.UUID `json:"id"`
	Label     string    `json:"label"`
	ExpiresAt time.Time `json:"expires_at" db:"expires_at"`
	Key       string    `json:"key,omitempty" doc:"The link's secret. Only in the reply that makes it"`
}

// URL returns the link's address on a server. The key is in the query, which is never logged.
func (l OneUseLink) URL(origin string) string { return origin + "/join?key=" + l.Key }

// FirstLink makes a link to the first account. Its Key is empty if there is an account already.
func (s *Service) FirstLink(ctx context.Context) (OneUseLink, error) {
	return s.newLink(ctx, First, uuid.Nil, "")
}

// OpenInvitation makes an invitation that belongs to no account, for the command line. Its Key is empty until there is a first account.
func (s *Service) OpenInvitation(ctx context.Context) (OneUseLink, error) {
	return s.newLink(ctx, Invitation, uuid.Nil, "")
}

// ResetLink makes a link that sets u's password, in place of any earlier one.
func (s *Service) ResetLink(ctx context.Context, u User) (OneUseLink, error) {
	return s.newLink(ctx, Reset, u.ID, u.Name)
}

// Invite makes an invitation from u.
func (s *Service) Invite(ctx context.Context, u User, label string) (OneUseLink, error) {
	if u.ByToken {
		return OneUseLink{}, errByToken
	}
	if !u.CanInvite {
		return OneUseLink{}, errCannotInvite
	}
	label, err := checkLabel(label)
	if err != nil {
		return OneUseLink{}, err
	}
	return s.newLink(ctx, Invitation, u.ID, label)
}

func (s *Service) newLink(ctx context.Context, kind LinkKind, user uuid.UUID, label string) (OneUseLink, error) {
	now := s.clock.Now().UTC()
	link := OneUseLink{Label: label, ExpiresAt: now.Add(linkLife[kind]), Key: rand.Text()}
	err := s.db.Get(ctx, &link.ID, `
		WITH old AS (DELETE FROM account_links WHERE expires_at <= $7 OR (kind = 'reset' AND kind = $3 AND user_id = $4))
		INSERT INTO account_links (id, secret_hash, kind, user_id, label, expires_at)
		SELECT $1, $2, $3, $4, $5, $6 WHERE ($3 = 'first') <> EXISTS (SELECT FROM accounts)
		RETURNING id`, uuid.New(), digest(link.Key), kind, uuid.NullUUID{UUID: user, Valid: user != uuid.Nil}, label, link.ExpiresAt, now)
	if errors.Is(err, sql.ErrNoRows) {
		return OneUseLink{}, nil
	}
	if err != nil {
		return OneUseLink{}, fmt.Errorf("make a link: %w", err)
	}
	return link, nil
}

// Invitations lists u's invitations that can still be used, oldest first.
func (s *Service) Invitations(ctx context.Context, u User) ([]OneUseLink, error) {
	links := []OneUseLink{}
	err := s.db.Select(ctx, &links, `
		SELECT id, label, expires_at FROM account_links
		WHERE user_id = $1 AND kind = 'invitation' AND expires_at > $2 ORDER BY expires_at, id`, u.ID, s.clock.Now())
	return links, err
}

// RevokeInvitation ends one of u's invitations, if there is one with that id.
func (s *Service) RevokeInvitation(ctx context.Context, u User, id string) error {
	return s.db.Exec(ctx, `DELETE FROM account_links WHERE user_id = $1 AND id = $2 AND kind = 'invitation'`, u.ID, idOrNil(id))
}
