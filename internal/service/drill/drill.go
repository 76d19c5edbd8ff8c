// Package drill turns what a user missed into two-minute drills, and schedules them with FSRS.
// The log is the record; the drills table is worked out from it, in the transaction that changes it.
package drill

import (
	"sync"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/review"
)

// Service owns the drill_log and drills tables.
type Service struct {
	db       *sqlx.DB
	prepared *postgres.Prepared
	clock    clock.Clock
	catalog  *catalog.Catalog
	reviews  *review.Service

	variants sync.Map // of *catalog.Variant with its first numbers, by case and twist
}

// New returns the service.
func New(db *sqlx.DB, clock clock.Clock, content *catalog.Catalog, reviews *review.Service) *Service {
	return &Service{db: db, prepared: postgres.NewPrepared(db), clock: clock, catalog: content, reviews: reviews}
}
