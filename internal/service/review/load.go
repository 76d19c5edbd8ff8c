package review

import (
	"cmp"
	"context"
	"slices"

	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// DayLoad is what comes due on one day.
type DayLoad struct {
	Day           studyday.Date
	Reviews       int // of cases and prompts
	Drills        int
	Minutes       int
	PlannedDrills int // those that fit the budget; only today has any
}

// Load returns what comes due on each of the next days, starting today. Overdue work counts as today's.
func (s *Service) Load(ctx context.Context, u account.User, days int) ([]DayLoad, error) {
	today := u.Rule.Day(s.clock.Now())
	p, err := s.loadPlan(ctx, u, today, allDays)
	if err != nil {
		return nil, err
	}
	load := make([]DayLoad, max(days, 0))
	for i := range load {
		load[i].Day = today.AddDays(i)
	}
	for _, w := range p.scheduled() {
		i := max(w.Due.Sub(today), 0)
		if i >= days {
			continue
		}
		load[i].Minutes += w.Minutes
		if w.Kind == schedule.DrillWork {
			load[i].Drills++
			if w.Planned {
				load[i].PlannedDrills++
			}
		} else {
			load[i].Reviews++
		}
	}
	return load, nil
}

// Upcoming returns the next review of each case and prompt that has one, soonest first.
// Each has its Kind, Ref, Title, Status, Due and Minutes. An overdue one keeps its date.
func (s *Service) Upcoming(ctx context.Context, u account.User) ([]Item, error) {
	standings, err := s.Standings(ctx, u)
	var items []Item
	for _, st := range standings {
		if !st.Due.IsZero() {
			items = append(items, Item{
				Kind: caseKind(st.Case, true), Ref: st.Case.ID, Title: st.Case.Title, Status: st.Status, Due: st.Due, Minutes: st.ReviewMinutes,
			})
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(a.Due.Sub(b.Due), 0) })
	return items, err
}
