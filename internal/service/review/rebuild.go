package review

import (
	"context"
	"fmt"
	"time"

	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// WithQueueLocked runs change in a transaction that keeps the user's other writers out, and then refills their queue.
func (s *Service) WithQueueLocked(ctx context.Context, u account.User, now time.Time, change func(ctx context.Context, today studyday.Date) error) error {
	today := u.Rule.Day(now)
	return s.db.InTx(ctx, func(ctx context.Context) error {
		if err := s.lockQueue(ctx, u.ID, today); err != nil {
			return err
		}
		if err := change(ctx, today); err != nil {
			return err
		}
		return s.refill(ctx, u.ID)
	})
}

// Rebuild derives the user's schedules, minutes on cases and queue again from the review log.
func (s *Service) Rebuild(ctx context.Context, u account.User) error {
	return s.WithQueueLocked(ctx, u, s.clock.Now(), func(ctx context.Context, _ studyday.Date) error {
		entries, err := s.loadEntries(ctx, u.ID, "")
		if err != nil {
			return err
		}
		if err := s.db.Exec(ctx, `DELETE FROM case_schedules WHERE user_id = $1`, u.ID); err != nil {
			return fmt.Errorf("clear the schedules: %w", err)
		}
		logs := logsOf(entries)
		for caseID, log := range logs {
			if err := s.saveState(ctx, u.ID, caseID, schedule.Fold(log)); err != nil {
				return err
			}
		}
		return s.storeCaseMinutes(ctx, u.ID, logs)
	})
}
