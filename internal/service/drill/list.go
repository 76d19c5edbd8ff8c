package drill

import (
	"context"
	"slices"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// Summary is a drill as a line in a list.
type Summary struct {
	Ref      string        `json:"ref" doc:"KIND:CASE:ID, question:ID or quiz:ID"`
	Kind     Kind          `json:"kind" doc:"point, estimate, flaw, question or quiz; more may be added"`
	Case     string        `json:"case,omitempty"`
	From     string        `json:"from" doc:"The case's title, the question's topic, or the quiz's module"`
	Question catalog.Text  `json:"question" doc:"Empty while it is held"`
	Due      studyday.Date `json:"due"`
	LastOn   studyday.Date `json:"last_graded_on"`
	Held     bool          `json:"held" doc:"An attempt at its case is under way, so it is not shown"`
}

// List returns the user's drills, soonest first.
func (s *Service) List(ctx context.Context, u account.User) ([]Summary, error) {
	held, err := s.heldCases(ctx, u)
	if err != nil {
		return nil, err
	}
	var rows []struct {
		Ref, Twist  string
		Due, LastOn studyday.Date
	}
	err = s.db.Select(ctx, &rows, `SELECT ref, twist, due, last_on AS laston FROM drills WHERE user_id = $1 ORDER BY due, ref`, u.ID)
	list := []Summary{}
	for _, row := range rows {
		if d, ok := s.summarize(row.Ref, row.Twist); ok {
			d.Due, d.LastOn, d.Held = row.Due, row.LastOn, slices.Contains(held, d.Case)
			if d.Held {
				d.Question = catalog.Text{}
			}
			list = append(list, d)
		}
	}
	return list, err
}
