package drill

import (
	"context"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/rules/fsrs"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/sheet"
)

type action string

const (
	miss   action = "miss"
	grade  action = "grade"
	snooze action = "snooze"
	undo   action = "undo"
)

// entry is a row of drill_log.
type entry struct {
	ID     uuid.UUID
	Ref    string
	Action action
	Day    studyday.Date
	Source uuid.NullUUID
	Twist  string
	Detail Detail
	Grade  fsrs.Grade
	Until  studyday.Date
	Undoes uuid.NullUUID
}

// Detail is what a drill keeps of the session in which it was missed. It is stored as JSON, so field names are a file format.
type Detail struct {
	Draw    catalog.Draw    `json:"draw,omitempty"`
	Design  []sheet.Line    `json:"design,omitempty"`  // of a Flaw
	Verdict *stress.Verdict `json:"verdict,omitempty"` // of a Flaw
}

// Value implements driver.Valuer.
func (d Detail) Value() (driver.Value, error) {
	data, err := json.Marshal(d)
	return string(data), err
}

// Scan implements sql.Scanner.
func (d *Detail) Scan(src any) error {
	data, _ := src.([]byte)
	return json.Unmarshal(data, d)
}

func validID(id uuid.UUID) uuid.NullUUID { return uuid.NullUUID{UUID: id, Valid: true} }

// The columns of an entry. Only a card needs its detail, which is most of the log's size.
const (
	withoutDetail = `id, ref, action, day, source, twist, grade, until, undoes`
	withDetail    = withoutDetail + `, detail`
)

// loadLogs returns the user's entries that meet an SQL condition, grouped by ref, oldest first. The condition's parameters start at $2.
func (s *Service) loadLogs(ctx context.Context, user uuid.UUID, columns, condition string, args ...any) (map[string][]entry, error) {
	var entries []entry
	err := s.db.Select(ctx, &entries, `
		SELECT `+columns+` FROM drill_log
		WHERE user_id = $1 AND `+condition+` ORDER BY position, id`, append([]any{user}, args...)...)
	if err != nil {
		return nil, fmt.Errorf("load the drill log: %w", err)
	}
	logs := map[string][]entry{}
	for _, e := range entries {
		logs[e.Ref] = append(logs[e.Ref], e)
	}
	return logs, nil
}

// appendEntry adds an entry to a drill's log and updates the drill's row.
// Its position is after the drill's other entries, and after all of that day's entries.
func (s *Service) appendEntry(ctx context.Context, user uuid.UUID, log []entry, e entry, now time.Time) ([]entry, error) {
	e.ID = uuid.New()
	err := s.db.Exec(ctx, `
		INSERT INTO drill_log (user_id, ref, day, position, id, action, source, twist, detail, grade, until, undoes, logged_at)
		VALUES ($1, $2, $3,
			greatest($4, (SELECT max(position) + 1 FROM drill_log WHERE user_id = $1 AND ref = $2),
				(SELECT max(position) + 1 FROM drill_log WHERE user_id = $1 AND day = $3)),
			$5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		user, e.Ref, e.Day, now.UnixMicro(), e.ID, e.Action, e.Source, e.Twist, e.Detail, e.Grade, e.Until, e.Undoes, now)
	if err != nil {
		return nil, fmt.Errorf("append to the drill log: %w", err)
	}
	log = append(log, e)
	return log, s.saveState(ctx, user, e.Ref, fold(log))
}

// saveState writes a drill's row in drills. It deletes the row if every miss is undone or the content was removed from the catalog.
func (s *Service) saveState(ctx context.Context, user uuid.UUID, ref string, st state) (err error) {
	if _, ok := s.summarize(ref, st.miss.Twist); !ok || !st.missed() {
		return s.db.Exec(ctx, `DELETE FROM drills WHERE user_id = $1 AND ref = $2`, user, ref)
	}
	return s.db.Exec(ctx, `
		INSERT INTO drills (user_id, ref, stability, difficulty, last_on, due, twist)
		VALUES ($1, $2, nullif($3::float8, 0), nullif($4::float8, 0), $5, $6, $7)
		ON CONFLICT (user_id, ref) DO UPDATE
		SET stability = excluded.stability, difficulty = excluded.difficulty, last_on = $5, due = $6, twist = $7`,
		user, ref, st.memory.Stability, st.memory.Difficulty, st.lastOn, st.due, st.miss.Twist)
}
