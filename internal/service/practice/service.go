// Package practice runs design sessions: it stores them, applies commands to them,
// and returns views that already leave out whatever is unrevealed.
package practice

import (
	"context"
	"fmt"
	"sync"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/drill"
	"caseload.example/caseload.git/internal/service/review"
)

// maxOpenSnapshots bounds the memory held by earlier versions of cases.
const maxOpenSnapshots = 32

// Service owns the sessions, answers, kept_texts, stress_runs and case_snapshots tables. It reads those of package friend.
type Service struct {
	db      *sqlx.DB
	clock   clock.Clock
	catalog *catalog.Catalog
	reviews *review.Service
	drills  *drill.Service

	prepared *postgres.Prepared

	mu        sync.Mutex
	snapshots map[string]*catalog.Case
}

// New returns the service.
func New(db *sqlx.DB, clock clock.Clock, cases *catalog.Catalog, reviews *review.Service) *Service {
	return &Service{
		db: db, prepared: postgres.NewPrepared(db), clock: clock, catalog: cases,
		reviews: reviews, drills: drill.New(db, clock, cases, reviews), snapshots: map[string]*catalog.Case{},
	}
}

type variantKey struct {
	of          *catalog.Case
	twist, draw string
}

// variants spares a session's requests from filling in the same numbers each time. One takes about 70 KB.
var variants, _ = lru.New[variantKey, *catalog.Variant](32) // fails only for a size below 1

// variantOf returns the case as the session saw it when it began. It is shared, so it must not be changed.
func (s *Service) variantOf(ctx context.Context, q sqlx.QueryerContext, r *record) (*catalog.Variant, error) {
	c, err := s.caseAt(ctx, q, r.UserID, r.CaseID, r.Snapshot)
	if err != nil {
		return nil, err
	}
	key := variantKey{c, r.Twist, fmt.Sprint(r.Draw.V)}
	variant, ok := variants.Get(key)
	if !ok {
		if variant, err = c.Variant(r.Twist, r.Draw.V); err != nil {
			return nil, err
		}
		variants.Add(key, variant)
	}
	return variant, nil
}

func (s *Service) caseAt(ctx context.Context, q sqlx.QueryerContext, userID uuid.UUID, caseID, hash string) (*catalog.Case, error) {
	if current, ok := s.catalog.Case(caseID); ok {
		if currentHash, _ := current.Snapshot(); currentHash == hash {
			return current, nil
		}
	}
	s.mu.Lock()
	c := s.snapshots[hash]
	s.mu.Unlock()
	if c != nil {
		return c, nil
	}

	var source []byte
	if err := sqlx.GetContext(ctx, q, &source, `SELECT source FROM case_snapshots WHERE user_id = $1 AND hash = $2`, userID, hash); err != nil {
		return nil, fmt.Errorf("load snapshot of %s: %w", caseID, err)
	}
	c, err := catalog.OpenSnapshot(source)
	if err != nil {
		return nil, fmt.Errorf("open snapshot of %s: %w", caseID, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.snapshots) >= maxOpenSnapshots {
		clear(s.snapshots)
	}
	s.snapshots[hash] = c
	return c, nil
}
