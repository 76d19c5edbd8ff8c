package sheet

import (
	"slices"

	"caseload.example/caseload.git/internal/stress/design"
)

var hasTotals = anyJob(func(j design.Job) bool { return j.Requires.Totals != "" })

// saltingFields are the choices for splitting a key, and for adding up totals.
var saltingFields = slices.Concat(
	inSection(Topics,
		Field{
			Path: "salt", Label: "Salt values", Kind: Number, Default: "1", Summary: "%s salt value(s)", Needed: hasTotals,
			Help: "The producer adds one of this many suffixes to the key before hashing it. 1 leaves the key as it is.",
		},
		Field{
			Path: "salt_by", Label: "Salt picked by", Kind: Key, Default: design.KeyRandom, Summary: "salted by %s", Needed: hasTotals,
			Help:    "With more than one salt value, what picks a record's suffix: chance, or the hash of a field.",
			Options: []Option{option(design.KeyRandom, "Chance", "Each record gets any of the suffixes.").withSummary("salted at random")},
		},
	),
	inSection(Consumers,
		Field{
			Path: "aggregate", Label: "Totals", Kind: Choice, Default: string(design.AggregateLocal), Needed: hasTotals,
			Help: "Where they are added up, if this job keeps any.",
			Options: []Option{
				option(design.AggregateLocal, "In each instance", "Each instance publishes totals of the records that it reads."),
				option(design.AggregateRekeyed, "After re-keying", "Every record is sent on to a second stage, keyed by the field of the totals.").withSummary("re-keys every record"),
				option(design.AggregateTwoStage, "In two stages", "Each instance sends its own totals to a second stage, which adds them up.").withSummary("totals in two stages"),
			},
		},
		Field{
			Path: "aggregators", Label: "Second-stage threads", Kind: Number, Required: true, Needed: hasTotals, Summary: "%s second-stage thread(s)",
			When: when("aggregate", design.AggregateRekeyed, design.AggregateTwoStage),
			Help: "Each has one partition of a topic that you need not list, and takes the job's time for each record on it.",
		},
	),
)
