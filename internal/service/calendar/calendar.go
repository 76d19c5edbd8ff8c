// Package calendar offers due reviews as a calendar feed, behind a secret address.
package calendar

import (
	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/service/review"
)

// Service owns the calendar_feeds table.
type Service struct {
	db      *sqlx.DB
	clock   clock.Clock
	reviews *review.Service
}

// New returns the service.
func New(db *sqlx.DB, clock clock.Clock, reviews *review.Service) *Service {
	return &Service{db: db, clock: clock, reviews: reviews}
}
