package schedule

import "slices"

// walk plans each day as if the days before it were done as planned. It returns the minutes of what matters,
// and whether all of that finds room. Only today's work stays marked as planned.
func (in PlanInput) walk(today *day, todo []Work) (days []PlannedDay, needed int, fits bool) {
	eve, stretch := in.InterviewOn.AddDays(-1), in.stretchStart()
	left := slices.DeleteFunc(pointers(todo), func(w *Work) bool { return !w.matters && !w.dueBy(eve) && !in.pullable(w) })
	for d := today; d.on.Before(in.InterviewOn); d = d.next() {
		in.fillAhead(d, left)
		planned := PlannedDay{Day: d.on}
		var sequels []*Work
		left = slices.DeleteFunc(left, func(w *Work) bool {
			if !w.Planned {
				return false
			}
			planned.Minutes, planned.Items = planned.Minutes+w.Minutes, planned.Items+1
			// A review before the last stretch is a repeat. The one that matters is its sequel.
			if w.matters && (w.Kind != Review || !d.on.Before(stretch)) {
				needed += w.Minutes
			}
			if w.matters {
				sequels = append(sequels, in.sequels(w, d.on)...)
			}
			w.Planned = d == today
			return true
		})
		days, left = append(days, planned), append(left, sequels...)
	}
	fits = true
	for _, w := range left {
		if w.matters {
			needed, fits = needed+w.Minutes, false
			if eve.Before(w.Due) {
				w.Due, w.PulledIn = eve, true
			}
		}
	}
	return days, needed, fits
}

// fillAhead plans a day before the interview: what matters, the rest of what is due, and then what else can be pulled in.
func (in PlanInput) fillAhead(d *day, left []*Work) {
	daysLeft := in.InterviewOn.Sub(d.on)
	if daysLeft > runUp {
		d.fill(left)
		if i := slices.IndexFunc(left, func(w *Work) bool { return w.Kind == NewCase }); i >= 0 && !d.leftOver && d.count[NewCase] == 0 {
			d.take(left[i])
		}
		return
	}
	var unstarted, reviews []*Work
	total, repeatsDue := d.spent(), false
	for _, w := range left {
		total += w.Minutes
		switch {
		case w.Kind == NewCase:
			unstarted = append(unstarted, w)
		case w.Kind == Review && w.matters && in.canPull(d, w):
			reviews = append(reviews, w)
		case w.Kind == Review && w.dueBy(d.on):
			repeatsDue = true
		}
	}
	// Cases lead, at an even pace, because drills can fill any gap and they cannot.
	cases, done := slices.Concat(unstarted, reviews), d.count[NewCase]
	if daysLeft <= shortNotice { // too late to drill what a new case would show
		cases = slices.Concat(reviews, unstarted)
	}
	if !d.on.Before(in.stretchStart()) {
		done += d.count[Review]
	}
	quota := ceilDiv(len(cases)+done, daysLeft) - done
	for _, w := range cases {
		if quota > 0 && d.pull(w) {
			quota--
		}
	}
	for _, w := range left {
		if w.Kind == Drill && w.matters && (w.dueBy(d.on) || in.canPull(d, w)) {
			d.pull(w)
		}
	}
	// No repeat takes the place of a last review.
	if repeatsDue {
		for _, w := range reviews {
			d.pull(w)
		}
	}
	d.fill(slices.DeleteFunc(slices.Clone(left), func(w *Work) bool { return w.Planned }))
	pace := ceilDiv(total, daysLeft)
	for _, w := range left {
		if !w.Planned && (w.Kind == Drill || w.IsPrompt) && d.spent() < pace && !w.Due.Before(in.InterviewOn) && in.canPull(d, w) {
			d.pull(w)
		}
	}
}

// canPull reports whether d can hold w's last review. A snooze holds until the eve.
func (in PlanInput) canPull(d *day, w *Work) bool {
	awake := !d.on.Before(w.SnoozedUntil) || in.InterviewOn.Sub(d.on) == 1
	return awake && w.Last.Before(d.on) && !d.on.Before(in.stretchStart()) && in.pullable(w)
}

// pull plans w if it fits, bringing its date forward, and reports whether it did.
func (d *day) pull(w *Work) bool {
	if d.take(w); w.Planned && d.on.Before(w.Due) {
		w.Due, w.PulledIn = d.on, true
	}
	return w.Planned
}
