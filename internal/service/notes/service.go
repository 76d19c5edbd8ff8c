// Package notes gathers the interview signals that a user has revealed, and their own notes.
package notes

import (
	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/practice"
)

// Service owns the note_pages and note_kept_texts tables.
type Service struct {
	db       *postgres.DB
	clock    clock.Clock
	practice *practice.Service
}

// New returns the service.
func New(db *postgres.DB, clock clock.Clock, practice *practice.Service) *Service {
	return &Service{db: db, clock: clock, practice: practice}
}
