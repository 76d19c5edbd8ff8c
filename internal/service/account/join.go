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

// LinkInfo describes what a one-use link will do.
type LinkInfo struct {
	ID     uuid.UUID
	Kind   LinkKind
	UserID uuid.UUID `db:"user_id"`
	Name   string    // of the account, for a reset
}

// LookUpLink finds a link without using it up, because chat apps open links to preview them.
func (s *Service) LookUpLink(ctx context.Context, key string) (link LinkInfo, err error) {
	err = s.db.Get(ctx, &link, `
		SELECT id, kind, user_id, CASE kind WHEN 'reset' THEN label ELSE '' END AS name
		FROM account_links WHERE secret_hash = $1 AND expires_at > $2`, digest(strings.TrimSpace(key)), s.clock.Now())
	if errors.Is(err, sql.ErrNoRows) {
		return LinkInfo{}, errNoLink
	}
	return link, err
}

// Join uses up a link and logs its user in. If it fails, the link still works. A password reset ignores name.
func (s *Service) Join(ctx context.Context, key, name, password string) (login Login, err error) {
	link, err := s.LookUpLink(ctx, key)
	if err != nil {
		return Login{}, err
	}
	if link.Kind != Reset {
		if name, err = checkName(name); err != nil {
			return Login{}, err
		}
	}
	hash, err := hashNewPassword(ctx, password)
	if err != nil {
		return Login{}, err
	}
	// Limit the tries, or the "name is taken" error could be used to list the accounts.
	if err := s.countTry(ctx, rateLimit{"link/" + link.ID.String(), 10}); err != nil {
		return Login{}, err
	}
	err = s.db.InTx(ctx, func(ctx context.Context) error {
		if err := s.useLink(ctx, link); err != nil {
			return err
		}
		id := link.UserID
		if link.Kind == Reset {
			err = s.replacePassword(ctx, id, hash)
		} else {
			id, err = s.addAccount(ctx, link.Kind == First, name, hash)
		}
		if err == nil {
			login, err = s.startLogin(ctx, id, hash)
		}
		return err
	})
	return login, err
}

// useLink deletes the link. It also deletes every first-account link, since each server prints a new one at each start.
func (s *Service) useLink(ctx context.Context, link LinkInfo) error {
	var used bool
	if err := s.db.Get(ctx, &used, `
		WITH used AS (DELETE FROM account_links WHERE id = $1 OR kind = 'first' RETURNING id)
		SELECT EXISTS (SELECT FROM used WHERE id = $1) AND NOT ($2 AND EXISTS (SELECT FROM accounts))`, link.ID, link.Kind == First); err != nil {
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
	if err != nil {
		return id, err
	}
	// An invitation from the command line can outlive every account.
	return id, s.EnsureInviter(ctx)
}
