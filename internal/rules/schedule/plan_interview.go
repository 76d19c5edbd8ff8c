package schedule

import (
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/rules/studyday"
)

const (
	// lastStretch is how many days before the interview hold each case's last review.
	lastStretch = 14
	// runUp is how many days before the interview put what matters first. Any longer, and the rest would starve.
	runUp = 28
	// shortNotice is the notice, in days, at which the day that the date is set joins the last stretch.
	shortNotice = 3
	budgetStep  = 5
	wholeDay    = 24 * 60
)

// InterviewPlan is how what is left spreads over the days before an interview. It fits if what matters does:
// repeats and prompts get only the time that is left over.
type InterviewPlan struct {
	On               studyday.Date
	DaysLeft         int // from today to the day before
	Fits             bool
	NeededMinutes    int // of what matters, and the drills expected to come of it
	AvailableMinutes int
	FittingBudget    int // the daily minutes that would fit; 0 if it fits already, or none would
	Advice           string
	Days             []PlannedDay
}

// PlannedDay is what is still planned for one day.
type PlannedDay struct {
	Day     studyday.Date
	Minutes int
	Items   int
}

// stretchStart is the first day of the last stretch. What is practiced from then on has had
// its last review; otherwise each review that is pulled in would be pulled in again.
func (in PlanInput) stretchStart() studyday.Date {
	start := in.InterviewSetOn
	if in.InterviewOn.Sub(start) > shortNotice {
		start = start.AddDays(1)
	}
	return later(start, in.InterviewOn.AddDays(-lastStretch))
}

func later(a, b studyday.Date) studyday.Date {
	if a.Before(b) {
		return b
	}
	return a
}

// spread plans today, and moves the due dates in todo that the interview pulls in.
func (in PlanInput) spread(today *day, todo []Work) *InterviewPlan {
	v := &InterviewPlan{On: in.InterviewOn, DaysLeft: in.InterviewOn.Sub(in.Today)}
	if v.DaysLeft == 0 {
		today.fill(pointers(todo))
		v.Fits, v.Advice = true, "Your interview is today. Read your notes, and start nothing new."
		return v
	}
	longest := 0
	for _, w := range pointers(todo) {
		if w.matters = in.matters(w); w.matters {
			longest = max(longest, w.Minutes)
		}
	}
	v.AvailableMinutes = v.DaysLeft*in.Budget - min(today.spent(), in.Budget)
	morning, unplanned := *today, slices.Clone(todo)
	v.Days, v.NeededMinutes, v.Fits = in.walk(today, todo)
	if v.Fits = v.Fits && longest <= in.Budget; !v.Fits {
		least := max(longest, v.NeededMinutes/v.DaysLeft, in.Budget+1)
		v.FittingBudget = in.fittingBudget(morning, unplanned, least)
	}
	v.Advice = v.advice(in.Budget, longest)
	return v
}

// hasRoomForPrompts reports whether a new prompt, with its repeats and drills, would leave ample time for what matters.
func (v *InterviewPlan) hasRoomForPrompts() bool {
	return v == nil || v.DaysLeft > runUp || v.Fits && 2*v.NeededMinutes <= v.AvailableMinutes
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// fittingBudget returns a round budget of at least least minutes with which all fits, or 0.
func (in PlanInput) fittingBudget(morning day, todo []Work, least int) int {
	for budget := ceilDiv(least, budgetStep) * budgetStep; budget <= wholeDay; budget += budgetStep * (1 + budget/120) {
		today := morning
		today.budget = budget
		if _, _, fits := in.walk(&today, slices.Clone(todo)); fits {
			return budget
		}
	}
	return 0
}

func (v *InterviewPlan) advice(budget, longest int) string {
	var cause string
	switch {
	case v.NeededMinutes == 0:
		return "All that matters before the interview is done. The rest is extra practice."
	case v.Fits:
		return fmt.Sprintf("It fits: %d minutes of essential work are left, and you have %d.", v.NeededMinutes, v.AvailableMinutes)
	case v.NeededMinutes > v.AvailableMinutes:
		cause = fmt.Sprintf("%d minutes of essential work are left, and you have %d", v.NeededMinutes, v.AvailableMinutes)
	case longest > budget:
		cause = fmt.Sprintf("the longest case takes %d minutes, and you have %d a day", longest, budget)
	default:
		cause = fmt.Sprintf("the work that is left does not divide into days of %d minutes", budget)
	}
	if v.FittingBudget == 0 {
		return "It does not fit: " + cause + ". No daily budget would be enough, so pause the cases that matter least."
	}
	return fmt.Sprintf("It does not fit: %s. It would at %d minutes a day, or you can pause the cases that matter least.", cause, v.FittingBudget)
}
