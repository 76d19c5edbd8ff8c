package review

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// ChangeTx locks the user's queue, runs change, which writes their drills, and brings the queue into line.
func (s *Service) ChangeTx(ctx context.Context, tx *sqlx.Tx, u account.User, now time.Time, change func(today studyday.Date) error) error {
	return changeSince(ctx, tx, u, now, u.Rule.Day(now), change)
}

// changeSince counts drills again only from the day since, or from the start if that is zero.
func changeSince(ctx context.Context, tx *sqlx.Tx, u account.User, now time.Time, since studyday.Date, change func(studyday.Date) error) error {
	today := u.Rule.Day(now)
	if err := lockQueue(ctx, tx, u.ID, today); err != nil {
		return err
	}
	if err := change(today); err != nil {
		return err
	}
	if err := countDrills(ctx, tx, u.ID, since); err != nil {
		return err
	}
	return refill(ctx, tx, u.ID)
}

// RebuildTx works out the user's schedules, days of practice and queue again from the logs.
// It reads the drills table, so rebuild that first.
func (s *Service) RebuildTx(ctx context.Context, tx *sqlx.Tx, u account.User, now time.Time) error {
	return changeSince(ctx, tx, u, now, studyday.Date{}, func(studyday.Date) error {
		logs, err := loadLogs(ctx, tx, u.ID)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM case_schedules WHERE user_id = $1`, u.ID); err != nil {
			return fmt.Errorf("clear the schedules: %w", err)
		}
		for caseID, log := range logs {
			if err := saveState(ctx, tx, u.ID, caseID, schedule.Fold(log)); err != nil {
				return err
			}
		}
		return s.countCases(ctx, tx, u.ID, logs)
	})
}
