package practice

import (
	"context"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
)

// Stored returns a session's state, and its case with its numbers filled in.
func (s *Service) Stored(ctx context.Context, user account.User, id uuid.UUID) (session.State, *catalog.Variant) {
	r := must.Get(s.loadRecord(ctx, user.ID, id, ""))
	return r.State.V, must.Get(s.variantOf(ctx, r))
}

// CheckWith replaces stress.Check.
func (s *Service) CheckWith(check func(context.Context, design.File) (stress.Report, error)) {
	s.checkDesign = check
}
