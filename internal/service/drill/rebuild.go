package drill

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// RebuildTx works a user's drills out again from their log, and refills the queue.
func (s *Service) RebuildTx(ctx context.Context, tx *sqlx.Tx, u account.User) error {
	return s.reviews.ChangeTx(ctx, tx, u, s.clock.Now(), func(studyday.Date) error {
		logs, err := loadLogs(ctx, tx, u.ID, "true")
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM drills WHERE user_id = $1`, u.ID); err != nil {
			return fmt.Errorf("clear the drills: %w", err)
		}
		for ref, log := range logs {
			if err := s.store(ctx, tx, u.ID, ref, fold(log)); err != nil {
				return fmt.Errorf("rebuild a drill: %w", err)
			}
		}
		return nil
	})
}
