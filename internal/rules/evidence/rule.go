package evidence

import (
	"fmt"
	"time"
)

// Rule says which attempts count. Candidates grade themselves, so it requires signs of real effort too.
type Rule struct {
	FreshDays    int // how long an attempt counts
	LeastOfClock int // the percent of the time limit that must be used
	MostPaused   time.Duration
	LeastWords   int
	Rest         time.Duration // the least time between seeing a case's answers and attempting it
}

// Objection says why an attempt does not count, whatever its age, or is "" if it does.
func (r Rule) Objection(a *Attempt) string {
	switch {
	case a.Prompt:
		return "A practice prompt is too short to count."
	case a.Spent*100 < a.Limit*time.Duration(r.LeastOfClock):
		return fmt.Sprintf("It was handed in before %d%% of the clock had run.", r.LeastOfClock)
	case a.Paused > r.MostPaused:
		return fmt.Sprintf("It was paused for more than %.0f minutes.", r.MostPaused.Minutes())
	case a.Words < r.LeastWords && !a.HasImage:
		return fmt.Sprintf("It has fewer than %d words and no image of the design.", r.LeastWords)
	case a.SinceAnswers != nil && *a.SinceAnswers < r.Rest:
		return fmt.Sprintf("It began within %.0f hours of seeing this case's answers.", r.Rest.Hours())
	}
	return ""
}

// String states the rule.
func (r Rule) String() string {
	return fmt.Sprintf("A graded mock or review of a case counts for %d days. It must use at least %d%% of its clock, "+
		"be paused for %.0f minutes at most, hold %d words or an image of the design, and begin at least %.0f hours after you last saw that case's answers.",
		r.FreshDays, r.LeastOfClock, r.MostPaused.Minutes(), r.LeastWords, r.Rest.Hours())
}
