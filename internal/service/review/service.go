// Package review owns the statuses of cases, the review log behind them, and
// the queue of what is due. The log is the record; schedules and queue rows are
// worked out from it, in the transaction that changes it.
package review

import (
	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
)

// Service reads and changes users' revision schedules.
type Service struct {
	db       *sqlx.DB
	prepared *postgres.Prepared
	clock    clock.Clock
	catalog  *catalog.Catalog
}

// New returns the service.
func New(db *sqlx.DB, clock clock.Clock, cases *catalog.Catalog) *Service {
	return &Service{db: db, prepared: postgres.NewPrepared(db), clock: clock, catalog: cases}
}

func (s *Service) findCase(id string) (catalog.Info, error) {
	c, ok := s.catalog.Case(id)
	if !ok {
		return catalog.Info{}, problem.New(problem.NotFound, "There is no case %.80q. Pick one from the list of cases.", id)
	}
	return c.Info, nil
}
