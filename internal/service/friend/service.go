// Package friend runs a mock interview with a friend: the link that lets them into one session,
// what they may do there, and the streams that tell both sides of changes.
package friend

import (
	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/practice"
)

// Service owns the mock_streams table.
type Service struct {
	db       *postgres.DB
	clock    clock.Clock
	practice *practice.Service
	hub      hub
}

// New returns the service. Its streams hear of changes only while Listen runs.
func New(db *postgres.DB, clock clock.Clock, practice *practice.Service) *Service {
	return &Service{db: db, clock: clock, practice: practice, hub: hub{closed: make(chan struct{})}}
}
