package review

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/idempotency"
)

// maxBackdate, in days, catches a mistyped year such as 0026.
const maxBackdate = 3653

// SetStatus gives a case a status as of practicedOn, or if that is zero, of the day on which the user set it.
func (s *Service) SetStatus(ctx context.Context, u account.User, caseID string, status schedule.Status, practicedOn studyday.Date) (Standing, error) {
	return s.change(ctx, u, caseID, setStatusCommand(status, cmp.Or(practicedOn, dayMade(ctx, u, s.clock.Now())), uuid.Nil))
}

// SetStatusFromSession sets the status that a session earned. Call it in the transaction that ends the session.
// If the case has left the catalog, the standing's Case holds only its id.
func (s *Service) SetStatusFromSession(ctx context.Context, u account.User, caseID string, status schedule.Status, sessionID uuid.UUID, now time.Time) (Standing, error) {
	info, err := s.findCase(caseID)
	if err != nil {
		info = catalog.Info{ID: caseID}
	}
	return s.record(ctx, u, info, now, setStatusCommand(status, dayMade(ctx, u, now), sessionID))
}

// Reviewed restarts a case's timer from the day on which the user said so, with the same status.
func (s *Service) Reviewed(ctx context.Context, u account.User, caseID string) (Standing, error) {
	return s.change(ctx, u, caseID, func(state schedule.State, _ schedule.Entry, _ studyday.Date) (schedule.Entry, error) {
		if state.Status == schedule.NotStarted {
			return schedule.Entry{}, problem.New(problem.Conflict, "This case is not started, so it has no status to keep. Set a status first.")
		}
		return schedule.Entry{Action: schedule.Reviewed, Status: state.Status, PracticedOn: dayMade(ctx, u, s.clock.Now())}, nil
	})
}

// dayMade is the study day on which the user made the change. That can be before today if the browser queued it while offline.
func dayMade(ctx context.Context, u account.User, now time.Time) studyday.Date {
	return u.Rule.Day(idempotency.MadeAt(ctx, now))
}

// Undo takes back a case's latest change. Given an entry, it refuses
// unless that is still the latest, so that a double click undoes once.
func (s *Service) Undo(ctx context.Context, u account.User, caseID string, entry uuid.UUID) (Standing, error) {
	return s.change(ctx, u, caseID, func(_ schedule.State, latest schedule.Entry, _ studyday.Date) (schedule.Entry, error) {
		switch {
		case entry != uuid.Nil && entry != latest.ID:
			return schedule.Entry{}, problem.New(problem.Conflict, "That change is already undone, or a newer one has followed it. Reload to see the case's status.")
		case latest.ID == uuid.Nil:
			return schedule.Entry{}, problem.New(problem.Conflict, "This case has no status change to undo.")
		}
		return schedule.Entry{Action: schedule.Undo, Status: latest.Status, PracticedOn: latest.PracticedOn, Undoes: latest.ID}, nil
	})
}

// A command builds the next log entry, without its id, from the case's state and its latest entry that is not undone.
// To change nothing, it returns that latest entry.
type command func(state schedule.State, latest schedule.Entry, today studyday.Date) (schedule.Entry, error)

func setStatusCommand(status schedule.Status, day studyday.Date, session uuid.UUID) command {
	return func(_ schedule.State, _ schedule.Entry, today studyday.Date) (schedule.Entry, error) {
		status, err := schedule.ParseStatus(string(status))
		switch {
		case err != nil:
			return schedule.Entry{}, err
		case today.Before(day):
			return schedule.Entry{}, problem.New(problem.Invalid,
				"%s is in the future: your study day is %s. Choose that day or an earlier one.", day, today)
		case today.Sub(day) > maxBackdate:
			return schedule.Entry{}, problem.New(problem.Invalid, "%s is more than ten years ago. Check the year.", day)
		}
		return schedule.Entry{Action: schedule.Set, Status: status, PracticedOn: day, Session: session}, nil
	}
}

func (s *Service) change(ctx context.Context, u account.User, caseID string, next command) (Standing, error) {
	info, err := s.findCase(caseID)
	if err != nil {
		return Standing{}, err
	}
	var standing Standing
	err = s.db.InTx(ctx, func(ctx context.Context) (err error) {
		standing, err = s.record(ctx, u, info, s.clock.Now(), next)
		return err
	})
	return standing, err
}

// record appends the command's entry to the log, and updates the schedule and the queue to match.
func (s *Service) record(ctx context.Context, u account.User, info catalog.Info, now time.Time, next command) (Standing, error) {
	today := u.Rule.Day(now)
	if err := s.lockQueue(ctx, u.ID, today); err != nil {
		return Standing{}, err
	}
	entries, err := s.loadEntries(ctx, u.ID, "")
	if err != nil {
		return Standing{}, err
	}
	logs := logsOf(entries)
	log := logs[info.ID]
	latest := schedule.Entry{Status: schedule.NotStarted}
	if live := schedule.Live(log); len(live) > 0 {
		latest = live[len(live)-1]
	}
	entry, err := next(schedule.Fold(log), latest, today)
	if err != nil {
		return Standing{}, err
	}
	// An entry identical to the latest is a double click or a retry. Skip it, or the user would have to undo twice.
	if entry.ID = latest.ID; entry != latest {
		entry.ID = uuid.New()
		if err := s.appendEntry(ctx, u.ID, info.ID, entry, now); err != nil {
			return Standing{}, err
		}
		log = append(log, entry)
		logs[info.ID] = log
	}
	if err := s.saveState(ctx, u.ID, info.ID, schedule.Fold(log)); err != nil {
		return Standing{}, err
	}
	if err := s.storeCaseMinutes(ctx, u.ID, logs); err != nil {
		return Standing{}, err
	}
	if err := s.refill(ctx, u.ID); err != nil {
		return Standing{}, err
	}
	p, err := s.loadDueDates(ctx, u, today)
	return p.standing(info), err
}
