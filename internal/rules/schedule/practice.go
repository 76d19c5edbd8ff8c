package schedule

import (
	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/rules/studyday"
)

// PracticeMinutes is how long the practice on PracticedOn counts for: what the plan allowed for it that morning.
func (s State) PracticeMinutes(caseMinutes int) int {
	if !s.StartedBefore {
		return caseMinutes
	}
	return ReviewMinutes(caseMinutes, Reviews(s.SessionsBefore))
}

// Practice returns the minutes that a case's log shows for each day. A day
// does not count if the next entry corrects it to an earlier day, or to not started.
func Practice(log []Entry, caseMinutes int) map[studyday.Date]int {
	minutes := map[studyday.Date]int{}
	sessions := map[uuid.UUID]bool{uuid.Nil: true}
	var morning State
	last := Entry{Status: NotStarted}
	for _, entry := range statusEntries(Live(log)) {
		switch {
		case entry.PracticedOn.Before(last.PracticedOn):
			delete(minutes, last.PracticedOn)
		case last.PracticedOn.Before(entry.PracticedOn):
			morning = State{StartedBefore: last.Status != NotStarted, SessionsBefore: len(sessions) - 1}
		case entry.Status == NotStarted:
			delete(minutes, last.PracticedOn)
		}
		if entry.Status != NotStarted && minutes[entry.PracticedOn] == 0 {
			minutes[entry.PracticedOn] = morning.PracticeMinutes(caseMinutes)
		}
		sessions[entry.Session], last = true, entry
	}
	return minutes
}
