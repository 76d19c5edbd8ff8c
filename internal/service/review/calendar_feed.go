package review

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

// ErrNoFeed is the error for a feed URL that never existed, or was replaced or revoked.
var ErrNoFeed = problem.New(problem.NotFound,
	"There is no calendar at this address. It may have been replaced or revoked: make a new one in Caseload's Settings.")

// Feed describes a user's calendar feed, which is served at a secret URL.
type Feed struct {
	CreatedAt time.Time // zero if there is no address
	Secret    string    // known only when it is made
}

// Feed returns the user's feed, without its secret.
func (s *Service) Feed(ctx context.Context, user account.User) (feed Feed, err error) {
	err = s.db.Get(ctx, &feed.CreatedAt, `SELECT created_at FROM calendar_feeds WHERE user_id = $1`, user.ID)
	if errors.Is(err, sql.ErrNoRows) {
		return feed, nil
	}
	return feed, err
}

// NewFeed creates a feed with a new secret, replacing any existing one.
func (s *Service) NewFeed(ctx context.Context, user account.User) (Feed, error) {
	feed := Feed{Secret: rand.Text()}
	err := s.db.Get(ctx, &feed.CreatedAt, `
		INSERT INTO calendar_feeds (user_id, secret_hash, created_at) VALUES ($1, $2, $3)
		ON CONFLICT (user_id) DO UPDATE SET secret_hash = $2, created_at = $3
		RETURNING created_at`, user.ID, hashSecret(feed.Secret), s.clock.Now())
	return feed, err
}

// RevokeFeed deletes the user's feed. Revoking it again does nothing.
func (s *Service) RevokeFeed(ctx context.Context, user account.User) error {
	return s.db.Exec(ctx, `DELETE FROM calendar_feeds WHERE user_id = $1`, user.ID)
}

// CalendarAt returns the calendar of the user whose feed has that secret.
func (s *Service) CalendarAt(ctx context.Context, secret string) ([]byte, error) {
	var id uuid.UUID
	err := s.db.Get(ctx, &id, `SELECT user_id FROM calendar_feeds WHERE secret_hash = $1`, hashSecret(secret))
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoFeed
	}
	if err != nil {
		return nil, err
	}
	owner, err := s.accounts.ByID(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.Calendar(ctx, owner)
}

// hashSecret needs no salt or stretching, because a secret has at least 128 random bits.
func hashSecret(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}
