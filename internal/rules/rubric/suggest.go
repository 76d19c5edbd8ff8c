package rubric

import (
	"fmt"
	"time"

	"caseload.example/caseload.git/internal/rules/schedule"
)

const (
	// Grace is how far past the time limit a hand-in still counts as in time, to let the candidate finish a sentence.
	Grace = time.Minute

	hintsAllowed = 1  // a case has a dozen or more probes, so one hint is a small gap
	studiedBelow = 35 // percent
	solidFrom    = 55
	masteredFrom = 70
)

// Conduct is how an attempt went, apart from its marks.
type Conduct struct {
	Overtime time.Duration
	Hints    int
	Broke    bool // the design that was handed in failed the stress test
}

// Suggest returns the status that the result points to, and why.
func Suggest(scale Scale, result Result, conduct Conduct) (schedule.Status, string) {
	caughtBut, inTime := "You caught the main trap, but", "In time, with the main trap caught unprompted."
	if result.Trap == "" {
		caughtBut, inTime = "You handed in a design, but", "In time, with small gaps at most."
	}
	// Next is nil if the rubric has no points at the lowest level, which is not the candidate's fault.
	fellShort := result.Level == BelowLevels && result.Next != nil
	switch {
	case result.Level == BelowLevels && result.Score < studiedBelow:
		return schedule.Studied, fmt.Sprintf("At %d%%, there is more to learn here than to remember.", result.Score)
	case result.Trap == WhenAsked || result.Trap == Missed:
		return schedule.Shaky, fmt.Sprintf(trapSentences[result.Trap], "a main trap")
	case conduct.Hints > hintsAllowed:
		return schedule.Shaky, fmt.Sprintf("You needed %d hints.", conduct.Hints)
	case conduct.Overtime > Grace:
		return schedule.Shaky, caughtBut + " the work was not finished in time."
	case fellShort || result.Score < solidFrom:
		return schedule.Shaky, fmt.Sprintf("%s at %d%% the gaps are more than small.", caughtBut, result.Score)
	case result.Level == BelowLevels || result.Level == scale.Levels[0].ID:
		return schedule.Solid, inTime + " The senior signals are still to come."
	case conduct.Hints > 0:
		return schedule.Solid, "In time and with senior signals, but you took a hint."
	case conduct.Broke:
		return schedule.Solid, "In time and with senior signals, but your sheet broke in the stress test."
	case result.Score < masteredFrom:
		return schedule.Solid, fmt.Sprintf("In time and with senior signals, but at %d%% there are still gaps.", result.Score)
	}
	return schedule.Mastered, "In time, without hints, and with senior signals unprompted."
}
