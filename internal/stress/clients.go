package stress

import (
	"cmp"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/stress/delivery"
	"caseload.example/caseload.git/internal/stress/design"
)

// producerSettings ignores refusals, which design.starts reports.
func producerSettings(p design.Producer) kafka.Producer {
	settings, _ := kafka.ResolveProducer(kafka.Client(p.Client), p.Config)
	return settings
}

// readerSettings ignores refusals too. For a share group it has only what the two kinds of group have in common.
func readerSettings(c design.Consumer) kafka.Consumer {
	if c.Group == design.ShareGroup {
		share := shareSettings(c)
		return kafka.Consumer{OffsetReset: share.OffsetReset, ResetDuration: share.ResetDuration, PartitionFetchBytes: share.PartitionFetchBytes, AutoCommit: true}
	}
	settings, _ := kafka.ResolveConsumer(kafka.Client(c.Client), c.Config)
	return settings
}

func shareSettings(c design.Consumer) kafka.ShareConsumer {
	settings, _ := kafka.ResolveShareConsumer(c.Config)
	return settings
}

func groupID(c design.Consumer) string { return cmp.Or(c.Config["group.id"], c.Name) }

func hasRelay(p design.Producer) bool {
	return p.Publish == design.PublishOutbox || p.Publish == design.PublishCDC
}

func hasPool(c design.Consumer) bool {
	return c.Handling == design.Pool || c.Handling == design.KeyedPool
}

// guardOf is what a consumer's dedupe amounts to for the job's effect.
func guardOf(job design.Job, c design.Consumer) delivery.Dedupe {
	switch guard, effect := c.Dedupe, job.Effect; {
	case guard == design.SameTransaction && (effect == design.EffectDatabase || effect == design.EffectState),
		guard == design.IdempotencyKey && effect == design.EffectExternal && job.AcceptsIdempotencyKey:
		return delivery.Atomic
	case guard == design.SameTransaction || guard == design.DedupeCache:
		return delivery.Cache
	case guard == design.KafkaTransaction && effect == design.EffectKafka && c.Group != design.ShareGroup:
		return delivery.Transaction
	case guard == design.VersionCheck && effect == design.EffectState:
		return delivery.Version
	case guard == design.ClaimFirst:
		return delivery.Claim
	}
	return delivery.NoDedupe
}

// keepsIDs reports whether the consumer's guard knows an event by its own id, at whatever offset it comes.
func keepsIDs(job design.Job, c design.Consumer) bool {
	guard := guardOf(job, c)
	return guard == delivery.Cache || guard == delivery.Atomic || guard == delivery.Claim
}
