package schedule

import (
	"caseload.example/caseload.git/internal/rules/fsrs"
	"caseload.example/caseload.git/internal/rules/studyday"
)

const (
	// weakRecall is the chance of recall on the day of the interview below which a drill matters.
	weakRecall = 0.8
	// The drills that an attempt is expected to make.
	drillsPerNewCase, drillsPerReview = 6, 3
	// A drill is expected to go well, but as one of the harder ones, which allows for those that lapse.
	expectedDifficulty = 8
	expectedRetention  = 0.9
)

// matters reports whether w must be done before the interview: a case that is not started or has not had
// its last review, or a drill that would be weak on the day.
func (in PlanInput) matters(w *Work) bool {
	if w.Kind == Drill {
		return in.weak(w) && (w.Due.Before(in.InterviewOn) || in.pullable(w))
	}
	return w.Kind == NewCase || w.Kind == Review && !w.IsPrompt && in.pullable(w)
}

// pullable reports whether w may be brought forward. That happens once, unless it is a drill that is still weak.
func (in PlanInput) pullable(w *Work) bool {
	eve := in.InterviewOn.AddDays(-1)
	if w.Kind == Drill && (w.dueBy(eve) || in.Today == eve && eve.Before(w.SnoozedUntil)) {
		return false
	}
	return w.Kind < NewCase && w.Last.Before(eve) && (w.Last.Before(in.stretchStart()) || in.weak(w))
}

func (in PlanInput) weak(w *Work) bool {
	return w.Kind == Drill && fsrs.Recall(w.Stability, in.InterviewOn.Sub(w.Last)) < weakRecall
}

// sequels returns the work that matters and is expected to come of doing w on a day.
func (in PlanInput) sequels(w *Work, on studyday.Date) (work []*Work) {
	if in.InterviewOn.Sub(on) == 1 {
		return nil
	}
	expect := func(next Work) {
		if next.matters = in.matters(&next); next.matters {
			work = append(work, &next)
		}
	}
	if w.Kind == Drill {
		var memory fsrs.Memory
		if w.Stability > 0 {
			memory = fsrs.Memory{Stability: w.Stability, Difficulty: expectedDifficulty}
		}
		next := fsrs.Review(memory, on.Sub(w.Last), expectedRetention)[fsrs.Good-1]
		expect(Work{Kind: Drill, Minutes: w.Minutes, Stability: next.Stability, Last: on, Due: on.AddDays(next.Days)})
		return work
	}
	drills, minutes := drillsPerReview, w.Minutes
	if w.Kind == NewCase {
		drills, minutes = drillsPerNewCase, ReviewMinutes(w.Minutes, 0)
	}
	expect(Work{Kind: Review, Minutes: minutes, IsPrompt: w.IsPrompt, Last: on, Due: in.InterviewOn})
	for range drills {
		expect(Work{Kind: Drill, Minutes: DrillMinutes, Due: on.AddDays(1)})
	}
	return work
}
