package account

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/problem"
)

const (
	maxTokens = 20
	// tokenPrefix lets people and secret scanners tell what they have found.
	tokenPrefix = "caseload_"
)

// APIToken lets a script act for a user.
type APIToken struct {
	ID        uuid.UUID  `json:"id"`
	Label     string     `json:"label"`
	CreatedAt time.Time  `json:"created_at" db:"created_at"`
	UsedAt    *time.Time `json:"used_at,omitempty" db:"used_at" doc:"The last use, to within a day"`
	Secret    string     `json:"token,omitempty" doc:"Only in the reply that makes it"`
}

// Tokens lists u's API tokens, oldest first.
func (s *Service) Tokens(ctx context.Context, u User) ([]APIToken, error) {
	tokens := []APIToken{}
	err := s.db.Select(ctx, &tokens, `
		SELECT id, label, created_at, used_at FROM logins WHERE user_id = $1 AND is_token ORDER BY created_at, id`, u.ID)
	return tokens, err
}

// NewToken makes an API token. No token can make another, which would outlive its own revocation.
func (s *Service) NewToken(ctx context.Context, u User, label string) (APIToken, error) {
	if u.ByToken {
		return APIToken{}, errByToken
	}
	label, err := checkLabel(label)
	if err != nil {
		return APIToken{}, err
	}
	token := APIToken{Label: label, CreatedAt: s.clock.Now().UTC(), Secret: tokenPrefix + rand.Text()}
	err = s.db.Get(ctx, &token.ID, `
		INSERT INTO logins (id, user_id, secret_hash, is_token, label, created_at)
		SELECT $1, $2, $3, true, $4, $5 WHERE (SELECT count(*) FROM logins WHERE user_id = $2 AND is_token) < $6
		RETURNING id`, uuid.New(), u.ID, digest(token.Secret), label, token.CreatedAt, maxTokens)
	if errors.Is(err, sql.ErrNoRows) {
		return APIToken{}, problem.New(problem.Conflict, "You have %d API tokens, which is the limit. Revoke one first.", maxTokens)
	}
	return token, err
}

// RevokeToken ends one of u's API tokens, if there is one with that id.
func (s *Service) RevokeToken(ctx context.Context, u User, id string) error {
	return s.db.Exec(ctx, `DELETE FROM logins WHERE user_id = $1 AND id = $2 AND is_token`, u.ID, idOrNil(id))
}

func idOrNil(text string) uuid.UUID {
	id, err := uuid.Parse(text)
	if err != nil {
		return uuid.Nil
	}
	return id
}
