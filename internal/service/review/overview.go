package review

import (
	"context"
	"slices"

	"caseload.example/caseload.git/internal/service/account"
)

// Overview is a case's standing, with how it came about and the standings of its relatives.
type Overview struct {
	Standing
	History []Entry   // newest first
	Related Standings // a case's prompts, or a prompt's cases
}

// Overview returns that of one case.
func (s *Service) Overview(ctx context.Context, u account.User, caseID string) (Overview, error) {
	info, err := s.findCase(caseID)
	if err != nil {
		return Overview{}, err
	}
	o, err := s.dueDates(ctx, u, u.Rule.Day(s.clock.Now()))
	if err != nil {
		return Overview{}, err
	}
	overview := Overview{Standing: o.standing(info)}
	for _, other := range s.catalog.All() {
		if slices.Contains(other.Related, info.ID) || slices.Contains(info.Related, other.ID) {
			overview.Related = append(overview.Related, o.standing(other.Info))
		}
	}
	// A case has a stored state from its first entry on.
	if _, logged := o.states[info.ID]; logged {
		overview.History, err = s.History(ctx, u, info.ID)
	}
	return overview, err
}
