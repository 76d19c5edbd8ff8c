package sheet

import (
	"slices"

	"caseload.example/caseload.git/internal/stress/design"
)

// largeRecord is the size from which the form shows size limits. It is far below Kafka's 1 MB, so showing them gives nothing away.
const largeRecord = 100_000

var hasLargeRecords = anyStream(func(s design.Stream) bool { return max(s.LargestRecord, s.RecordSize) >= largeRecord })

var topicFields = inSection(Topics,
	Field{
		Path: "stream", Label: "Carries", Kind: StreamName, Required: true, Summary: "carries %s",
		Help: "The events that go into this topic.",
	},
	Field{
		Path: "key", Label: "Key", Kind: Key, Required: true, Default: design.KeyNone, Summary: "key %s",
		Help: "The producer hashes the key to pick a partition.",
		Options: []Option{
			option(design.KeyNone, "No key", "The producer spreads records over the partitions, a batch at a time.").withSummary("no key"),
			option(design.KeyRandom, "A random value", "Each record gets a new key, which is hashed to pick a partition.").withSummary("random key"),
		},
	},
	Field{
		Path: "partitions", Label: "Partitions", Kind: Number, Required: true, Default: "1", Summary: "%s partition(s)",
		Help: "How many logs the topic is split into.",
	},
	Field{
		Path: "replication_factor", Label: "Replication factor", Kind: Number, Required: true, Default: "1", Summary: "%s replica(s)",
		Help: "Copies of each partition, counting the leader's.",
	},
	Field{
		Path: "config.min.insync.replicas", Label: "Min in-sync replicas", Kind: Number, Default: "1", Summary: "min ISR %s", AlwaysInSummary: true,
		Help: "With fewer replicas in sync, acks=all writes are refused.",
	},
	Field{
		Path: "config.retention.ms", Label: "Retention", Kind: Millis, Default: "604800000", Summary: "retention %s",
		Help: "How long records are kept when the policy deletes, like 12 h, 30 days or no limit.",
	},
	Field{
		Path: "config.cleanup.policy", Label: "Cleanup policy", Kind: Choice, Default: "delete",
		Help: "Which old records Kafka removes.",
		Options: []Option{
			option("delete", "Delete", "Removes records that are past the retention."),
			option("compact", "Compact", "Keeps the newest record of each key, however old.").withSummary("compacted"),
			option("compact,delete", "Compact and delete", "Keeps the newest record of each key, until it is past the retention.").withSummary("compacted, with deletion"),
		},
	},
	Field{
		Path: "resize", Label: "Adding partitions", Kind: Choice, Default: string(design.ResizeLive),
		Help:   "How you would raise the partition count later.",
		Needed: func(b design.Brief) bool { return slices.Contains(b.Faults, design.AddPartitions) },
		Options: []Option{
			option(design.ResizeLive, "While running", "Producers keep writing as the count changes."),
			option(design.ResizeDrained, "After a drain", "Producers pause until the consumers have caught up.").withSummary("drained before a resize"),
		},
	},
	Field{
		Path: "claim_check", Label: "Payloads", Kind: Choice, Default: "false", Needed: hasLargeRecords,
		Help: "Where an event's body is kept.",
		Options: []Option{
			option("false", "In the record", "The whole event goes through Kafka."),
			option("true", "Claim check", "Large payloads go to object storage, and the record points to them.").withSummary("claim check"),
		},
	},
	Field{
		Path: "config.max.message.bytes", Label: "Largest batch", Kind: Bytes, Default: "1048588", Needed: hasLargeRecords, Summary: "batches up to %s",
		Help: "The largest record batch that the topic accepts, like 2 MB.",
	},
	Field{
		Path: "config.retention.bytes", Label: "Size cap", Kind: Bytes, Default: "-1", Folded: true, Summary: "size cap %s",
		Help: "The oldest records go when a partition passes this size, like 50 GB.",
	},
	Field{
		Path: "config.unclean.leader.election.enable", Label: "Unclean election", Kind: Choice, Default: "false", Folded: true,
		Help: "Whether a replica that is out of sync may become leader.",
		Options: []Option{
			option("false", "Off", "With no in-sync replica left, the partition stays offline."),
			option("true", "On", "With no in-sync replica left, one that is behind takes over.").withSummary("unclean election"),
		},
	},
)
