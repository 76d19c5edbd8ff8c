// Package readiness answers "am I ready, and if not, what next?" from a user's attempts.
package readiness

import (
	"slices"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/rules/evidence"
	"caseload.example/caseload.git/internal/service/review"
)

// Service owns the self_checks table, and reads graded sessions and marked questions.
type Service struct {
	db      *postgres.Prepared
	clock   clock.Clock
	catalog *catalog.Catalog
	reviews *review.Service

	list        *evidence.Checklist
	cases       []evidence.Case
	caseIDs     []string
	questionIDs []string
}

// New returns the service.
func New(db *sqlx.DB, clock clock.Clock, content *catalog.Catalog, reviews *review.Service) *Service {
	s := &Service{db: postgres.NewPrepared(db), clock: clock, catalog: content, reviews: reviews, list: content.Checklist()}
	for _, c := range content.Cases() {
		base, err := c.Variant("", nil)
		hasTrap := err == nil && slices.ContainsFunc(base.Points, func(p catalog.Point) bool { return p.Trap })
		s.cases, s.caseIDs = append(s.cases, evidence.Case{ID: c.ID, HasTrap: hasTrap}), append(s.caseIDs, c.ID)
	}
	for _, q := range content.Questions() {
		s.questionIDs = append(s.questionIDs, q.ID)
	}
	return s
}
