package practice

import (
	"context"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/service/account"
)

// AttemptsPerPage is the length of a full page of attempts.
const AttemptsPerPage = 20

// AttemptPage is one page of a user's sessions, without those that only read a case.
type AttemptPage struct {
	Rows         []Summary // newest first
	Cases        []AttemptedCase
	Total        int // on all pages
	Number, Last int // from 1
}

// AttemptedCase is a case with at least one attempt.
type AttemptedCase struct {
	Case     string `db:"case_id"`
	Title    string `db:"title"`
	Attempts int    `db:"attempts"`
}

// Attempts returns the page nearest to number: of one case, or of all if caseID is empty.
func (s *Service) Attempts(ctx context.Context, user account.User, caseID string, number int) (page AttemptPage, err error) {
	caseID = postgres.Storable(caseID)
	if err := s.db.Select(ctx, &page.Cases, `
		SELECT case_id, (array_agg(title `+newestFirst+`))[1] AS title, count(*) AS attempts
		FROM sessions WHERE user_id = $1 AND mode <> 'read' GROUP BY case_id ORDER BY 2, 1`, user.ID); err != nil {
		return page, err
	}
	for _, c := range page.Cases {
		if caseID == "" || c.Case == caseID {
			page.Total += c.Attempts
		}
	}
	page.Last = max(1, (page.Total+AttemptsPerPage-1)/AttemptsPerPage)
	page.Number = min(max(number, 1), page.Last)
	page.Rows, err = s.summaries(ctx, `user_id = $1 AND mode <> 'read' AND ($2 = '' OR case_id = $2) `+newestFirst+` LIMIT $3 OFFSET $4`,
		user.ID, caseID, AttemptsPerPage, (page.Number-1)*AttemptsPerPage)
	return page, err
}

// Attempt returns the line that Attempts has for a session, or nil if it has none.
func (s *Service) Attempt(ctx context.Context, user account.User, id uuid.UUID) (*Summary, error) {
	found, err := s.summaries(ctx, `user_id = $1 AND id = $2 AND mode <> 'read'`, user.ID, id)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}
