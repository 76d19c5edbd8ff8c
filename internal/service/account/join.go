package account

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/problem"
)

var errNoLink = problem.New(problem.NotFound,
	"This link was used, has expired, or is incomplete. If you have made your account, log in. If not, ask whoever runs this server for a new link.")

// Offer is what a one-use link will do.
type Offer struct {
	ID     uuid.UUID
	Kind   LinkKind
	UserID uuid.UUID `db:"user_id"`
	Name   string    // of the account, for a reset
}

// Offer looks up a link without using it, so that a chat app's preview does no harm.
func (s *Service) Offer(ctx context.Context, key string) (offer Offer, err error) {
	err = s.db.Get(ctx, &offer, `
		SELECT id, kind, user_id, CASE kind WHEN 'reset' THEN label ELSE '' END AS name
		FROM account_links WHERE secret_hash = $1 AND expires_at > $2`, digest(strings.TrimSpace(key)), s.clock.Now())
	if errors.Is(err, sql.ErrNoRows) {
		return Offer{}, errNoLink
	}
	return offer, err
}

// Join uses up a link and logs its user in. After a refusal the link still works. A reset ignores name.
func (s *Service) Join(ctx context.Context, key, name, password string) (login Login, err error) {
	offer, err := s.Offer(ctx, key)
	if err != nil {
		return Login{}, err
	}
	if offer.Kind != Reset {
		if name, err = checkName(name); err != nil {
			return Login{}, err
		}
	}
	hash, err := hashNewPassword(ctx, password)
	if err != nil {
		return Login{}, err
	}
	// Being told that a name is taken must not become a way to list the names.
	if err := s.spend(ctx, allowance{"link/" + offer.ID.String(), 10}); err != nil {
		return Login{}, err
	}
	err = s.db.InTx(ctx, func(ctx context.Context) error {
		if err := s.useLink(ctx, offer); err != nil {
			return err
		}
		id := offer.UserID
		if offer.Kind == Reset {
			err = s.replacePassword(ctx, id, hash)
		} else {
			id, err = s.addAccount(ctx, offer.Kind == First, name, hash)
		}
		if err == nil {
			login, err = s.startLogin(ctx, id, hash)
		}
		return err
	})
	return login, err
}

// useLink deletes a link. Each start of each server prints a first link, and using one uses them all.
func (s *Service) useLink(ctx context.Context, offer Offer) error {
	var used bool
	if err := s.db.Get(ctx, &used, `
		WITH used AS (DELETE FROM account_links WHERE id = $1 OR kind = 'first' RETURNING id)
		SELECT EXISTS (SELECT FROM used WHERE id = $1) AND NOT ($2 AND EXISTS (SELECT FROM accounts))`, offer.ID, offer.Kind == First); err != nil {
		return fmt.Errorf("use the link: %w", err)
	}
	if !used {
		return errNoLink
	}
	return nil
}

func (s *Service) addAccount(ctx context.Context, first bool, name, hash string) (id uuid.UUID, err error) {
	err = s.db.Get(ctx, &id, `
		WITH taken AS (UPDATE users SET is_local = false WHERE is_local AND $2 RETURNING id),
		made AS (INSERT INTO users (id, created_at) SELECT $1, $6 WHERE NOT EXISTS (SELECT FROM taken) RETURNING id)
		INSERT INTO accounts (user_id, can_invite, name, name_key, password_hash, created_at)
		SELECT id, $2, $3, $4, $5, $6 FROM (TABLE taken UNION ALL TABLE made) AS owner
		ON CONFLICT (name_key) DO NOTHING RETURNING user_id`, uuid.New(), first, name, nameKey(name), hash, s.clock.Now())
	if errors.Is(err, sql.ErrNoRows) {
		return id, problem.New(problem.Conflict, "The name %q is taken. Choose another.", name)
	}
	return id, err
}
