package sheet

import (
	"slices"

	"caseload.example/caseload.git/internal/stress/design"
)

func hasFixedDisks(b design.Brief) bool { return b.MaxDiskPerBroker > 0 }

// drainFields are the choices for tiered storage, and for coming back from an outage.
var drainFields = slices.Concat(
	inSection(Topics,
		Field{
			Path: "config.remote.storage.enable", Label: "Tiered storage", Kind: Choice, Default: "false", Needed: hasFixedDisks,
			Help: "Where closed segments are kept.",
			Options: []Option{
				option("false", "Off", "Every replica keeps the whole retention on its broker's disk."),
				option("true", "On", "Closed segments are copied to object storage, and can be read from there.").withSummary("tiered"),
			},
		},
		Field{
			Path: "config.local.retention.ms", Label: "Local retention", Kind: Millis, Example: "as retention", Needed: hasFixedDisks,
			Summary: "local retention %s",
			Help:    "How long a tiered topic's records also stay on the brokers' disks. It does nothing on other topics.",
		},
	),
	inSection(Consumers, Field{
		Path: "catch_up", Label: "After an outage", Kind: Choice, Default: string(design.CatchUpInOrder),
		Help:   "Where the group starts when it has a backlog.",
		Needed: anyJob(func(j design.Job) bool { return j.Requires.FreshWithin > 0 }),
		Options: []Option{
			option(design.CatchUpInOrder, "Where it stopped", "Reads each partition on from its committed offset."),
			option(design.CatchUpLiveFirst, "At the end", "Reads new records. A second reader works through the gap with the capacity that is left.").withSummary("new records first after an outage"),
		},
	}),
)
