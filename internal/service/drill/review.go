package drill

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/fsrs"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

const maxSnoozeDays = 30

var (
	errNoDrill = problem.New(problem.NotFound, "There is no such drill. The Drills page and GET /api/v1/drills list them.")
	errStale   = problem.New(problem.Conflict, "This drill has changed since it was shown, perhaps in another tab. Reload to go on.")
)

// Scheduled is a drill's due date and turn after a change. A turn is the id of the drill's latest log entry.
type Scheduled struct {
	Ref  string        `json:"ref"`
	Due  studyday.Date `json:"due"`
	Turn uuid.UUID     `json:"turn" doc:"Send it to undo this change"`
}

// Grade records how a drill went. turn must be the one that came with the card, so that a stale tab cannot grade it again.
func (s *Service) Grade(ctx context.Context, u account.User, ref string, turn uuid.UUID, g fsrs.Grade) (Scheduled, error) {
	if g < fsrs.Again || g > fsrs.Easy {
		return Scheduled{}, problem.New(problem.Invalid, "%d is not a grade. Use 1 (again), 2 (hard), 3 (good) or 4 (easy).", g)
	}
	return s.change(ctx, u, ref, func(log []entry, today studyday.Date) (*entry, error) {
		e := &entry{Action: grade, Grade: g}
		switch st := fold(log); {
		case st.turn != turn:
			return nil, repeatOrStale(log, turn, e)
		case !st.lastOn.Before(today):
			return nil, problem.New(problem.Conflict, "This drill is done for today. Undo its grade to give another.")
		}
		return e, nil
	})
}

// Snooze puts a drill off by some days from today. It changes nothing but the date.
func (s *Service) Snooze(ctx context.Context, u account.User, ref string, turn uuid.UUID, days int) (Scheduled, error) {
	if days < 1 || days > maxSnoozeDays {
		return Scheduled{}, problem.New(problem.Invalid, "A drill can be snoozed for 1 to %d days, not %d.", maxSnoozeDays, days)
	}
	return s.change(ctx, u, ref, func(log []entry, today studyday.Date) (*entry, error) {
		e := &entry{Action: snooze, Until: today.AddDays(days)}
		if fold(log).turn != turn {
			return nil, repeatOrStale(log, turn, e)
		}
		return e, nil
	})
}

// repeatOrStale handles a request with an old turn. It returns nil if the only entry since that turn
// is this same request, which means a double click or a retry. Otherwise it returns errStale.
func repeatOrStale(log []entry, turn uuid.UUID, e *entry) error {
	if n := len(log); n > 1 && log[n-2].ID == turn && log[n-1].Action == e.Action && log[n-1].Grade == e.Grade && log[n-1].Until == e.Until {
		return nil
	}
	return errStale
}

// Undo takes back the grade or snooze whose id is turn, if it is the drill's latest. Undoing it again does nothing.
func (s *Service) Undo(ctx context.Context, u account.User, ref string, turn uuid.UUID) (Scheduled, error) {
	return s.change(ctx, u, ref, func(log []entry, _ studyday.Date) (*entry, error) {
		live := notUndone(log)
		switch last := live[len(live)-1]; {
		case slices.ContainsFunc(log, func(e entry) bool { return e.Undoes == validID(turn) }):
			return nil, nil
		case last.Action == miss:
			return nil, problem.New(problem.Conflict, "This drill has no grade or snooze to undo since it was last missed.")
		case last.ID != turn:
			return nil, errStale
		}
		return &entry{Action: undo, Undoes: validID(turn)}, nil
	})
}

// change logs the entry that next makes, unless that is nil.
func (s *Service) change(ctx context.Context, u account.User, ref string, next func([]entry, studyday.Date) (*entry, error)) (Scheduled, error) {
	var st state
	now := s.clock.Now()
	err := s.reviews.WithQueueLocked(ctx, u, now, func(ctx context.Context, today studyday.Date) error {
		logs, err := s.loadLogs(ctx, u.ID, withoutDetail, "ref = $2", postgres.Storable(ref))
		if err != nil {
			return err
		}
		if st = fold(logs[ref]); !st.missed() {
			return errNoDrill
		}
		e, err := next(logs[ref], today)
		if e == nil {
			return err
		}
		e.Ref, e.Day = ref, today
		log, err := s.appendEntry(ctx, u.ID, logs[ref], *e, now)
		if err != nil {
			return err
		}
		st = fold(log)
		since := today
		for _, earlier := range log {
			if e.Undoes == validID(earlier.ID) && earlier.Day.Before(since) {
				since = earlier.Day
			}
		}
		return s.countMinutes(ctx, u.ID, since)
	})
	return Scheduled{ref, st.due, st.turn}, err
}
