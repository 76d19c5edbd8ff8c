package stress

import (
	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/stress/delivery"
	"caseload.example/caseload.git/internal/stress/design"
)

// searches lists the searches that could show v on the route, one for each way that two events can be related.
// A search that also serves the job's other requirements has equal Params for them, and so runs once.
func (r route) searches(v delivery.Violation) (list []delivery.Params) {
	base := delivery.Params{Faults: modelFaults(r.file.Brief), Sender: r.sender(), Topic: r.modelTopic(), Reader: r.reader()}
	ordered := r.orderedPair()
	add := func(p delivery.Params, pair delivery.Pair, wanted ...delivery.Violation) {
		p.Pair = pair
		for _, w := range wanted {
			p.Want[w] = forbiddenBy(r.job)[w] && (w != delivery.Disorder || pair == ordered) && (w != delivery.Duplicate || !r.state())
		}
		if p.Want[v] {
			list = append(list, p)
		}
	}
	all := []delivery.Violation{delivery.Loss, delivery.Duplicate, delivery.Disorder, delivery.Blocked}

	// Events with one key are the usual pair. Where one may supersede or wait for the other, that can hide what unrelated ones suffer.
	apart := delivery.Pair{Keyless: !r.keyed()}
	usual := apart
	if r.keyed() {
		usual = delivery.Pair{SameKey: true, SameEntity: r.state() && r.stream.Fixes(r.topic.Key, r.entity())}
	}
	if usual.SameEntity || usual.SameKey && r.consumer.Handling == design.KeyedPool {
		add(base, apart, all...)
	}
	add(base, usual, all...)
	if ordered != usual {
		add(base, ordered, delivery.Disorder)
	}
	if base.Reader.Dedupe == delivery.Cache && (!r.keyed() || !r.sends.Partitioner.ByKey() || r.salt.by == design.KeyRandom) && r.consumer.Instances > 1 {
		add(base, delivery.Pair{Keyless: !r.keyed(), Split: true}, delivery.Duplicate) // two members may hold copies of one event
	}
	if r.oversized(r.stream.LargestRecord) && !base.Sender.Refused[0] {
		p := base // only the first event is too large
		p.Faults, p.Sender.Refused[0], p.Sender.ByClient = 0, true, float64(r.stream.LargestRecord) > r.sends.MaxRecordBytes
		add(p, apart, delivery.Loss, delivery.Blocked)
	}
	if r.fellowReader(true) != "" {
		p := base
		p.Reader.Twin = true
		add(p, usual, delivery.Duplicate)
	}
	return list
}

// orderedPair is two events whose order matters.
func (r route) orderedPair() delivery.Pair {
	fixed := r.stream.Fixes(r.job.Requires.Order, r.topic.Key) || r.state() && r.stream.Fixes(r.entity(), r.topic.Key)
	pair := delivery.Pair{Keyless: !r.keyed(), SameKey: r.keyed() && fixed, SameEntity: r.state()}
	pair.Split = !pair.SameKey || !r.sends.Partitioner.ByKey() || r.otherHasher() != ""
	return pair
}

func (r route) oversized(size design.Bytes) bool {
	return !r.topic.ClaimCheck && float64(size) > min(r.sends.MaxRecordBytes, r.log.MaxMessageBytes)
}

func (r route) sender() delivery.Sender {
	s := delivery.Sender{
		Row: r.relayed() || r.stream.Source == design.SourceDatabase, Relay: r.relayed(),
		Acks:       map[kafka.Acks]delivery.Acks{0: delivery.AcksNone, 1: delivery.AcksLeader, kafka.AcksAll: delivery.AcksAll}[r.sends.Acks],
		Idempotent: r.sends.Idempotent, Retries: r.sends.Retries > 0, Pipelined: r.sends.MaxInFlight > 1,
	}
	if r.oversized(r.stream.RecordSize) || r.log.Compact && r.topic.Key == design.KeyNone {
		s.Refused = [2]bool{true, true}
		s.ByClient = !r.topic.ClaimCheck && float64(r.stream.RecordSize) > r.sends.MaxRecordBytes
	}
	return s
}

func (r route) expires() bool {
	return r.log.Delete && min(r.log.Retention, r.log.RetentionBytes) != kafka.Unlimited
}

// history is how long the busiest partition keeps a record, at the mean rate.
func (r route) history() float64 { return r.log.History(r.feed().busiestByteRate()) }

func (r route) outage() float64 { return float64(r.file.Brief.ConsumerOutage) }

func (r route) fallsBehind() bool {
	ok, known := keepsUp(r.file, r.consumer)
	return known && !ok
}

func (r route) modelTopic() delivery.Topic {
	replicas, behind := r.topic.ReplicationFactor, r.fallsBehind()
	t := delivery.Topic{
		Replicas: uint8(replicas), MinISR: uint8(kafka.EffectiveMinISR(r.log.MinISR, replicas)), Unclean: r.log.Unclean,
		OnePartition: r.topic.Partitions == 1, Drained: r.topic.Resize == design.ResizeDrained,
		OutageDeletes:  exceeds(r.outage(), r.history()),
		OutageCompacts: r.log.Compact && exceeds(r.outage(), r.log.MinCompactionLag),
		LagDeletes:     behind && r.expires(),
		LagCompacts:    behind && r.log.Compact,
	}
	if cluster := r.file.Design.Cluster; r.file.Brief.Has(design.ZoneLoss) {
		t.ZoneLeast, t.ZoneMost = 1, uint8(replicasInOneZone(cluster, replicas))
		if cluster.RackAware || cluster.Zones == 1 {
			t.ZoneLeast = uint8(max(1, replicas/cluster.Zones))
		}
	}
	return t
}

func (r route) reader() delivery.Reader {
	reader := delivery.Reader{
		State: r.state(), Share: r.shared(), OneAtATime: r.reads.MaxPollRecords == 1,
		Handling: r.handling(), Commit: r.commit(), Dedupe: r.dedupe(),
		OnFailure: map[design.OnFailure]delivery.OnFailure{
			design.Skip: delivery.Skip, design.DeadLetter: delivery.DeadLetter, design.RetryTopic: delivery.RetryTopic, design.ParkKey: delivery.ParkKey,
		}[r.consumer.OnFailure],
		NewPartition: r.resetAfter(0), AfterOutage: r.resetAfter(r.outage()),
		OffsetsExpire: !r.shared() && exceeds(r.outage(), kafka.OffsetsRetention),
		SlowPoll:      r.slowPoll() && r.loopsWhenSlow(),
		Rival:         r.fellowReader(false) != "",
	}
	if reader.SlowPoll {
		oneIsEnough := exceeds(float64(r.job.TimePerRecord), r.reads.MaxPollInterval)
		reader.Backlog = oneIsEnough || r.fallsBehind() || backlogAtPeak(r.file, r.consumer)
	}
	return reader
}

func (r route) handling() delivery.Handling {
	switch {
	case !r.pooled():
		return delivery.Inline
	case r.consumer.Workers == 1:
		return delivery.OneWorker
	case r.consumer.Handling == design.KeyedPool:
		return delivery.KeyedPool
	}
	return delivery.Pool
}

func (r route) commit() delivery.Commit {
	switch c := r.consumer; {
	case c.Commit == design.CommitBefore:
		return delivery.Before
	case c.Commit == design.CommitHighest && !r.shared():
		return delivery.Highest
	case c.Commit == design.CommitAfter || c.Commit == design.CommitHighest || r.dedupe() == delivery.Transaction:
		return delivery.After
	case !r.reads.AutoCommit:
		return delivery.Never
	case c.Client != design.Librdkafka || r.shared():
		return delivery.NextPoll
	case r.reads.AutoOffsetStore:
		return delivery.Background
	}
	return delivery.After
}

// resetAfter is where the group lands when the record that it wants is that many seconds old.
func (r route) resetAfter(age float64) delivery.Reset {
	switch policy := r.reads.OffsetReset; {
	case policy == kafka.ResetNone:
		return delivery.NoReset
	case policy == kafka.ResetLatest || policy == kafka.ResetByDuration && exceeds(age, r.reads.ResetDuration):
		return delivery.Latest
	}
	return delivery.Earliest
}

func (r route) fullPollTime() float64 {
	return float64(r.reads.MaxPollRecords) * workPerRecord(r.job, r.consumer)
}

func (r route) slowPoll() bool {
	return !r.pooled() && !r.shared() && exceeds(r.fullPollTime(), r.reads.MaxPollInterval)
}

// loopsWhenSlow is false when the offsets are committed before the member is evicted.
func (r route) loopsWhenSlow() bool {
	return r.commit() != delivery.Before && r.commit() != delivery.Background
}
