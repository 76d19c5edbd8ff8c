package drill

import (
	"slices"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/rules/fsrs"
	"caseload.example/caseload.git/internal/rules/studyday"
)

// retention is the chance of recall at which a drill falls due.
const retention = 0.9

// state is what a drill's log folds into.
type state struct {
	memory fsrs.Memory
	seenOn studyday.Date // when memory last changed
	lastOn studyday.Date // of the latest grade
	due    studyday.Date
	miss   entry     // the latest in force; zero if there is none, and so no drill
	live   []entry   // the entries in force
	turn   uuid.UUID // the latest entry, even an undo
}

func (s state) missed() bool { return s.miss.ID != uuid.Nil }

func inForce(log []entry) []entry {
	undone := map[uuid.UUID]bool{}
	for _, e := range log {
		if e.Action == undo {
			undone[e.Undoes.UUID] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(log), func(e entry) bool { return e.Action == undo || undone[e.ID] })
}

func fold(log []entry) state {
	s := state{live: inForce(log)}
	if len(log) > 0 {
		s.turn = log[len(log)-1].ID
	}
	for _, e := range s.live {
		switch e.Action {
		case miss:
			// To miss what was learned is a lapse. The answer has just been seen, so even an overdue drill waits a day.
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
			// A drill that an interview pulled in has a later date of its own. Only a grade of the same day keeps that.
			if s.lastOn.Before(e.Day) || s.due.Before(e.Until) {
				s.due = e.Until
			}
		}
	}
	return s
}

// outcomes are those of each grade on a day.
func (s state) outcomes(day studyday.Date) [4]fsrs.Outcome {
	elapsed := 0
	if !s.seenOn.IsZero() {
		elapsed = day.Sub(s.seenOn)
	}
	return fsrs.Review(s.memory, elapsed, retention)
}
