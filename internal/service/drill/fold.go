package drill

import (
	"slices"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/rules/fsrs"
	"caseload.example/caseload.git/internal/rules/studyday"
)

// retention is the chance of recall at which a drill falls due.
const retention = 0.9

// state is a drill's current state, computed by replaying its log.
type state struct {
	memory fsrs.Memory
	seenOn studyday.Date // when memory last changed
	lastOn studyday.Date // of the latest grade
	due    studyday.Date
	miss   entry     // the latest miss that is not undone; without one there is no drill
	live   []entry   // the entries that are not undone
	turn   uuid.UUID // the id of the latest entry; clients send it back so that stale requests are detected
}

func (s state) missed() bool { return s.miss.ID != uuid.Nil }

func notUndone(log []entry) []entry {
	undone := map[uuid.UUID]bool{}
	for _, e := range log {
		if e.Action == undo {
			undone[e.Undoes.UUID] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(log), func(e entry) bool { return e.Action == undo || undone[e.ID] })
}

func fold(log []entry) state {
	s := state{live: notUndone(log)}
	if len(log) > 0 {
		s.turn = log[len(log)-1].ID
	}
	for _, e := range s.live {
		switch e.Action {
		case miss:
			// A miss of a drill that was graded before counts as the grade Again. The user has just seen the answer, so it is due tomorrow even if it was overdue.
			if !s.seenOn.IsZero() && s.seenOn.Before(e.Day) {
				s.memory, s.seenOn = s.outcomes(e.Day)[0].Memory, e.Day
			}
			s.miss, s.due = e, e.Day.AddDays(1)
		case grade:
			// Two devices can each log a grade on one day. The first counts.
			if s.lastOn.Before(e.Day) {
				next := s.outcomes(e.Day)[e.Grade-1]
				s.memory, s.seenOn, s.lastOn, s.due = next.Memory, e.Day, e.Day, e.Day.AddDays(next.Days)
			}
		case snooze:
			// A snooze normally sets the date, even to an earlier one: an interview can show a drill before its stored date.
			// After a grade on the same day, a snooze can only make the date later.
			if s.lastOn.Before(e.Day) || s.due.Before(e.Until) {
				s.due = e.Until
			}
		}
	}
	return s
}

// outcomes returns what each of the four grades would do if it were given on that day.
func (s state) outcomes(day studyday.Date) [4]fsrs.Outcome {
	elapsed := 0
	if !s.seenOn.IsZero() {
		elapsed = day.Sub(s.seenOn)
	}
	return fsrs.Review(s.memory, elapsed, retention)
}
