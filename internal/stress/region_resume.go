package stress

import (
	"fmt"
	"math"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/stress/design"
)

// checkpointAge is how stale a translated offset can be, in seconds: MirrorMaker's default checkpoint interval plus its group sync interval.
const checkpointAge = 60 + 60

func failoverLossRule(job design.Job) rule {
	return rule{
		id: "failover_no_loss", title: fmt.Sprintf("After a failover, %s skips nothing that survived", job.Name),
		passSummary: fmt.Sprintf("In every run, all that is in the surviving log is %s.", verbOf(job)),
		judge: func(f *design.File, job design.Job, c design.Consumer, w *worksheet) {
			if !judgeSingleRegion(f, c, w) {
				judgeFailoverRuns(f, job, c, w, func(o failoverOutcome) []int { return o.skipped }, "%s survives the region, but is never %s.")
			}
		},
		changes: resumeChanges,
	}
}

func failoverDuplicatesRule(job design.Job) rule {
	return rule{
		id: "failover_no_duplicates", title: fmt.Sprintf("After a failover, %s does nothing twice", job.Name),
		passSummary: fmt.Sprintf("In every run, nothing is %s twice.", verbOf(job)),
		judge: func(f *design.File, job design.Job, c design.Consumer, w *worksheet) {
			if inOneRegion(f) {
				w.showf("There is no second region, so %s reads nothing again.", c.Name)
				return
			}
			judgeFailoverRuns(f, job, c, w, func(o failoverOutcome) []int { return o.twice }, "%s is %s twice: nothing in the surviving region recognizes it.")
		},
		changes: func(_ *design.File, _ design.Job, c design.Consumer, _ func(*design.File) bool) []change {
			return []change{setDedupe(c.Name, design.SameTransaction), setDedupe(c.Name, design.IdempotencyKey)}
		},
	}
}

func recoveryRule(job design.Job) rule {
	limit := asTime(job.Requires.RTO)
	return rule{
		id: "rto", title: fmt.Sprintf("Within %s of losing a region, %s is current again", limit, job.Name),
		passSummary: fmt.Sprintf("The switch and the backlog take %s at most %s.", job.Name, limit),
		judge:       judgeRegionRecovery,
		changes: func(f *design.File, job design.Job, c design.Consumer, passes func(*design.File) bool) []change {
			g, _ := groupOf(f, job, c, &worksheet{})
			return append(resumeChanges(f, job, c, passes), smallestPassing(f, g.workers, maxProposedWorkers, passes, g.addWorkers)...)
		},
	}
}

// judgeSingleRegion fails a design that has no second region, and reports whether it did.
func judgeSingleRegion(f *design.File, c design.Consumer, w *worksheet) bool {
	if inOneRegion(f) {
		w.showf("The cluster is in one region, and that region is lost.")
		w.failf("%s has no log to resume from.", c.Name)
	}
	return inOneRegion(f)
}

func resumeGiven(f *design.File, c design.Consumer, w *worksheet) bool {
	return w.given(
		input{f.Brief.ConsumerLag > 0, "how far behind a consumer can be (consumer_lag)"},
		input{c.Resume != design.ResumeTimestamp || c.Rewind > 0, "how far " + c.Name + " rewinds"},
	)
}

// judgeFailoverRuns simulates each failover and explains the first that goes wrong. If none does, it explains the first as an example.
func judgeFailoverRuns(f *design.File, job design.Job, c design.Consumer, w *worksheet, wrong func(failoverOutcome) []int, failure string) {
	if !resumeGiven(f, c, w) || !w.given(
		input{!mirrored(f) || f.Brief.MirrorLag > 0, "how far the copy in the other region can lag (mirror_lag)"},
		input{job.Effect != "", "the effect of " + job.Name},
	) {
		return
	}
	var runs []failoverRun
	for _, in := range feedsOf(f, job, c, w) {
		for _, p := range producersOf(f, in.topic.Name, w) {
			runs = append(runs, failoverRuns(f, in, job, c, resendSpan(in.stream, *p))...)
		}
	}
	for _, r := range runs {
		if o := r.simulate(); len(wrong(o)) > 0 {
			r.explain(o, w)
			w.failf(failure, upperFirst(r.name(wrong(o)[0])), verbOf(job))
			return
		}
	}
	if len(runs) > 0 {
		w.showf("This is the first of %s tried.", countOf(len(runs), "run"))
		runs[0].explain(runs[0].simulate(), w)
	}
}

// rereadSpan is how many seconds of traffic from before the region's loss a group may have to read.
func rereadSpan(f *design.File, in feed, c design.Consumer, w *worksheet) float64 {
	lag := float64(f.Brief.ConsumerLag)
	switch {
	case c.Resume == design.ResumeLatest || c.Resume == design.ResumeBothRegions:
		return 0
	case c.Resume == design.ResumeTimestamp:
		return float64(c.Rewind)
	case c.Resume != design.ResumeEarliest && stretched(f):
		return lag
	case c.Resume == design.ResumeTranslated:
		w.warnf("Translation is coarser for a group that lags, so it can start further back than this.")
		return lag + checkpointAge
	case c.Resume != design.ResumeEarliest:
		w.showf("An offset from the other cluster can point anywhere in this log, its start included.")
	}
	if t := in.settings(); t.Delete && t.Retention != kafka.Unlimited {
		return t.Retention
	}
	return math.Inf(1)
}

func judgeRegionRecovery(f *design.File, job design.Job, c design.Consumer, w *worksheet) {
	if judgeSingleRegion(f, c, w) || !resumeGiven(f, c, w) || !w.given(input{f.Brief.FailoverTime > 0, "how long a switch takes (failover_time)"}) {
		return
	}
	g, ok := groupOf(f, job, c, w)
	if !ok {
		return
	}
	var behind, resend, total float64
	surge := 1.0
	for _, in := range feedsOf(f, job, c, w) {
		peak := peakRate(in.stream)
		behind, total, surge = max(behind, rereadSpan(f, in, c, w)), total+peak, max(surge, peak/float64(in.stream.Rate))
		for _, p := range f.Design.ProducersOf(in.topic.Name) {
			resend = max(resend, resendSpan(in.stream, *p))
		}
	}
	if math.IsInf(behind, 1) {
		w.showf("%s may start at the oldest record, and no time limits the log.", c.Name)
		w.failf("%s has an ever longer history to read before it is current.", c.Name)
		return
	}
	speed := float64(g.workers) / workPerRecord(job, c) / (g.memberBottleneck(&worksheet{}).mean() * surge)
	if job.RateLimit > 0 {
		speed = min(speed, float64(job.RateLimit)/total)
	}
	pause := float64(f.Brief.FailoverTime)
	backlog := pause + behind + resend
	w.showf("%s has %s of traffic to read: %s from the switch, %s from before the loss and %s sent again.", c.Name, asTime(backlog), asTime(pause), asTime(behind), asTime(resend))
	w.showf("At its tightest point it works at %.3g times the peak rate, while new records keep coming.", speed)
	if !exceeds(speed, 1) {
		w.failf("%s has no speed to spare at the peak, so it does not catch up.", c.Name)
		return
	}
	took := pause + backlog/(speed-1)
	w.showf("The switch takes %s, and catching up takes %s.", asTime(pause), asTime(took-pause))
	if exceeds(took, float64(job.Requires.RTO)) {
		w.failf("%s can take %s to be current again, and the limit is %s.", c.Name, asTime(took), asTime(job.Requires.RTO))
	}
}

func resumeChanges(f *design.File, job design.Job, c design.Consumer, _ func(*design.File) bool) []change {
	if inOneRegion(f) {
		return []change{setSecondRegion(design.RegionMirror), setSecondRegion(design.RegionStretch)}
	}
	set := func(to design.Resume) change {
		return editConsumer(c.Name, "set resume to "+string(to), func(c *design.Consumer) { c.Resume = to })
	}
	usual, rewind := design.ResumeTranslated, f.Brief.ConsumerLag+job.StoreLag
	if stretched(f) {
		usual = design.ResumeSameOffsets
	}
	return []change{
		set(usual),
		editConsumer(c.Name, "set resume to timestamp, with a rewind of "+asTime(rewind), func(c *design.Consumer) {
			c.Resume, c.Rewind = design.ResumeTimestamp, rewind
		}),
		set(design.ResumeBothRegions),
	}
}
