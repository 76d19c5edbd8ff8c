package review

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/service/account"
)

// Entry is a line of a case's history.
type Entry struct {
	schedule.Entry
	Case   string
	At     time.Time
	Undone bool
}

// History returns a case's review log, newest first.
func (s *Service) History(ctx context.Context, u account.User, caseID string) ([]Entry, error) {
	info, err := s.findCase(caseID)
	if err != nil {
		return nil, err
	}
	history, err := s.loadEntries(ctx, u.ID, info.ID)
	if err != nil {
		return nil, err
	}
	undone := schedule.Undone(logsOf(history)[info.ID])
	for i := range history {
		history[i].At, history[i].Undone = history[i].At.UTC(), undone[history[i].ID]
	}
	slices.Reverse(history)
	return history, nil
}

// loadEntries returns a case's entries, or with "" those of every case, oldest first.
func (s *Service) loadEntries(ctx context.Context, user uuid.UUID, caseID string) (entries []Entry, err error) {
	err = s.db.Select(ctx, &entries, `
		SELECT id, action, status, practiced_on AS practicedon, session_id AS session, undoes, until, case_id AS case, logged_at AS at
		FROM review_log WHERE user_id = $1 AND $2 IN ('', case_id) ORDER BY position, id`, user, caseID)
	if err != nil {
		return nil, fmt.Errorf("load the review log: %w", err)
	}
	return entries, nil
}

// logsOf groups entries by case.
func logsOf(entries []Entry) map[string][]schedule.Entry {
	logs := map[string][]schedule.Entry{}
	for _, e := range entries {
		logs[e.Case] = append(logs[e.Case], e.Entry)
	}
	return logs
}

func (s *Service) appendEntry(ctx context.Context, user uuid.UUID, caseID string, e schedule.Entry, now time.Time) error {
	err := s.db.Exec(ctx, `
		INSERT INTO review_log (user_id, case_id, position, id, action, status, practiced_on, session_id, undoes, logged_at, until)
		VALUES ($1, $2,
			greatest($3, (SELECT max(position) + 1 FROM review_log WHERE user_id = $1 AND case_id = $2)),
			$4, $5, $6, $7, $8, $9, $10, $11)`,
		user, caseID, now.UnixMicro(), e.ID, e.Action, e.Status, e.PracticedOn, orNull(e.Session), orNull(e.Undoes), now, e.Until)
	if err != nil {
		return fmt.Errorf("append to the review log: %w", err)
	}
	return nil
}
