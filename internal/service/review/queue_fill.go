package review

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// FillDue fills the queue of every user whose study day has turned, and returns how many there were.
// Any number of servers may call it at once: each user is filled by one of them.
func (s *Service) FillDue(ctx context.Context) (users int, err error) {
	err = postgres.InTx(ctx, s.db, func(tx *sqlx.Tx) error {
		turned, err := s.turnDays(ctx, tx)
		if err != nil || len(turned) == 0 {
			return err
		}
		users = len(turned)
		return refill(ctx, tx, turned...)
	})
	if err != nil {
		return 0, err
	}
	return users, nil
}

// turnDays moves on, and locks, the queue days that are behind. It never moves
// one back, so that servers whose clocks differ do not undo each other's work.
func (s *Service) turnDays(ctx context.Context, tx *sqlx.Tx) ([]uuid.UUID, error) {
	var rules []account.Settings
	err := tx.SelectContext(ctx, &rules, `SELECT DISTINCT time_zone AS timezone, day_starts_at AS daystartsat FROM users`)
	if err != nil {
		return nil, fmt.Errorf("list the users' time zones: %w", err)
	}
	// Go works the days out, not Postgres, whose zone rules may be older or newer than ours.
	now := s.clock.Now()
	var zones, days pq.StringArray
	var hours pq.Int64Array
	for _, rule := range rules {
		zones = append(zones, rule.TimeZone)
		hours = append(hours, int64(rule.DayStartsAt))
		days = append(days, rule.DayRule().Day(now).String())
	}
	// The first WHERE leaves filled users unlocked; the second is checked after waiting
	// for another server. Locking in id order keeps two servers from deadlocking.
	var turned []uuid.UUID
	err = tx.SelectContext(ctx, &turned, `
		INSERT INTO queue_days (user_id, day)
		SELECT u.id, today.day
		FROM users u
		JOIN unnest($1::text[], $2::smallint[], $3::date[]) AS today (time_zone, day_starts_at, day)
			USING (time_zone, day_starts_at)
		LEFT JOIN queue_days filled ON filled.user_id = u.id
		WHERE filled.day IS NULL OR filled.day < today.day
		ORDER BY u.id
		ON CONFLICT (user_id) DO UPDATE SET day = excluded.day WHERE queue_days.day < excluded.day
		RETURNING user_id`, zones, hours, days)
	if err != nil {
		return nil, fmt.Errorf("turn the queue days: %w", err)
	}
	return turned, nil
}

// lockQueue sets a user's queue day, and keeps other writers out until tx ends. Refill must follow.
func lockQueue(ctx context.Context, tx *sqlx.Tx, user uuid.UUID, day studyday.Date) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO queue_days (user_id, day) VALUES ($1, $2)
		ON CONFLICT (user_id) DO UPDATE SET day = excluded.day`, user, day)
	if err != nil {
		return fmt.Errorf("lock the queue: %w", err)
	}
	return nil
}

// refill replaces the queue rows of users whose queue days tx has locked. Its statements
// start after the lock is won, so they see any status change that held the lock before.
func refill(ctx context.Context, tx *sqlx.Tx, users ...uuid.UUID) error {
	ids := pq.Array(users)
	if _, err := tx.ExecContext(ctx, `DELETE FROM queue_items WHERE user_id = ANY($1)`, ids); err != nil {
		return fmt.Errorf("clear the queue: %w", err)
	}
	// Practice can be dated after the day when a user has moved west. It is still done.
	_, err := tx.ExecContext(ctx, `
		INSERT INTO queue_items (user_id, day, kind, ref, due, done)
		SELECT user_id, d.day, 'design', s.case_id, s.due, s.practiced_on >= d.day
		FROM queue_days d JOIN case_schedules s USING (user_id)
		WHERE user_id = ANY($1) AND (s.due <= d.day OR s.practiced_on >= d.day)
		UNION ALL
		SELECT user_id, d.day, 'drill', r.ref, r.due, (r.last_on >= d.day) IS TRUE
		FROM queue_days d JOIN drills r USING (user_id)
		WHERE user_id = ANY($1) AND (r.due <= d.day OR r.last_on >= d.day)`, ids)
	if err != nil {
		return fmt.Errorf("fill the queue: %w", err)
	}
	return nil
}
