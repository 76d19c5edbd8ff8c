package stress

import (
	"fmt"
	"math"
	"slices"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/stress/design"
)

// pace is how fast one member works.
type pace struct {
	workers int
	call    float64 // seconds for one record alone
	batched float64 // seconds for each record of a full batch; the same as call without batches
}

func paceOf(job design.Job, c design.Consumer) pace {
	p := pace{workers: 1, call: float64(job.TimePerRecord), batched: float64(job.TimePerRecord)}
	if hasPool(c) {
		p.workers = c.Workers
	}
	if size := batchSize(job, c); size > 1 {
		p.batched = min(p.call, float64(job.TimePerBatch)/size)
	}
	return p
}

// batchSize is the most records that one call carries.
func batchSize(job design.Job, c design.Consumer) float64 {
	switch {
	case job.TimePerBatch == 0 || c.Batch < 1:
		return 1
	case job.MaxBatch > 0:
		return min(float64(c.Batch), float64(job.MaxBatch))
	}
	return float64(c.Batch)
}

// workPerRecord is the seconds that a record costs a member with a backlog.
// A batch goes to one receiver, so among many receivers most records still travel alone.
func workPerRecord(job design.Job, c design.Consumer) float64 {
	if job.Receiver != "" {
		return float64(job.TimePerRecord)
	}
	return paceOf(job, c).batched
}

// group is a consumer with everything that its capacity depends on.
type group struct {
	design.Consumer
	pace
	job   design.Job
	feeds []feed
	share kafka.ShareConsumer // its limits, if it is a share group
}

// groupOf gathers a consumer's inputs. It reports false, having noted what is missing, when some are not given.
func groupOf(f *design.File, job design.Job, c design.Consumer, w *working) (group, bool) {
	var own working
	g := group{Consumer: c, pace: paceOf(job, c), job: job, feeds: feedsOf(f, job, c, &own)}
	if c.Group == design.ShareGroup {
		g.share = shareSettings(c)
	}
	if job.TimePerRecord == 0 {
		own.needf("the time per record of job %s", job.Name)
	}
	if c.Instances < 1 {
		own.needf("the number of instances of %s", c.Name)
	}
	if g.workers < 1 {
		own.needf("the number of workers of %s", c.Name)
	}
	for _, in := range g.feeds {
		in.needShape(&own)
	}
	g.needSecondStage(&own)
	for _, missing := range own.missing {
		w.needf("%s", missing)
	}
	return g, len(own.missing) == 0 && len(g.feeds) > 0
}

// members is how many instances can read a feed.
func (g group) members(in feed) int {
	if g.Group == design.ShareGroup {
		return min(in.readers, g.share.MaxMembers)
	}
	return min(in.readers, in.topic.Partitions)
}

// memberShare is the part of a feed that the busiest member takes.
func (g group) memberShare(in feed, w *working) float64 {
	members, partitions := g.members(in), in.topic.Partitions
	in.showSalt(w)
	if members < in.readers && g.Group == design.ShareGroup {
		w.showf("A share group admits %d members by default, so %d of the %d instances are refused.", members, in.readers-members, in.readers)
	}
	if members > partitions {
		sharing := ceilDiv(members, partitions)
		share := max(1/float64(members), in.shareAmong(in.topic.Partitions)/float64(sharing))
		w.showf("As a share group, up to %d members of %s read each of the %s of %s. The busiest takes %s of the traffic.",
			sharing, g.Name, several(partitions, "partition"), in.topic.Name, asPercent(share))
		return share
	}
	held := kafka.PartitionsOnBusiestMember(partitions, members)
	w.showf("%s has %s for %s of %s, so the busiest member holds %d.",
		in.topic.Name, several(partitions, "partition"), several(in.readers, "instance"), g.Name, held)
	if idle := in.readers - partitions; idle > 0 && g.Group != design.ShareGroup {
		w.showf("A partition has one reader in a group, which leaves %s with none of %s.", several(idle, "instance"), in.topic.Name)
	}
	if top := namedTop(in.stream, in.topic.Key); top > 0 {
		w.showf("The busiest %s alone is %s of the traffic. With its part of the rest, that member takes %s.",
			in.topic.Key, asPercent(top), asPercent(in.shareAmong(members)))
	}
	return in.shareAmong(members)
}

// lanes lists the group's bottlenecks, the busiest member first.
func (g group) lanes(w *working) []lane {
	lanes := []lane{g.memberLane(w)}
	whole := lane{name: "the rate-limited path of " + g.Name, capacity: float64(g.job.RateLimit), why: "the rate limit"}
	for _, in := range g.feeds {
		whole.flows = append(whole.flows, flow{in.stream, 1})
		if top := topShare(in.stream, in.topic.Key); g.Handling == design.KeyedPool && top*peakRate(in.stream)*g.call > 0.01 { // a quieter key is not worth a line
			lanes = append(lanes, g.slotLane("the worker of the busiest "+in.topic.Key, 1, "worker", in, top))
		}
		if g.Group == design.ShareGroup {
			lanes = append(lanes, g.slotLane("the busiest partition of "+in.topic.Name, g.share.MaxRecordLocks, "record lock", in, in.shareAmong(in.topic.Partitions)))
		}
		if g.ReceiverCap > 0 && g.job.Receiver != "" {
			name := "the capped path to the busiest " + g.job.Receiver
			lanes = append(lanes, g.slotLane(name, g.ReceiverCap, "call", in, g.receiverShare(in)))
		}
	}
	if g.hasSecondStage() {
		lanes = append(lanes, g.secondStageLane(w))
	}
	if whole.capacity > 0 {
		lanes = append(lanes, whole)
	}
	return lanes
}

func (g group) memberLane(w *working) lane {
	work := workPerRecord(g.job, g.Consumer)
	l := lane{
		name: "the busiest member of " + g.Name, capacity: float64(g.workers) / work,
		why: fmt.Sprintf("%s ÷ %s", several(g.workers, "worker"), asTime(work)),
	}
	if g.batched < g.call {
		w.showf("A batch of %s takes %s, which is %s a record.", asCount(batchSize(g.job, g.Consumer)), asTime(g.job.TimePerBatch), asTime(g.batched))
	}
	for _, in := range g.feeds {
		share := g.memberShare(in, w)
		if top := min(topShare(in.stream, in.topic.Key), share); g.recordTime(in) < work {
			share -= top * (1 - g.batched/work)
			w.showf("Only the busiest %s fills its batches, which leaves calls for %s of the traffic.", g.job.Receiver, asPercent(share))
		}
		l.flows = append(l.flows, flow{in.stream, share})
	}
	return l
}

// recordTime is what a record of the feed's busiest key costs. Batches to one receiver fill only if it is the key.
func (g group) recordTime(in feed) float64 {
	if g.job.Receiver == "" || g.job.Receiver == in.topic.Key {
		return g.batched
	}
	return g.call
}

func (g group) slotLane(name string, slots int, slot string, in feed, share float64) lane {
	return lane{
		name: name, capacity: float64(slots) / g.recordTime(in), flows: []flow{{in.stream, share}},
		why: fmt.Sprintf("%s ÷ %s", several(slots, slot), asTime(g.recordTime(in))),
	}
}

// receiverShare is the part of a feed that is for the busiest receiver and reaches one member.
func (g group) receiverShare(in feed) float64 {
	top := topShare(in.stream, g.job.Receiver)
	if in.stream.Fixes(g.job.Receiver, in.topic.Key) {
		return top / float64(ceilDiv(g.members(in), in.topic.Partitions))
	}
	return top * g.memberShare(in, &working{})
}

// throughput is the most that the whole group can do, with traffic spread as it is.
func (g group) throughput() float64 {
	var total float64
	for _, in := range g.feeds {
		total += float64(in.stream.Rate)
	}
	most := math.Inf(1)
	for _, l := range g.lanes(&working{}) {
		most = min(most, total*l.capacity/l.mean())
	}
	return most
}

// lanesOf is a consumer's lanes, or nil when an input is missing.
func lanesOf(f *design.File, c design.Consumer) []lane {
	job := f.Brief.Job(c.Job)
	if job == nil {
		return nil
	}
	g, ok := groupOf(f, *job, c, &working{})
	if !ok {
		return nil
	}
	return g.lanes(&working{})
}

// keepsUp says whether every member of a consumer keeps up with the mean rate.
func keepsUp(f *design.File, c design.Consumer) (ok, known bool) {
	lanes := lanesOf(f, c)
	return lanes != nil && !slices.ContainsFunc(lanes, lane.overloaded), lanes != nil
}

// backlogAtPeak says whether records pile up at some member during the peak.
func backlogAtPeak(f *design.File, c design.Consumer) bool {
	return slices.ContainsFunc(lanesOf(f, c), func(l lane) bool { return exceeds(l.peak(), l.capacity) })
}
