package study

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

// Map returns the study path with the user's ticks.
func (s *Service) Map(ctx context.Context, user account.User) (Map, error) {
	var ticked []string
	if err := sqlx.SelectContext(ctx, s.prepared, &ticked, `SELECT ref FROM study_ticks WHERE user_id = $1 AND done`, user.ID); err != nil {
		return Map{}, fmt.Errorf("load the ticks: %w", err)
	}
	return newMap(s.catalog.Study(), ticked), nil
}

// Outline returns the study path with no ticks. It is shared, so it must not be changed.
func (s *Service) Outline() Map { return s.outline }

// Ticked reports whether one lesson, lab or mastery check is ticked.
func (s *Service) Ticked(ctx context.Context, user account.User, ref string) (done bool, err error) {
	err = s.prepared.QueryRowxContext(ctx, `SELECT EXISTS (SELECT FROM study_ticks WHERE user_id = $1 AND ref = $2 AND done)`, user.ID, ref).Scan(&done)
	return done, err
}

// Tick sets or clears the tick of a lesson, a lab or a mastery check.
func (s *Service) Tick(ctx context.Context, user account.User, ref string, done bool) (Item, error) {
	items := slices.Concat(s.outline.Lessons(), s.outline.Labs, s.outline.Mastery())
	i := slices.IndexFunc(items, func(item Item) bool { return item.Ref == ref })
	if i < 0 {
		return Item{}, problem.New(problem.NotFound, "There is no lesson, lab or mastery check %.80q. GET /api/v1/learn lists their refs.", ref)
	}
	_, err := s.db.ExecContext(ctx, `
		INSERT INTO study_ticks (user_id, ref, done, changed_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (user_id, ref) DO UPDATE SET done = $3, changed_at = $4 WHERE study_ticks.done <> $3`,
		user.ID, ref, done, s.clock.Now())
	if err != nil {
		return Item{}, fmt.Errorf("save the tick: %w", err)
	}
	items[i].Done = done
	return items[i], nil
}
