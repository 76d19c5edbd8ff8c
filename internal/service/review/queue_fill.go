package review

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/rules/studyday"
)

// FillDue fills the queue of every user whose study day has turned, and returns how many there were.
// Any number of servers may call it at once: each user is filled by one of them.
func (s *Service) FillDue(ctx context.Context) (users int, err error) {
	err = s.db.InTx(ctx, func(ctx context.Context) error {
		turned, err := s.turnDays(ctx)
		if err != nil || len(turned) == 0 {
			return err
		}
		users = len(turned)
		return s.refill(ctx, turned...)
	})
	if err != nil {
		return 0, err
	}
	return users, nil
}

// turnDays moves on, and locks, the queue days that are behind. It never moves
// one back, so that servers whose clocks differ do not undo each other's work.
func (s *Service) turnDays(ctx context.Context) ([]uuid.UUID, error) {
	users, err := s.accounts.All(ctx)
	if err != nil {
		return nil, err
	}
	// The days are worked out in Go, because Postgres's time zone rules may be older or newer than ours.
	now := s.clock.Now()
	var ids, days pq.StringArray
	for _, u := range users {
		ids, days = append(ids, u.ID.String()), append(days, u.DayRule().Day(now).String())
	}
	// The first WHERE leaves filled users unlocked; the second is checked after waiting
	// for another server. Locking in id order keeps two servers from deadlocking.
	var turned []uuid.UUID
	err = s.db.Select(ctx, &turned, `
		INSERT INTO queue_days (user_id, day)
		SELECT user_id, today.day
		FROM unnest($1::uuid[], $2::date[]) AS today (user_id, day) LEFT JOIN queue_days filled USING (user_id)
		WHERE filled.day IS NULL OR filled.day < today.day
		ORDER BY user_id
		ON CONFLICT (user_id) DO UPDATE SET day = excluded.day WHERE queue_days.day < excluded.day
		RETURNING user_id`, ids, days)
	if err != nil {
		return nil, fmt.Errorf("turn the queue days: %w", err)
	}
	return turned, nil
}

// lockQueue sets a user's queue day, and keeps other writers out until the transaction ends. Call refill after it.
func (s *Service) lockQueue(ctx context.Context, user uuid.UUID, day studyday.Date) error {
	err := s.db.Exec(ctx, `
		INSERT INTO queue_days (user_id, day) VALUES ($1, $2)
		ON CONFLICT (user_id) DO UPDATE SET day = excluded.day`, user, day)
	if err != nil {
		return fmt.Errorf("lock the queue: %w", err)
	}
	return nil
}

// refill replaces the queue rows of users whose queue days the transaction has locked. Its statements
// start after the lock is won, so they see any status change that held the lock before.
func (s *Service) refill(ctx context.Context, users ...uuid.UUID) error {
	ids := pq.Array(users)
	if err := s.db.Exec(ctx, `DELETE FROM queue_items WHERE user_id = ANY($1)`, ids); err != nil {
		return fmt.Errorf("clear the queue: %w", err)
	}
	// Practice can be dated after the day when a user has moved west. It is still done.
	err := s.db.Exec(ctx, `
		INSERT INTO queue_items (user_id, day, kind, ref, due, done)
		SELECT user_id, d.day, 'design', s.case_id, s.due, s.practiced_on >= d.day
		FROM queue_days d JOIN case_schedules s USING (user_id)
		WHERE user_id = ANY($1) AND (s.due <= d.day OR s.practiced_on >= d.day)`, ids)
	if err != nil {
		return fmt.Errorf("fill the queue: %w", err)
	}
	return nil
}
