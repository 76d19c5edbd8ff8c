package practice

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"caseload.example/caseload.git/internal/rules/evidence"
)

// objection says why a graded session can meet no evidence check, or is "" if it can.
// It reads the columns that the Tracker reads, so the two agree.
func (s *Service) objection(ctx context.Context, a *attempt, view *View) (string, error) {
	if !a.State.V.Mode.Timed() {
		return "Open practice has no clock.", nil
	}
	judged := evidence.Attempt{Prompt: view.IsPrompt, HasImage: len(view.Images) > 0}
	var (
		limit, spent, paused time.Duration
		answersSeen          sql.NullTime
	)
	err := s.prepared.QueryRowxContext(ctx, `
		SELECT limit_seconds, design_seconds, paused_seconds, words, answers_seen_at
		FROM sessions WHERE user_id = $1 AND id = $2 AND handed_in_at IS NOT NULL`, a.UserID, a.ID).
		Scan(&limit, &spent, &paused, &judged.Words, &answersSeen)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	judged.Limit, judged.Spent, judged.Paused = limit*time.Second, spent*time.Second, paused*time.Second
	if answersSeen.Valid {
		judged.SinceAnswers = new(a.StartedAt.Sub(answersSeen.Time))
	}
	return s.catalog.Checklist().Rule.Objection(&judged), nil
}
