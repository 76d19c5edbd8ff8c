package sheet

var clusterFields = inSection(Cluster,
	Field{
		Path: "brokers", Label: "Brokers", Kind: Number, Required: true, Summary: "%s broker(s)",
		Help: "The servers that hold the partitions.",
	},
	Field{
		Path: "zones", Label: "Zones", Kind: Number, Required: true, Default: "1", Summary: "%s zone(s)",
		Help: "Availability zones. Brokers are spread evenly over them.",
	},
	Field{
		Path: "rack_aware", Label: "Replica placement", Kind: Choice, Default: "false",
		Help: "Whether Kafka knows each broker's zone (broker.rack).",
		Options: []Option{
			option("false", "Any brokers", "A partition's replicas are placed without regard to zones."),
			option("true", "Rack aware", "A partition's replicas are spread evenly over the zones.").withSummary("rack aware"),
		},
	},
	Field{
		Path: "disk_per_broker", Label: "Disk per broker", Kind: Text, Example: "optional", Summary: "%s of disk each",
		Help: "A size, like 500 GB. If you give one, the stress test checks that the data fits.",
	},
)
