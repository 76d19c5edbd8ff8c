package sheet

var clusterFields = in(Cluster,
	Field{
		Path: "brokers", Label: "Brokers", Kind: Number, Required: true, Says: "%s broker(s)",
		Help: "The servers that hold the partitions.",
	},
	Field{
		Path: "zones", Label: "Zones", Kind: Number, Required: true, Default: "1", Says: "%s zone(s)",
		Help: "Availability zones. Brokers are spread evenly over them.",
	},
	Field{
		Path: "rack_aware", Label: "Replica placement", Kind: Choice, Default: "false",
		Help: "Whether Kafka knows each broker's zone (broker.rack).",
		Options: []Option{
			option("false", "Any brokers", "A partition's replicas are placed without regard to zones."),
			option("true", "Rack aware", "A partition's replicas are spread evenly over the zones.").saying("rack aware"),
		},
	},
	Field{
		Path: "disk_per_broker", Label: "Disk per broker", Kind: Text, Example: "optional", Says: "%s of disk each",
		Help: "A size, like 500 GB. If you give one, the stress test checks that the data fits.",
	},
)
