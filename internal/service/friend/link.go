package friend

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

// Lifetime is how long a link works.
const Lifetime = 4 * time.Hour

// ErrNoLink is the problem of a link that never was, has expired, or was replaced or revoked.
var ErrNoLink = problem.New(problem.NotFound,
	"This link does not work. It may have expired, or been replaced or revoked: ask the candidate for a new one.")

// link is a row of mock_links.
type link struct {
	UserID    uuid.UUID `db:"user_id"`
	SessionID uuid.UUID `db:"session_id"`
	Hash      []byte    `db:"secret_hash"`
	ExpiresAt time.Time `db:"expires_at"`
}

func (l link) candidate() account.User { return account.User{ID: l.UserID} }

// NewLink makes a link to an attempt that is under way, in place of any other. Only its hash is kept.
func (s *Service) NewLink(ctx context.Context, user account.User, id uuid.UUID) (secret string, expiresAt time.Time, err error) {
	view, err := s.practice.View(ctx, user, id)
	if err != nil {
		return "", expiresAt, err
	}
	if !view.Running {
		return "", expiresAt, problem.New(problem.Conflict, "A friend can join only an attempt that is under way. Start one first.")
	}
	secret, expiresAt = rand.Text(), s.clock.Now().Add(Lifetime)
	err = postgres.InTx(ctx, s.db, func(tx *sqlx.Tx) error {
		if err := s.revokeTx(ctx, tx, user, id); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO mock_links (user_id, session_id, secret_hash, expires_at) VALUES ($1, $2, $3, $4)`,
			user.ID, id, hash(secret), expiresAt); err != nil {
			return err
		}
		return s.practice.AnnounceTx(ctx, tx, user, id)
	})
	return secret, expiresAt, err
}

// Revoke ends a session's link and its streams. The friend's marks stay. Revoking it again does nothing.
func (s *Service) Revoke(ctx context.Context, user account.User, id uuid.UUID) error {
	return postgres.InTx(ctx, s.db, func(tx *sqlx.Tx) error { return s.revokeTx(ctx, tx, user, id) })
}

func (s *Service) revokeTx(ctx context.Context, tx *sqlx.Tx, user account.User, id uuid.UUID) error {
	// The session's row orders two changes of its link.
	if _, err := tx.ExecContext(ctx, `SELECT FROM sessions WHERE user_id = $1 AND id = $2 FOR NO KEY UPDATE`, user.ID, id); err != nil {
		return err
	}
	if err := s.practice.AnnounceTx(ctx, tx, user, id); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM mock_links WHERE user_id = $1 AND session_id = $2`, user.ID, id)
	return err
}

func (s *Service) linkAt(ctx context.Context, secret string) (link, error) {
	return s.findLink(ctx, s.db, `secret_hash = $2`, hash(secret))
}

// findLink returns the live link that meets a condition, whose parameters start at $2.
func (s *Service) findLink(ctx context.Context, q sqlx.QueryerContext, condition string, args ...any) (l link, err error) {
	err = sqlx.GetContext(ctx, q, &l, `SELECT user_id, session_id, secret_hash, expires_at FROM mock_links WHERE expires_at > $1 AND `+condition,
		append([]any{s.clock.Now()}, args...)...)
	if errors.Is(err, sql.ErrNoRows) {
		return l, ErrNoLink
	}
	return l, err
}

// hash needs no salt or stretching, because a secret has at least 128 random bits. Secrets are upper case.
func hash(secret string) []byte {
	sum := sha256.Sum256([]byte(strings.ToUpper(secret)))
	return sum[:]
}
