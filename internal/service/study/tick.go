package study

import (
	"context"
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/drill"
)

// Map returns the study path with the user's ticks.
func (s *Service) Map(ctx context.Context, user account.User) (Map, error) {
	ticked, err := s.ticked(ctx, user)
	return newMap(s.catalog.Study(), ticked), err
}

func (s *Service) ticked(ctx context.Context, user account.User) (refs []string, err error) {
	if err := s.db.Select(ctx, &refs, `SELECT ref FROM study_ticks WHERE user_id = $1 AND done`, user.ID); err != nil {
		return nil, fmt.Errorf("load the ticks: %w", err)
	}
	return refs, nil
}

// SuggestedLesson returns the unread lesson behind the latest rubric point that two attempts missed, or nil.
func (s *Service) SuggestedLesson(ctx context.Context, user account.User) (*drill.Advice, error) {
	missed, err := s.drills.MissedTwice(ctx, user)
	if err != nil {
		return nil, err
	}
	ticked, err := s.ticked(ctx, user)
	for _, advice := range missed {
		if !slices.Contains(ticked, "lesson:"+advice.Lesson.ID) {
			return &advice, err
		}
	}
	return nil, err
}

// Tick sets or clears the tick of a lesson, a lab or a mastery check.
func (s *Service) Tick(ctx context.Context, user account.User, ref string, done bool) (Item, error) {
	all := newMap(s.catalog.Study(), nil)
	items := slices.Concat(all.Lessons(), all.Labs, all.Mastery())
	i := slices.IndexFunc(items, func(item Item) bool { return item.Ref == ref })
	if i < 0 {
		return Item{}, problem.New(problem.NotFound, "There is no lesson, lab or mastery check %.80q. GET /api/v1/learn lists their refs.", ref)
	}
	err := s.db.Exec(ctx, `
		INSERT INTO study_ticks (user_id, ref, done, changed_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (user_id, ref) DO UPDATE SET done = $3, changed_at = $4 WHERE study_ticks.done <> $3`,
		user.ID, ref, done, s.clock.Now())
	if err != nil {
		return Item{}, fmt.Errorf("save the tick: %w", err)
	}
	items[i].Done = done
	return items[i], nil
}
