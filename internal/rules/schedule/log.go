package schedule

import (
	"slices"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/rules/studyday"
)

// Action is what an entry of the review log records.
type Action string

// The actions.
const (
	Set      Action = "set"
	Reviewed Action = "reviewed" // the same status, with its timer restarted
	Undo     Action = "undo"
	Snooze   Action = "snooze"
	Pause    Action = "pause"
	Resume   Action = "resume"
)

// Entry is one line of a case's review log, which is append-only. An undo copies the Status and
// PracticedOn of the entry that it reverses; a snooze, pause or resume copies the current ones.
type Entry struct {
	ID          uuid.UUID
	Action      Action
	Status      Status
	PracticedOn studyday.Date
	Session     uuid.UUID     // the design session that it came from, or Nil
	Undoes      uuid.UUID     // Nil unless Action is Undo
	Until       studyday.Date // none unless Action is Snooze
}

func (e Entry) setsStatus() bool { return e.Action == Set || e.Action == Reviewed }

// State is a case's current schedule, computed from its log by Fold.
type State struct {
	Status       Status
	PracticedOn  studyday.Date // none when not started
	Due          studyday.Date // none when not started or paused
	SnoozedUntil studyday.Date
	Paused       bool
	Latest       uuid.UUID // the last live entry, or Nil
	Sessions     int       // design sessions that set a status

	// These two describe the case before the practice on PracticedOn. They decide how many minutes it counts for.
	StartedBefore  bool
	SessionsBefore int
}

// Undone returns the ids of the entries that have been undone.
func Undone(log []Entry) map[uuid.UUID]bool {
	undone := map[uuid.UUID]bool{}
	for _, entry := range log {
		if entry.Action == Undo {
			undone[entry.Undoes] = true
		}
	}
	return undone
}

// Live returns the log without its undos and the entries that they reverse.
func Live(log []Entry) []Entry {
	undone := Undone(log)
	var live []Entry
	for _, entry := range log {
		if entry.Action != Undo && !undone[entry.ID] {
			live = append(live, entry)
		}
	}
	return live
}

// Fold rebuilds a case's state from its log, oldest entry first. The last live
// entry wins even if it is dated earlier than another: that is how a date is corrected.
// Setting a status ends a snooze and a pause.
func Fold(log []Entry) State {
	live := Live(log)
	state := foldStatuses(statusEntries(live))
	for _, entry := range live {
		state.Latest = entry.ID
		switch entry.Action {
		case Snooze:
			state.SnoozedUntil = entry.Until
		case Pause, Resume:
			state.Paused = entry.Action == Pause
		default:
			state.SnoozedUntil, state.Paused = studyday.Date{}, false
		}
	}
	switch {
	case state.Paused || state.Status == NotStarted:
		state.Due, state.SnoozedUntil = studyday.Date{}, studyday.Date{}
	case state.Due.Before(state.SnoozedUntil):
		state.Due = state.SnoozedUntil
	}
	return state
}

func statusEntries(live []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(live), func(e Entry) bool { return !e.setsStatus() })
}

func foldStatuses(live []Entry) State {
	if len(live) == 0 {
		return State{Status: NotStarted}
	}
	latest := live[len(live)-1]
	state := State{Status: latest.Status}
	if latest.Status != NotStarted {
		state.PracticedOn = latest.PracticedOn
		state.Due = latest.PracticedOn.AddDays(latest.Status.Days())
	}
	counted := map[uuid.UUID]bool{uuid.Nil: true}
	for _, entry := range live {
		earlier := entry.PracticedOn.Before(state.PracticedOn)
		if earlier {
			state.StartedBefore = entry.Status != NotStarted
		}
		// A session can set a status more than once, but counts once.
		if !counted[entry.Session] {
			counted[entry.Session] = true
			state.Sessions++
			if earlier {
				state.SessionsBefore++
			}
		}
	}
	return state
}
