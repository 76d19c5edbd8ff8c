package review

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/rules/studyday"
)

// FillDue fills the queue of every user whose next study day has begun, and returns how many there were.
// Several servers may call it at once: each user's queue is filled by only one of them.
func (s *Service) FillDue(ctx context.Context) (users int, err error) {
	err = s.db.InTx(ctx, func(ctx context.Context) error {
		advanced, err := s.advanceDays(ctx)
		if err != nil || len(advanced) == 0 {
			return err
		}
		users = len(advanced)
		return s.refill(ctx, advanced...)
	})
	if err != nil {
		return 0, err
	}
	return users, nil
}

// advanceDays updates and locks the queue_days rows that are out of date, and returns their users.
// It never moves a day back, so that servers whose clocks differ do not undo each other's work.
func (s *Service) advanceDays(ctx context.Context) ([]uuid.UUID, error) {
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
	var advanced []uuid.UUID
	err = s.db.Select(ctx, &advanced, `
		INSERT INTO queue_days (user_id, day)
		SELECT user_id, today.day
		FROM unnest($1::uuid[], $2::date[]) AS today (user_id, day) LEFT JOIN queue_days filled USING (user_id)
		WHERE filled.day IS NULL OR filled.day < today.day
		ORDER BY user_id
		ON CONFLICT (user_id) DO UPDATE SET day = excluded.day WHERE queue_days.day < excluded.day
		RETURNING user_id`, ids, days)
	if err != nil {
		return nil, fmt.Errorf("advance the queue days: %w", err)
	}
	return advanced, nil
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

// refill replaces the queue rows of users whose queue_days rows the transaction has locked. Its statements
// start after the lock is acquired, so they see what the lock's previous holder committed.
func (s *Service) refill(ctx context.Context, users ...uuid.UUID) error {
	ids := pq.Array(users)
	if err := s.db.Exec(ctx, `DELETE FROM queue_items WHERE user_id = ANY($1)`, ids); err != nil {
		return fmt.Errorf("clear the queue: %w", err)
	}
	// After a move to an earlier time zone, practice can be dated tomorrow. It counts as done today.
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
