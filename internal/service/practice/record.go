package practice

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/session"
)

// record is a row of sessions.
type record struct {
	UserID    uuid.UUID             `db:"user_id"`
	ID        uuid.UUID             `db:"id"`
	Serial    int64                 `db:"serial"`
	CaseID    string                `db:"case_id"`
	Title     string                `db:"title"`
	Snapshot  string                `db:"snapshot"`
	Twist     string                `db:"twist"`
	Draw      jsonb[catalog.Draw]   `db:"draw"`
	Unseen    bool                  `db:"unseen"`
	StartedAt time.Time             `db:"started_at"`
	State     jsonb[session.State]  `db:"state"`
	Result    jsonb[*rubric.Result] `db:"result"`
	Stress    jsonb[*StressResult]  `db:"stress"`
	Status    schedule.Status       `db:"status"`
	HasFacts  bool                  `db:"has_facts"` // see storeFacts
}

const selectRecords = `SELECT user_id, id, serial, case_id, title, snapshot, twist, draw, unseen, started_at, state, result, stress, status,
	handed_in_at IS NOT NULL AS has_facts FROM sessions `

var errNoSession = problem.New(problem.NotFound, "There is no such session.")

// ParseID reads a session's id from a URL.
func ParseID(text string) (uuid.UUID, error) {
	id, err := uuid.Parse(text)
	if err != nil {
		return uuid.Nil, errNoSession
	}
	return id, nil
}

// loadRecord reads a session; lock is empty or a locking clause.
func loadRecord(ctx context.Context, q sqlx.QueryerContext, userID, id uuid.UUID, lock string) (*record, error) {
	var r record
	err := sqlx.GetContext(ctx, q, &r, selectRecords+`WHERE user_id = $1 AND id = $2 `+lock, userID, id)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, errNoSession
	}
	return &r, err
}

// store writes the session's state, and opens and freezes its answers to match.
func (r *record) store(ctx context.Context, tx *sqlx.Tx) error {
	var overtimeFrom sql.NullTime
	overtimeFrom.Time, overtimeFrom.Valid = r.State.V.Clock.OvertimeFrom()
	_, err := tx.ExecContext(ctx, `
		WITH stored AS (
			UPDATE sessions SET state = $3, overtime_from = $4, result = $5, status = $6, stress = $8
			WHERE user_id = $1 AND id = $2
		), frozen AS (
			UPDATE answers SET frozen = true
			WHERE user_id = $1 AND session_id = $2 AND NOT frozen AND part <> ALL (coalesce($7::text[], '{}'))
		)
		INSERT INTO answers (user_id, session_id, part)
		SELECT $1, $2, unnest($7::text[])
		ON CONFLICT DO NOTHING`,
		r.UserID, r.ID, r.State, overtimeFrom, r.Result, r.Status, pq.Array(r.State.V.Writable()), r.Stress)
	if err != nil || r.HasFacts {
		return err
	}
	return r.storeFacts(ctx, tx)
}
