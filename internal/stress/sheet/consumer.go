package sheet

import "caseload.example/caseload.git/internal/stress/design"

var consumerFields = in(Consumers,
	Field{
		Path: "job", Label: "Does", Kind: JobName, Required: true, Says: "does %s",
		Help: "The job that this consumer does.",
	},
	Field{
		Path: "topics", Label: "Reads", Kind: TopicNames, Required: true, Says: "reads %s",
		Help: "The topics that this consumer subscribes to.",
	},
	Field{
		Path: "instances", Label: "Instances", Kind: Number, Required: true, Default: "1", Says: "%s instance(s)",
		Help: "Running copies of this consumer, all in one group.",
	},
	Field{
		Path: "group", Label: "Group type", Kind: Choice, Default: string(design.ConsumerGroup),
		Help: "How the instances divide the records.",
		// Every consumer of the case then has the choice, so it does not say which job needs no order.
		Needed: anyJob(func(j design.Job) bool { return j.Requires.Order == "" }),
		Options: []Option{
			option(design.ConsumerGroup, "Consumer group", "Each partition is read by one instance at a time."),
			option(design.ShareGroup, "Share group", "Any instance may get any record, and acknowledges each one.").saying("share group"),
		},
	},
	Field{
		Path: "handling", Label: "Works on records", Kind: Choice, Default: string(design.Inline),
		Help: "Where an instance does the work.",
		Options: []Option{
			option(design.Inline, "One at a time", "The polling thread does each record's work, then polls again."),
			option(design.Pool, "In a worker pool", "Each record goes to any free worker, while polling goes on.").saying("worker pool"),
			option(design.KeyedPool, "In a pool, by key", "Records of one key go to one worker, while polling goes on.").saying("pool by key"),
		},
	},
	Field{
		Path: "workers", Label: "Workers", Kind: Number, Required: true, Says: "%s worker(s) each",
		When: when("handling", design.Pool, design.KeyedPool),
		Help: "The size of each instance's pool.",
	},
	Field{
		Path: "commit", Label: "Commits offsets", Kind: Choice, Default: string(design.CommitAuto), Always: true,
		Help: "When the group's position is saved.",
		Options: []Option{
			option(design.CommitAuto, "Automatically", "On a timer. Java commits what earlier polls returned; librdkafka, what it has handed over.").saying("auto commit"),
			option(design.CommitBefore, "Before the work", "As soon as the records arrive.").saying("commits before the work"),
			option(design.CommitAfter, "After the work", "Up to the first record whose work is not finished.").saying("commits after the work"),
			option(design.CommitHighest, "Highest finished", "Up to the highest record whose work is finished.").saying("commits the highest finished offset"),
		},
	},
	Field{
		Path: "dedupe", Label: "Deduplication", Kind: Choice, Default: string(design.DedupeNone), Always: true,
		Help: "What happens when an event arrives again.",
		Options: []Option{
			option(design.DedupeNone, "None", "Every delivery is worked on.").saying("no dedupe"),
			option(design.DedupeCache, "Work, then record id", "Looks the event's id up in a cache, does the work, then records the id.").saying("dedupes in a cache"),
			option(design.ClaimFirst, "Record id, then work", "Records the event's id, then does the work if the id was new.").saying("records the id before the work"),
			option(design.SameTransaction, "Id in the transaction", "Stores the event's id in one transaction with the job's database writes.").saying("dedupes in the same transaction"),
			option(design.IdempotencyKey, "Idempotency key", "Sends the event's id with each call to another party.").saying("idempotency key"),
			option(design.KafkaTransaction, "Kafka transaction", "Commits the offset together with the records that the job writes to Kafka.").saying("Kafka transaction"),
			option(design.VersionCheck, "Version check", "Ignores an event that is older than the stored value.").saying("version check"),
		},
	},
	Field{
		Path: "on_failure", Label: "If a record fails", Kind: Choice, Default: string(design.RetryInPlace), Always: true,
		Help: "What happens when a record's work throws an error.",
		Options: []Option{
			option(design.RetryInPlace, "Keep retrying", "Retries the record in place until it succeeds.").saying("retries in place"),
			option(design.Skip, "Retry, then skip", "Retries in place for a while, then drops the record.").saying("skips failures"),
			option(design.DeadLetter, "Retry, then dead-letter", "Retries in place for a while, then moves the record to a dead-letter topic.").saying("dead-letters failures"),
			option(design.RetryTopic, "Move to a retry topic", "Moves the record aside at once and goes on. It is retried later, then dead-lettered.").saying("retry topic"),
			option(design.ParkKey, "Park its key", "Moves the record aside, with all later records of its key, and goes on.").saying("parks a failing key"),
		},
	},
	Field{
		Path: "repartition", Label: "Inputs", Kind: Choice, Default: "false",
		Help:   "Whether records are shuffled before the work.",
		Needed: anyJob(func(j design.Job) bool { return j.Requires.Join != "" }),
		Options: []Option{
			option("false", "As they are", "Reads each topic as it is partitioned."),
			option("true", "Repartitioned", "First re-keys its inputs by the join's field, through internal topics.").saying("repartitions its inputs"),
		},
	},
	Field{
		Path: "config.auto.offset.reset", Label: "With no valid offset", Kind: Choice, Default: "latest", Says: "resets to %s",
		Help: "Where to start when the group has no offset, or its offset is out of range.",
		When: when("group", design.ConsumerGroup),
		Options: []Option{
			option("latest", "Start at latest", "With no committed offset, or one out of range, reads only new records."),
			option("earliest", "Start at earliest", "With no committed offset, or one out of range, reads from the oldest record kept."),
			option("none", "Stop with an error", "With no committed offset, or one out of range, waits for a person to choose."),
		},
	},
	Field{
		Path: "config.max.poll.records", Label: "Records per poll", Kind: Number, Default: "500", Says: "%s record(s) a poll",
		When: when("client", design.Java),
		Help: "The most records that one poll returns.",
	},
	Field{
		Path: "config.max.poll.interval.ms", Label: "Max poll interval", Kind: Millis, Default: "300000", Says: "max poll interval %s",
		Help: "An instance that goes this long without polling leaves the group.",
	},
	clientField,
)
