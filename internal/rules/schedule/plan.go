package schedule

import (
	"cmp"
	"slices"

	"caseload.example/caseload.git/internal/rules/studyday"
)

// Kind is a sort of work. Plans list them in this order.
type Kind int

// The kinds.
const (
	Review Kind = iota // of a case or a prompt
	Drill
	NewCase
	NewPrompt
)

// DrillMinutes is how long a drill is planned for.
const DrillMinutes = 2

// DrillPatience is how many days of practice a few drills wait behind redesigns before they take a turn.
const DrillPatience = 3

// Work is something to do, or done today.
type Work struct {
	Kind         Kind
	Ref          string
	Minutes      int
	Risk         float64       // comparable within a kind
	Due          studyday.Date // none for what is not started
	Last         studyday.Date // the last practice, if any
	SnoozedUntil studyday.Date
	Stability    float64 // of a drill, in FSRS; 0 if it was never drilled
	IsPrompt     bool    // of a review
	Done         bool

	// MakePlan sets these.
	Planned  bool
	PulledIn bool // Due is brought forward for the interview

	matters bool // it must be done before the interview
}

// PlanInput is what a plan is made from.
type PlanInput struct {
	Today  studyday.Date
	Budget int
	// Work that is done today is listed again, not done, for its next review. New work is in the order to offer it.
	Work []Work
	// LastCaseMinutes is the time spent on cases and prompts on the last day of practice before today.
	LastCaseMinutes int
	// Undrilled is how many days of practice in a row, before today, had no drill. It need not count past DrillPatience.
	Undrilled      int
	InterviewOn    studyday.Date // ignored once past
	InterviewSetOn studyday.Date
}

// Plan is a day's work, and the way to the interview.
type Plan struct {
	Today     []Work // all that is due, most at risk first within its kind, and the new work that is planned
	Later     []Work // due after today
	Interview *InterviewPlan
}

// MakePlan returns the plan for in.Today. It is worked out afresh each time, and stays the same through
// the day because done work is charged to the budget first, at the minutes that it was planned for.
func MakePlan(in PlanInput) Plan {
	first := day{on: in.Today, budget: in.Budget, lastCaseMinutes: in.LastCaseMinutes, undrilled: in.Undrilled}
	todo := make([]Work, 0, len(in.Work))
	for _, w := range in.Work {
		if w.Done {
			first.charge(w)
		} else {
			todo = append(todo, w)
		}
	}
	slices.SortStableFunc(todo, func(a, b Work) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(b.Risk, a.Risk)) })

	p := Plan{Today: make([]Work, 0, len(todo))}
	if !in.InterviewOn.Before(in.Today) {
		p.Interview = in.spread(&first, todo)
	} else {
		first.fill(pointers(todo))
	}
	if in.Today != in.InterviewOn {
		first.suggest(todo, p.Interview.hasRoomForPrompts())
	}
	for _, w := range todo {
		switch {
		case w.Planned || w.dueBy(in.Today):
			p.Today = append(p.Today, w)
		case !w.Due.IsZero():
			p.Later = append(p.Later, w)
		}
	}
	return p
}

func (w *Work) dueBy(day studyday.Date) bool { return !w.Due.IsZero() && !day.Before(w.Due) }

func pointers(work []Work) []*Work {
	all := make([]*Work, len(work))
	for i := range work {
		all[i] = &work[i]
	}
	return all
}
