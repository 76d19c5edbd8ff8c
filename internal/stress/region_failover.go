package stress

import (
	"fmt"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/stress/delivery"
	"caseload.example/caseload.git/internal/stress/design"
)

// firstOffset is the offset at which the lost region's log starts in the explanation.
const firstOffset = 100

// failoverRun is one way in which a failover can go, on a few events of one partition. Events are indexes into ages.
type failoverRun struct {
	feed
	job      design.Job
	consumer design.Consumer
	mirrored bool
	ages     []float64 // how long before the loss each event was written, oldest first
	resend   float64

	copied    int // how many events reached the other region
	done      int // how many the group had processed
	kept      int // how many have an effect that survives the region
	committed int // the event at the group's committed offset
	synced    int // the event of MirrorMaker's last offset sync before that
	shift     int // a mirrored record's offset minus its original's
}

// failoverRuns lists the runs to try: the group and the mirror each at maximum and zero lag, with every stale offset sync or offset shift.
func failoverRuns(f *design.File, in feed, job design.Job, c design.Consumer, resend float64) (runs []failoverRun) {
	r := failoverRun{feed: in, job: job, consumer: c, mirrored: mirrored(f), resend: resend}
	groupLag, storeLag, mirrorLag := float64(f.Brief.ConsumerLag), float64(job.StoreLag), 0.0
	if r.mirrored {
		mirrorLag = float64(f.Brief.MirrorLag)
	}
	if job.Effect == design.EffectExternal {
		storeLag = 0
	}
	// Place one event at each age where the outcome can change, and two before them all.
	oldest := max(groupLag+storeLag, mirrorLag, resend)
	r.ages = []float64{oldest + 120, oldest + 60, groupLag + storeLag, groupLag, storeLag, mirrorLag, resend}
	slices.Sort(r.ages)
	r.ages = slices.DeleteFunc(slices.Compact(r.ages), func(age float64) bool { return age == 0 })
	slices.Reverse(r.ages)

	for _, behind := range []float64{groupLag, 0} {
		r.done, r.kept = r.olderThan(behind), r.olderThan(behind+storeLag)
		for _, lag := range []float64{mirrorLag, 0} {
			r.copied = r.olderThan(lag)
			for r.committed = r.done; r.committed >= r.done-1; r.committed-- {
				runs = append(runs, r.variants()...)
			}
		}
	}
	return runs
}

func (r failoverRun) variants() (runs []failoverRun) {
	if !r.mirrored {
		return []failoverRun{r}
	}
	r.shift = -60
	switch r.consumer.Resume {
	case design.ResumeTranslated:
		for r.synced = min(r.committed, r.copied) - 1; r.synced >= 0; r.synced-- {
			runs = append(runs, r)
		}
	case design.ResumeSameOffsets, "":
		for distance := 1; distance <= 2*len(r.ages); distance++ {
			for _, r.shift = range []int{-distance, distance} {
				runs = append(runs, r)
			}
		}
	default:
		runs = append(runs, r)
	}
	return runs
}

func (r failoverRun) olderThan(age float64) (n int) {
	for n < len(r.ages) && exceeds(r.ages[n], age) {
		n++
	}
	return n
}

func eventRange(from, to int) (events []int) {
	for event := from; event < to; event++ {
		events = append(events, event)
	}
	return events
}

// survivingLog is the log in the other region: the events that were copied, then those that the source resent.
func (r failoverRun) survivingLog() []int {
	return append(eventRange(0, r.copied), eventRange(r.olderThan(r.resend), len(r.ages))...)
}

// start returns the index in the surviving log at which the group resumes, and the reason in words.
func (r failoverRun) start() (int, string) {
	end := len(r.survivingLog())
	switch resume := r.consumer.Resume; {
	case resume == design.ResumeEarliest:
		return 0, "starts at the oldest record"
	case resume == design.ResumeLatest:
		return end, "starts at the end of the log"
	case resume == design.ResumeBothRegions:
		return 0, "has a twin there that reads every record"
	case resume == design.ResumeTimestamp:
		return min(r.olderThan(float64(r.consumer.Rewind)), r.copied), "seeks to " + asTime(r.consumer.Rewind) + " before the loss"
	case !r.mirrored:
		return r.committed, "carries on from its committed offset, as it is the same log"
	case resume == design.ResumeTranslated:
		// MirrorMaker's OffsetSyncStore translates to one past the last sync, however far beyond it the group was.
		from := firstOffset + r.synced
		return r.synced + 1, fmt.Sprintf("starts one past MirrorMaker's last offset sync, which paired offset %d with %d", from, from+r.shift)
	}
	why := fmt.Sprintf("asks for offset %d, the number that it committed", firstOffset+r.committed)
	if at := r.committed - r.shift; at >= 0 && at <= end {
		return at, why
	}
	settings := consumerSettings(r.consumer)
	why += fmt.Sprintf(". That is out of range, and auto.offset.reset is %s", settings.OffsetReset)
	if settings.OffsetReset == kafka.ResetEarliest {
		return 0, why
	}
	if settings.OffsetReset == kafka.ResetByDuration {
		return min(r.olderThan(settings.ResetDuration), r.copied), why
	}
	return end, why
}

// failoverOutcome is what became of the events in the surviving log.
type failoverOutcome struct{ skipped, twice, deduplicated []int }

func (r failoverRun) simulate() (o failoverOutcome) {
	applied, remembered := make([]bool, len(r.ages)), make([]bool, len(r.ages))
	// Recorded ids survive the region only if they are stored with the effect.
	outlives := r.job.Effect == design.EffectState || effectiveDedupe(r.job, r.consumer) == delivery.Atomic
	guard := outlives || dedupesByEventID(r.job, r.consumer)
	if r.consumer.Resume != design.ResumeBothRegions || r.job.Effect == design.EffectExternal {
		for event := range r.kept {
			applied[event], remembered[event] = true, outlives
		}
	}
	log := r.survivingLog()
	start, _ := r.start()
	for _, event := range log[start:] {
		if remembered[event] {
			o.deduplicated = append(o.deduplicated, event)
		} else if applied[event] {
			o.twice = append(o.twice, event)
		}
		applied[event], remembered[event] = true, remembered[event] || guard
	}
	for event := range r.ages {
		if !applied[event] && slices.Contains(log, event) {
			o.skipped = append(o.skipped, event)
		}
	}
	return o
}

func (r failoverRun) name(event int) string { return fmt.Sprintf("%s %d", nounOf(r.stream), event+1) }

func (r failoverRun) names(events []int) string {
	var names []string
	for _, event := range slices.Compact(slices.Sorted(slices.Values(events))) {
		names = append(names, r.name(event))
	}
	return strings.Join(names, ", ")
}

func (r failoverRun) listing(log []int, first int) string {
	entries := make([]string, len(log))
	for i, event := range log {
		entries[i] = fmt.Sprintf("%s at %d", r.name(event), first+i)
	}
	return strings.Join(entries, ", ")
}

// explain writes the run to w, step by step.
func (r failoverRun) explain(o failoverOutcome, w *worksheet) {
	log, first, who, verb := r.survivingLog(), firstOffset+r.shift, r.consumer.Name, verbOf(r.job)
	w.showf("A partition of %s holds, by offset: %s.", r.topic.Name, r.listing(eventRange(0, len(r.ages)), firstOffset))
	w.showf("%s has worked up to and including %s, and has committed offset %d. The region is lost.", who, r.name(r.done-1), firstOffset+r.committed)
	if r.kept < r.done && r.consumer.Resume != design.ResumeBothRegions {
		w.showf("The copy of its store is %s behind, so the work on %s is lost too.", asTime(r.job.StoreLag), r.names(eventRange(r.kept, r.done)))
	}
	if r.mirrored {
		w.showf("The mirrored log has offsets of its own: %s.", r.listing(log[:r.copied], first))
	}
	if len(log) > r.copied {
		w.showf("The source sends the last %s again: %s.", asTime(r.resend), r.listing(log[r.copied:], first+r.copied))
	}
	start, why := r.start()
	w.showf("In the surviving region, %s %s.", who, why)
	if start < len(log) {
		w.showf("It reads from offset %d, which is %s.", first+start, r.name(log[start]))
	}
	if len(o.deduplicated) > 0 {
		w.showf("Read again, and recognized: %s.", r.names(o.deduplicated))
	}
	if len(o.twice) > 0 {
		w.showf("Read again, and %s again: %s.", verb, r.names(o.twice))
	}
	if len(o.skipped) > 0 {
		w.showf("In the log, but never %s: %s.", verb, r.names(o.skipped))
	}
}
