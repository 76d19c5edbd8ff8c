package practice

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/text/quantity"
)

// storeFacts fills the columns that readiness is judged from. All of it is frozen by the time a session is graded.
func (s *Service) storeFacts(ctx context.Context, r *record) error {
	state := r.State.V
	if r.Result.V == nil || !state.Mode.Timed() {
		return nil
	}
	a, err := s.attemptOf(ctx, r)
	if err != nil {
		return err
	}
	words := 0
	for _, w := range a.words() {
		words += len(strings.Fields(w.Text))
	}
	estimates, right := a.countEstimates()
	clock, handedIn := state.Clock, state.Clock.StoppedAt
	err = s.db.Exec(ctx, `
		UPDATE sessions s SET handed_in_at = $3, limit_seconds = $4, design_seconds = $5, paused_seconds = $6,
			words = $7, estimates = $8, estimates_right = $9,
			twist_unseen = s.twist <> '' AND NOT EXISTS (
				SELECT FROM sessions o
				WHERE o.user_id = $1 AND o.case_id = s.case_id AND o.twist = s.twist
					AND (o.started_at, o.serial) < (s.started_at, s.serial)),
			answers_seen_at = (
				SELECT max(CASE WHEN seen_at <= $3 THEN seen_at ELSE o.started_at END)
				-- Abandoning shows nothing, and may come days after the deep dives.
				FROM sessions o, CAST(o.state -> 'clock' ->> CASE o.phase WHEN 'abandoned' THEN 'stopped_at' ELSE 'changed_at' END AS timestamptz) seen_at
				WHERE o.user_id = $1 AND o.case_id = s.case_id AND o.id <> $2 AND o.started_at < $3
					AND (o.mode = 'read' OR (o.state -> 'revealed')::integer > 0))
		WHERE user_id = $1 AND id = $2`,
		r.UserID, r.ID, handedIn, clock.LimitSeconds, int64(clock.Elapsed(handedIn).Seconds()), int64(clock.PausedFor(handedIn).Seconds()),
		words, estimates, right)
	if err != nil {
		return fmt.Errorf("store what the attempt shows: %w", err)
	}
	return nil
}

// countEstimates counts none for a design on paper that had none typed in: they are unchecked, not wrong.
func (a *attempt) countEstimates() (total, right int) {
	typed := false
	for _, e := range a.estimateViews() {
		typed = typed || e.Check.Grade != gradeEmpty
		if e.Check.Grade == string(quantity.Right) {
			right++
		}
	}
	if a.State.V.OnPaper && !typed {
		return 0, 0
	}
	return len(a.variant.Estimates), right
}

// Restored brings what is derived from sessions into line, after a backup has added or changed those with these ids.
func (s *Service) Restored(ctx context.Context, user uuid.UUID, ids []uuid.UUID) error {
	// Whether an attempt was unseen depends on the other sessions of its case, so their facts are worked out again too.
	var affected []uuid.UUID
	if err := s.db.Select(ctx, &affected, `
		SELECT id FROM sessions WHERE user_id = $1 AND case_id IN (SELECT case_id FROM sessions WHERE user_id = $1 AND id = ANY ($2))
		ORDER BY snapshot`, user, pq.Array(ids)); err != nil {
		return err
	}
	for _, id := range affected {
		r, err := s.loadRecord(ctx, user, id, "FOR NO KEY UPDATE")
		if err != nil {
			return err
		}
		if err := s.alignAnswers(ctx, r); err != nil {
			return err
		}
		if err := s.storeFacts(ctx, r); err != nil {
			return err
		}
	}
	return nil
}
