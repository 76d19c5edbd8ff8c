package design

// choice is a string type with a fixed set of values.
type choice interface{ Values() []string }

func words[T ~string](values ...T) []string {
	list := make([]string, len(values))
	for i, v := range values {
		list[i] = string(v)
	}
	return list
}

// Values lists the sources.
func (Source) Values() []string { return words(SourceDatabase, SourceDirect) }

// Values lists the effects.
func (Effect) Values() []string {
	return words(EffectDatabase, EffectExternal, EffectKafka, EffectState)
}

// Values lists the faults.
func (Fault) Values() []string {
	return words(ProducerCrash, NetworkBlip, BrokerLoss, ZoneLoss, SlowFollowers, ConsumerCrash,
		TransientFailure, PoisonRecord, AddPartitions, ConsumerOutage)
}

// Values lists the ways to add partitions.
func (Resize) Values() []string { return words(ResizeLive, ResizeDrained) }

// Values lists the clients.
func (Client) Values() []string { return words(Java, Librdkafka) }

// Values lists the ways to publish.
func (Publish) Values() []string { return words(PublishDirect, PublishOutbox, PublishCDC) }

// Values lists the kinds of group.
func (Group) Values() []string { return words(ConsumerGroup, ShareGroup) }

// Values lists the ways to hand records to workers.
func (Handling) Values() []string { return words(Inline, Pool, KeyedPool) }

// Values lists the ways to commit.
func (Commit) Values() []string { return words(CommitAuto, CommitAfter, CommitBefore, CommitHighest) }

// Values lists the ways to deal with repeats.
func (Dedupe) Values() []string {
	return words(DedupeNone, DedupeCache, SameTransaction, IdempotencyKey, KafkaTransaction, VersionCheck, ClaimFirst)
}

// Values lists the ways to deal with a failed record.
func (OnFailure) Values() []string { return words(RetryInPlace, Skip, DeadLetter, RetryTopic, ParkKey) }
