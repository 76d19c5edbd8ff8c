package review

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/service/account"
)

// Entry is a line of a case's history.
type Entry struct {
	schedule.Entry
	At     time.Time
	Undone bool
}

// History returns a case's review log, newest first.
func (s *Service) History(ctx context.Context, u account.User, caseID string) ([]Entry, error) {
	info, err := s.findCase(caseID)
	if err != nil {
		return nil, err
	}
	log, times, err := loadLog(ctx, s.prepared, u.ID, info.ID)
	if err != nil {
		return nil, err
	}
	undone := schedule.Undone(log)
	history := make([]Entry, len(log))
	for i, entry := range log {
		history[i] = Entry{Entry: entry, At: times[i], Undone: undone[entry.ID]}
	}
	slices.Reverse(history)
	return history, nil
}

const entryColumns = `id, action, status, practiced_on, session_id, undoes, until`

// entryFields returns where to scan entryColumns.
func entryFields(e *schedule.Entry) []any {
	return []any{&e.ID, &e.Action, &e.Status, &e.PracticedOn, &e.Session, &e.Undoes, &e.Until}
}

// loadLogs returns every case's entries, oldest first.
func loadLogs(ctx context.Context, tx *sqlx.Tx, user uuid.UUID) (map[string][]schedule.Entry, error) {
	rows, err := tx.QueryContext(ctx, `
		SELECT `+entryColumns+`, case_id FROM review_log WHERE user_id = $1 ORDER BY case_id, position, id`, user)
	if err != nil {
		return nil, fmt.Errorf("load the review logs: %w", err)
	}
	defer rows.Close()
	logs := map[string][]schedule.Entry{}
	for rows.Next() {
		var e schedule.Entry
		var caseID string
		if err := rows.Scan(append(entryFields(&e), &caseID)...); err != nil {
			return nil, fmt.Errorf("read the review logs: %w", err)
		}
		logs[caseID] = append(logs[caseID], e)
	}
	return logs, rows.Err()
}

// loadLog returns a case's entries, oldest first, and when each was made.
func loadLog(ctx context.Context, q sqlx.QueryerContext, user uuid.UUID, caseID string) (log []schedule.Entry, times []time.Time, err error) {
	rows, err := q.QueryContext(ctx, `
		SELECT `+entryColumns+`, logged_at
		FROM review_log WHERE user_id = $1 AND case_id = $2 ORDER BY position, id`, user, caseID)
	if err != nil {
		return nil, nil, fmt.Errorf("load the review log: %w", err)
	}
	defer rows.Close()
	for rows.Next() {
		var e schedule.Entry
		var at time.Time
		if err := rows.Scan(append(entryFields(&e), &at)...); err != nil {
			return nil, nil, fmt.Errorf("read the review log: %w", err)
		}
		log, times = append(log, e), append(times, at.UTC())
	}
	return log, times, rows.Err()
}

func appendEntry(ctx context.Context, tx *sqlx.Tx, user uuid.UUID, caseID string, e schedule.Entry, now time.Time) error {
	_, err := tx.ExecContext(ctx, `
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
