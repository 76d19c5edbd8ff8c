package readiness

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/rules/evidence"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service/account"
)

// lookBack is how many attempts are read even if they are too old to count. They show what has gone stale.
const lookBack = 50

// selectAttempts reads the attempts since $2, the latest $3, and the latest of each case in $4, so that a long history costs no more.
const selectAttempts = `
	WITH since AS MATERIALIZED (
		SELECT least($2, coalesce((
			SELECT handed_in_at FROM sessions WHERE user_id = $1 AND handed_in_at IS NOT NULL
			ORDER BY handed_in_at DESC OFFSET $3 - 1 LIMIT 1), '-infinity')) AS moment
	)
	SELECT id, case_id, title, mode, started_at, handed_in_at, result - 'next' - 'reason',
		limit_seconds, design_seconds, paused_seconds, words, answers_seen_at, twist_unseen, estimates_right, estimates,
		words < $5 AND EXISTS (SELECT FROM images i WHERE i.user_id = $1 AND i.session_id = s.id),
		coalesce((stress -> 'held_first')::boolean, false),
		CASE WHEN (stress -> 'on_record')::boolean THEN (stress -> 'predictions_right')::integer ELSE 0 END,
		CASE WHEN (stress -> 'on_record')::boolean THEN (stress -> 'predictions')::integer ELSE 0 END
	FROM (
		SELECT * FROM sessions WHERE user_id = $1 AND handed_in_at >= (SELECT moment FROM since)
		UNION ALL
		SELECT latest.* FROM unnest($4::text[]) c (id), LATERAL (
			SELECT * FROM sessions WHERE user_id = $1 AND case_id = c.id AND handed_in_at IS NOT NULL
			ORDER BY handed_in_at DESC LIMIT 1) latest
		WHERE latest.handed_in_at < (SELECT moment FROM since)
	) s
	ORDER BY handed_in_at DESC, serial DESC`

// attempts returns graded mocks and reviews, newest first.
func (s *Service) attempts(ctx context.Context, user account.User, now time.Time) (attempts []*evidence.Attempt, err error) {
	// Two days more cover any zone and any hour at which the day turns.
	since := now.AddDate(0, 0, -s.list.Rule.FreshDays-2)
	rows, err := s.db.QueryContext(ctx, selectAttempts, user.ID, since, lookBack, pq.Array(s.caseIDs), s.list.Rule.LeastWords)
	if err != nil {
		return nil, fmt.Errorf("load graded attempts: %w", err)
	}
	defer rows.Close()
	for rows.Next() {
		a, err := s.scanAttempt(rows, user)
		if err != nil {
			return nil, fmt.Errorf("read a graded attempt: %w", err)
		}
		attempts = append(attempts, a)
	}
	return attempts, rows.Err()
}

func (s *Service) scanAttempt(rows *sql.Rows, user account.User) (*evidence.Attempt, error) {
	var (
		a                    evidence.Attempt
		mode                 session.Mode
		started, handedIn    time.Time
		answersSeen          sql.NullTime
		result               sql.RawBytes
		limit, spent, paused int64
	)
	if err := rows.Scan(&a.ID, &a.Case, &a.Title, &mode, &started, &handedIn, &result,
		&limit, &spent, &paused, &a.Words, &answersSeen, &a.TwistUnseen, &a.Estimates.Right, &a.Estimates.Total,
		&a.HasImage, &a.HeldFirst, &a.Predictions.Right, &a.Predictions.Total); err != nil {
		return nil, err
	}
	a.Day, a.Mock = user.Rule.Day(handedIn), mode == session.Mock
	a.Limit, a.Spent, a.Paused = time.Duration(limit)*time.Second, time.Duration(spent)*time.Second, time.Duration(paused)*time.Second
	if answersSeen.Valid {
		a.SinceAnswers = new(started.Sub(answersSeen.Time))
	}
	if c, ok := s.catalog.Case(a.Case); ok {
		a.Prompt = c.IsPrompt
	}
	return &a, json.Unmarshal(result, &a.Result)
}

func linkTo(a *evidence.Attempt) AttemptLink {
	return AttemptLink{Session: a.ID, Case: a.Case, Title: a.Title, Day: a.Day}
}

func (s *Service) graded(a *evidence.Attempt) GradedAttempt {
	mode := session.Review
	if a.Mock {
		mode = session.Mock
	}
	minutes := func(d time.Duration) int { return int(d.Round(time.Minute).Minutes()) }
	return GradedAttempt{
		AttemptLink: linkTo(a), Mode: mode, Score: a.Result.Score, Level: a.Result.Level, LevelTitle: a.Result.LevelTitle,
		Minutes: minutes(a.Spent), LimitMinutes: minutes(a.Limit), InTime: a.InTime(), NotEvidence: s.list.Rule.Objection(a),
	}
}
