package practice

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service/account"
)

// Summary is a session as a line in a list.
type Summary struct {
	ID           uuid.UUID       `json:"id"`
	Case         string          `json:"case"`
	Title        string          `json:"title"`
	Mode         session.Mode    `json:"mode"`
	Phase        session.Phase   `json:"phase"`
	StartedAt    time.Time       `json:"started_at"`
	Running      bool            `json:"running" doc:"An attempt that is neither done nor abandoned"`
	Score        *int            `json:"score,omitempty" doc:"Percent, once graded"`
	Level        string          `json:"level,omitempty"`
	Status       schedule.Status `json:"status,omitempty" doc:"The status set at the debrief"`
	StressResult *StressResult   `json:"stress_result,omitempty" doc:"Once the stress test has run"`

	LevelTitle string `json:"-"`
}

// List returns the user's sessions, newest first: those of one case, or all if caseID is empty.
func (s *Service) List(ctx context.Context, user account.User, caseID string) ([]Summary, error) {
	if caseID == "" {
		return s.summaries(ctx, `user_id = $1 `+newestFirst, user.ID)
	}
	return s.summaries(ctx, `user_id = $1 AND case_id = $2 `+newestFirst, user.ID, postgres.Storable(caseID))
}

// Running returns the attempts that are under way, newest first.
func (s *Service) Running(ctx context.Context, user account.User) ([]Summary, error) {
	return s.summaries(ctx, `user_id = $1 AND phase NOT IN ('done', 'abandoned', 'reading') `+newestFirst, user.ID)
}

const newestFirst = `ORDER BY started_at DESC, serial DESC`

func recordsOfCase(ctx context.Context, q sqlx.QueryerContext, userID uuid.UUID, caseID string) (records []record, err error) {
	err = sqlx.SelectContext(ctx, q, &records, selectRecords+`WHERE user_id = $1 AND case_id = $2 `+newestFirst, userID, caseID)
	return records, err
}

func (r record) running() bool { return r.State.V.Phase.UnderWay() }

func (r record) summary() Summary {
	summary := Summary{
		ID: r.ID, Case: r.CaseID, Title: r.Title, Mode: r.State.V.Mode, Phase: r.State.V.Phase,
		StartedAt: r.StartedAt.UTC(), Running: r.running(), Status: r.Status, StressResult: r.Stress.V,
	}
	if result := r.Result.V; result != nil {
		summary.Score, summary.Level, summary.LevelTitle = &result.Score, result.Level, result.LevelTitle
	}
	return summary
}

// summaries leaves a session's state and result in the database, as they are most of its row.
func (s *Service) summaries(ctx context.Context, where string, args ...any) ([]Summary, error) {
	rows, err := s.prepared.QueryContext(ctx, `
		SELECT id, case_id, title, mode, phase, started_at, status, stress,
			(result ->> 'score')::integer, coalesce(result ->> 'level', ''), coalesce(result ->> 'level_title', '')
		FROM sessions WHERE `+where, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	summaries := []Summary{}
	for rows.Next() {
		var (
			line   Summary
			stress jsonb[*StressResult]
		)
		if err := rows.Scan(&line.ID, &line.Case, &line.Title, &line.Mode, &line.Phase, &line.StartedAt, &line.Status, &stress,
			&line.Score, &line.Level, &line.LevelTitle); err != nil {
			return nil, err
		}
		line.StartedAt, line.Running, line.StressResult = line.StartedAt.UTC(), line.Phase.UnderWay(), stress.V
		summaries = append(summaries, line)
	}
	return summaries, rows.Err()
}
