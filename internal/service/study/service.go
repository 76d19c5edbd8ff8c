// Package study keeps a user's work outside the cases: the study path's ticks and quizzes, and the interview questions.
package study

import (
	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/drill"
)

// Service owns the question_answers and study_ticks tables.
type Service struct {
	db      *postgres.DB
	clock   clock.Clock
	catalog *catalog.Catalog
	drills  *drill.Service
}

// New returns the service.
func New(db *postgres.DB, clock clock.Clock, content *catalog.Catalog, drills *drill.Service) *Service {
	return &Service{db: db, clock: clock, catalog: content, drills: drills}
}
