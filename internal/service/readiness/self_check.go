package readiness

import (
	"context"
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/evidence"
	"caseload.example/caseload.git/internal/service/account"
)

// Tick sets or clears a self check.
func (s *Service) Tick(ctx context.Context, user account.User, id string, met bool) (ReadinessCheck, error) {
	if slices.ContainsFunc(s.list.Evidence, func(c evidence.Check) bool { return c.ID == id }) {
		return ReadinessCheck{}, problem.New(problem.Invalid,
			"%s is an evidence check, which can't be ticked. Graded mocks and reviews meet it; the Tracker says what it needs.", id)
	}
	i := slices.IndexFunc(s.list.Self, func(c evidence.SelfCheck) bool { return c.ID == id })
	if i < 0 {
		return ReadinessCheck{}, problem.New(problem.NotFound, "There is no check %.60q. GET /api/v1/readiness lists them.", id)
	}
	err := s.db.Exec(ctx, `
		INSERT INTO self_checks (user_id, check_id, met, changed_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (user_id, check_id) DO UPDATE SET met = $3, changed_at = $4 WHERE self_checks.met <> $3`,
		user.ID, id, met, s.clock.Now())
	if err != nil {
		return ReadinessCheck{}, fmt.Errorf("save the check: %w", err)
	}
	return selfCheck(s.list.Self[i], met), nil
}

func selfCheck(c evidence.SelfCheck, met bool) ReadinessCheck {
	return ReadinessCheck{ID: c.ID, Kind: SelfKind, Group: c.Group, Text: c.Text, Met: met}
}
