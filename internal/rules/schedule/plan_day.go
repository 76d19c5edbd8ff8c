package schedule

import (
	"cmp"
	"slices"

	"caseload.example/caseload.git/internal/rules/studyday"
)

const (
	// patience is how many days overdue work may be before it goes ahead of what is more at risk.
	patience = 14
	// newPerDay limits the suggestions of each kind, so that a large budget still has a finish.
	newPerDay = 2
)

// day is one day's budget as it is spent.
type day struct {
	on              studyday.Date
	budget          int
	lastCaseMinutes int
	undrilled       int // days of practice in a row without a drill

	caseMinutes, drillMinutes int
	count                     [NewPrompt + 1]int
	reserved                  int  // minutes that cases must leave for drills
	offered                   int  // minutes of a case that is longer than the budget, offered beside the plan
	leftOver                  bool // something due does not fit
}

func (d *day) spent() int { return d.caseMinutes + d.drillMinutes }

// next returns the day after d, if d goes as planned.
func (d *day) next() *day {
	next := &day{on: d.on.AddDays(1), budget: d.budget, lastCaseMinutes: d.caseMinutes + d.offered}
	if d.drillMinutes == 0 {
		next.undrilled = d.undrilled + 1
	}
	return next
}

func (d *day) charge(w Work) {
	d.count[w.Kind]++
	if w.Kind == Drill {
		d.drillMinutes += w.Minutes
	} else {
		d.caseMinutes += w.Minutes
	}
}

// take plans w if it fits. A case that could never fit is offered if it would be the day's only one.
func (d *day) take(w *Work) {
	if w.Planned {
		return
	}
	fits := d.spent()+w.Minutes <= d.budget
	if w.Kind != Drill {
		if d.offered > 0 {
			return
		}
		if w.Minutes > d.budget && d.caseMinutes+d.reserved == 0 {
			w.Planned, d.offered = true, w.Minutes
			return
		}
		fits = fits && d.caseMinutes+w.Minutes <= d.budget-d.reserved
	}
	// A budget shorter than a drill still gets one.
	if fits || w.Kind == Drill && d.spent() == 0 {
		w.Planned = true
		d.charge(*w)
	}
}

// fill plans the due part of work, which is sorted by risk.
// One case leads, so that drills cannot crowd it out, and then drills get a third of the budget.
// When a lead leaves them less than that, the next day is their turn.
func (d *day) fill(work []*Work) {
	var cases, drills []*Work
	for _, w := range work {
		switch {
		case !w.dueBy(d.on):
		case w.Kind == Drill:
			drills = append(drills, w)
		default:
			cases = append(cases, w)
		}
	}
	d.sortByPatience(cases)
	d.sortByPatience(drills)

	share := max(d.budget/3/DrillMinutes, 1) * DrillMinutes
	wanted := min(d.drillMinutes+len(drills)*DrillMinutes, share)
	if d.lastCaseMinutes > max(d.budget-share, 0) && (wanted == share || d.undrilled >= DrillPatience) {
		d.reserved = wanted
	}
	if len(cases) > 0 && d.caseMinutes == 0 {
		d.take(cases[0])
	}
	for _, w := range drills {
		if d.drillMinutes < share {
			d.take(w)
		}
	}
	for _, w := range slices.Concat(cases, drills) {
		d.take(w)
		d.leftOver = d.leftOver || !w.Planned
	}
}

// sortByPatience moves what has waited too long to the front, oldest first.
func (d *day) sortByPatience(work []*Work) {
	waited := func(w *Work) int { return max(d.on.Sub(w.Due), patience-1) }
	slices.SortStableFunc(work, func(a, b *Work) int { return cmp.Compare(waited(b), waited(a)) })
}

// suggest plans new work in the room that is left once all that is due is planned. Cases keep their order.
func (d *day) suggest(work []Work, prompts bool) {
	blocked := false
	for _, w := range pointers(work) {
		if d.leftOver || w.Kind < NewCase || d.count[w.Kind] >= newPerDay || blocked && w.Kind == NewCase {
			continue
		}
		if w.Kind == NewCase || prompts && w.Minutes <= d.budget {
			d.take(w)
		}
		blocked = !w.Planned
	}
}
