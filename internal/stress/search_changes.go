package stress

import (
	"math"
	"slices"
	"strconv"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/stress/delivery"
	"caseload.example/caseload.git/internal/stress/design"
)

// advisor proposes changes to one route, going by the faults of the run that failed.
type advisor struct {
	route
	faults  []design.Fault
	changes []change
}

func searchedChanges(f *design.File, job design.Job, v delivery.Violation, failed Verdict) []change {
	a := advisor{faults: failed.Faults}
	for _, a.route = range routesOf(f, job, &working{}) {
		if !a.ready(v, &working{}) {
			continue
		}
		switch v {
		case delivery.Loss:
			a.againstLoss()
		case delivery.Duplicate:
			a.againstDuplicates()
		case delivery.Disorder:
			a.againstDisorder()
		default:
			a.againstBlocking()
		}
	}
	return a.changes
}

func (a *advisor) saw(faults ...design.Fault) bool {
	return slices.ContainsFunc(faults, func(f design.Fault) bool { return slices.Contains(a.faults, f) })
}

func (a *advisor) propose(when bool, changes ...change) {
	for _, c := range changes {
		if when && !c.among(a.changes) {
			a.changes = append(a.changes, c)
		}
	}
}

func (a *advisor) onTopic(when bool, what string, edit func(*design.Topic)) {
	a.propose(when, editTopic(a.topic.Name, "set "+what, edit))
}

func (a *advisor) onProducer(when bool, what string, edit func(*design.Producer)) {
	a.propose(when, editProducer(a.producer.Name, "set "+what, edit))
}

func (a *advisor) onConsumer(when bool, what string, edit func(*design.Consumer)) {
	a.propose(when, editConsumer(a.consumer.Name, "set "+what, edit))
}

func (a *advisor) topicSetting(when bool, name, value string) {
	a.propose(when, editTopicSetting(a.topic.Name, name, value))
}

func (a *advisor) producerSetting(when bool, name, value string) {
	a.propose(when, editProducerSetting(a.producer.Name, name, value))
}

func (a *advisor) consumerSetting(when bool, name, value string) {
	a.onConsumer(when, name+" to "+value, func(c *design.Consumer) { putSetting(&c.Config, name, value) })
}

func (a *advisor) guard(when bool, guard design.Dedupe) {
	a.propose(when && a.consumer.Dedupe != guard, setDedupe(a.consumer.Name, guard))
}

func (a *advisor) onFailure(when bool, mode design.OnFailure) {
	a.propose(when && a.consumer.OnFailure != mode, setOnFailure(a.consumer.Name, mode))
}

func (a *advisor) commitMode(when bool, mode design.Commit) {
	a.onConsumer(when, "commit to "+string(mode), func(c *design.Consumer) {
		c.Commit = mode
		delete(c.Config, "enable.auto.commit")
	})
}

func (a *advisor) rekey(when bool, field string) {
	a.propose(when && field != "" && a.topic.Key != field, a.feed().setPlainKey(field))
}

func (a *advisor) outbox(when bool) {
	a.onProducer(when && !a.relayed(), "publish to outbox", func(p *design.Producer) { p.Publish = design.PublishOutbox })
}

func (a *advisor) drain() {
	a.onTopic(a.saw(design.AddPartitions) && a.topic.Resize != design.ResizeDrained, "resize to drained", func(t *design.Topic) { t.Resize = design.ResizeDrained })
}

func (a *advisor) sendsFail() bool {
	return a.saw(design.NetworkBlip, design.BrokerLoss, design.ZoneLoss, design.SlowFollowers)
}

// idempotence also clears the settings that rule it out.
func (a *advisor) idempotence(when bool) {
	what := "enable.idempotence to true"
	if a.sends.Acks != kafka.AcksAll || a.sends.Retries == 0 || a.producer.Config["max.in.flight.requests.per.connection"] != "" {
		what += ", with acks, retries and requests in flight at their defaults"
	}
	a.onProducer(when && a.sendsFail() && !a.sends.Idempotent, what, func(p *design.Producer) {
		for _, name := range []string{"acks", "request.required.acks", "retries", "message.send.max.retries", "max.in.flight", "max.in.flight.requests.per.connection"} {
			delete(p.Config, name)
		}
		putSetting(&p.Config, "enable.idempotence", "true")
	})
}

func (a *advisor) againstLoss() {
	crash, outage := a.saw(design.ConsumerCrash), a.saw(design.ConsumerOutage)
	a.consumerSetting(a.fellowReader(false) != "", "group.id", a.consumer.Name+"-"+a.job.Name)
	a.acceptRecords()
	a.outbox(a.stream.Source == design.SourceDatabase && (a.sendsFail() || a.saw(design.ProducerCrash)))
	a.producerSetting(a.sends.Acks != kafka.AcksAll && a.sendsFail(), "acks", "all")
	a.idempotence(a.sends.Retries == 0)
	a.surviveBrokers()
	a.topicSetting(a.log.Unclean && a.saw(design.SlowFollowers), "unclean.leader.election.enable", "false")
	a.commitMode(crash && a.commit() != delivery.After, design.CommitAfter)
	a.consumerSetting(crash && a.commit() == delivery.Background, "enable.auto.offset.store", "false")
	for _, guard := range a.soundGuards() {
		a.guard(crash && a.dedupe() == delivery.Claim, guard)
	}
	a.onFailure(a.saw(design.PoisonRecord), design.DeadLetter)
	a.resetEarliest()
	a.drain()
	a.keepHistory()
	a.rekey(a.log.Compact && a.state(), a.entity())
	a.topicSetting(a.log.Compact && (outage || a.fallsBehind()), "cleanup.policy", "delete")
	a.addCapacity()
}

// soundGuards are the guards that leave no gap for the job's effect.
func (a *advisor) soundGuards() []design.Dedupe {
	switch {
	case a.job.Effect == design.EffectKafka:
		return []design.Dedupe{design.KafkaTransaction, design.DedupeCache}
	case a.job.Effect != design.EffectExternal:
		return []design.Dedupe{design.SameTransaction}
	case a.job.AcceptsIdempotencyKey:
		return []design.Dedupe{design.IdempotencyKey}
	}
	return []design.Dedupe{design.DedupeCache}
}

func (a *advisor) againstDuplicates() {
	if twin := a.file.Design.Consumer(a.fellowReader(true)); twin != nil {
		a.consumerSetting(true, "group.id", groupID(*twin))
	}
	a.commitMode(a.commit() == delivery.Never, design.CommitAfter)
	for _, guard := range a.soundGuards() {
		a.guard(true, guard)
	}
	a.idempotence(true)
	a.shortenPolls()
	// With no sound guard to be had, the choice is between twice and never.
	a.guard(a.job.Effect == design.EffectKafka || a.job.Effect == design.EffectExternal && !a.job.AcceptsIdempotencyKey, design.ClaimFirst)
}

func (a *advisor) againstDisorder() {
	pair := a.orderedPair()
	a.rekey(!pair.SameKey, a.job.Requires.Order)
	if a.producer.Client == design.Librdkafka {
		a.producerSetting(a.sends.Partitioner != kafka.Murmur2 && pair.SameKey && pair.Split, "partitioner", "murmur2_random")
	} else {
		a.onProducer(!a.sends.Partitioner.ByKey(), "the partitioner back to its default", func(p *design.Producer) {
			delete(p.Config, "partitioner.class")
			delete(p.Config, "partitioner.ignore.keys")
		})
	}
	a.propose(a.shared(), leaveShareGroup(a.consumer.Name))
	a.onConsumer(a.handling() == delivery.Pool, "handling to keyed_pool", func(c *design.Consumer) { c.Handling = design.KeyedPool })
	a.onFailure(a.saw(design.TransientFailure), design.ParkKey)
	a.onFailure(a.saw(design.TransientFailure), design.DeadLetter)
	a.drain()
	a.idempotence(true)
	a.producerSetting(a.sendsFail() && !a.sends.Idempotent && a.sends.MaxInFlight > 1, "max.in.flight.requests.per.connection", "1")
	a.guard(a.state(), design.VersionCheck)
	a.outbox(a.sendsFail())
}

func (a *advisor) againstBlocking() {
	a.onFailure(a.saw(design.PoisonRecord), design.DeadLetter)
	a.onFailure(a.saw(design.PoisonRecord), design.ParkKey)
	a.acceptRecords()
	a.shortenPolls()
	a.surviveBrokers()
	a.resetEarliest()
	a.drain()
}

func (a *advisor) resetEarliest() {
	name := "auto.offset.reset"
	if a.shared() {
		name = "share." + name
	}
	a.consumerSetting(a.reads.OffsetReset != kafka.ResetEarliest && a.saw(design.AddPartitions, design.ConsumerOutage), name, "earliest")
}

func (a *advisor) acceptRecords() {
	a.rekey(a.log.Compact && !a.keyed(), a.entity())
	a.propose(true, a.feed().acceptanceChanges(a.file)...)
}

func (a *advisor) surviveBrokers() {
	if a.saw(design.BrokerLoss, design.ZoneLoss) {
		a.propose(true, a.feed().survivalChanges(a.file)...)
		a.topicSetting(a.log.MinISR < 2 && a.topic.ReplicationFactor > 2, "min.insync.replicas", "2")
		a.propose(a.file.Design.Cluster.Brokers < 3, setBrokers(3))
		a.propose(a.topic.ReplicationFactor < 3, setReplicas(a.topic.Name, 3))
		a.propose(a.saw(design.ZoneLoss) && !a.file.Design.Cluster.RackAware, setRackAware())
	}
}

// keepHistory allows twice the outage, as the consumers also need time to catch up.
func (a *advisor) keepHistory() {
	if !a.saw(design.ConsumerOutage) || !exceeds(a.outage(), a.history()) {
		return
	}
	a.propose(exceeds(a.outage(), a.log.Retention), editTopicTime(a.topic.Name, "retention.ms", 2*a.outage()))
	a.topicSetting(a.log.RetentionBytes != kafka.Unlimited, "retention.bytes", "-1")
}

// shortenPolls leaves half the interval to spare.
func (a *advisor) shortenPolls() {
	if !a.slowPoll() {
		return
	}
	fits := int(a.reads.MaxPollInterval / 2 / workPerRecord(a.job, a.consumer))
	a.consumerSetting(fits > 0 && a.consumer.Client != design.Librdkafka, "max.poll.records", strconv.Itoa(fits))
	a.consumerSetting(true, "max.poll.interval.ms", strconv.FormatFloat(math.Ceil(2*a.fullPollTime()*1000), 'f', 0, 64))
}

func (a *advisor) addCapacity() {
	if !a.fallsBehind() {
		return
	}
	a.propose(true, capacityChanges(a.file, a.job, a.consumer, func(f *design.File) bool {
		ok, _ := keepsUp(f, *f.Design.Consumer(a.consumer.Name))
		return ok
	})...)
}
