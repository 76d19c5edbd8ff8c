package review

import (
	"cmp"
	"context"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// MaxSnooze is the longest snooze, in days.
const MaxSnooze = 30

// Snooze keeps a case out of the queue for the given number of days from today. Its status and intervals do not change.
// A snooze is shortened to end on the day before an interview.
func (s *Service) Snooze(ctx context.Context, u account.User, caseID string, days int) (Standing, error) {
	return s.change(ctx, u, caseID, func(state schedule.State, _ schedule.Entry, today studyday.Date) (schedule.Entry, error) {
		daysLeft := u.InterviewOn.Sub(today)
		switch {
		case days < 1 || days > MaxSnooze:
			return schedule.Entry{}, problem.New(problem.Invalid, "A snooze cannot be %d days. Choose from 1 to %d, or pause the case.", days, MaxSnooze)
		case state.Status == schedule.NotStarted:
			return schedule.Entry{}, problem.New(problem.Conflict, "This case is not started, so it has no date to move. Pause it to keep it out of your plan.")
		case state.Paused:
			return schedule.Entry{}, problem.New(problem.Conflict, "This case is paused, so it has no date to move. Resume it first.")
		case daysLeft == 1:
			return schedule.Entry{}, problem.New(problem.Conflict, "Your interview is tomorrow, so there is no later day for this case. Pause it to leave it out.")
		case daysLeft > 1:
			days = min(days, daysLeft-1)
		}
		return schedule.Entry{Action: schedule.Snooze, Status: state.Status, PracticedOn: state.PracticedOn, Until: today.AddDays(days)}, nil
	})
}

// SetPaused takes a case and its drills out of the plan, or brings them back with the dates they had.
func (s *Service) SetPaused(ctx context.Context, u account.User, caseID string, paused bool) (Standing, error) {
	return s.change(ctx, u, caseID, func(state schedule.State, latest schedule.Entry, today studyday.Date) (schedule.Entry, error) {
		if state.Paused == paused {
			return latest, nil
		}
		entry := schedule.Entry{Action: schedule.Resume, Status: state.Status, PracticedOn: cmp.Or(state.PracticedOn, today)}
		if paused {
			entry.Action = schedule.Pause
		}
		return entry, nil
	})
}
