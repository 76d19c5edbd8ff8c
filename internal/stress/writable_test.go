package stress

import (
	"testing"

	"caseload.example/caseload.git/internal/stress/design"
)

func TestWritable(t *testing.T) {
	const broker, zone = "faults: [broker_loss]", "faults: [zone_loss]"
	testVerdict(t, "orders.writable", variant{}, []variant{
		{name: "at Java's limit", stream: "largest_record: 1048576", want: Pass},
		{name: "over Java's limit", stream: "largest_record: 1048577", want: Fail, says: "max.request.size"},
		{name: "at librdkafka's limit", stream: "largest_record: 1000000", producer: "client: librdkafka", want: Pass},
		{name: "over librdkafka's limit", stream: "largest_record: 1000001", producer: "client: librdkafka", want: Fail, says: "message.max.bytes"},
		{name: "only the producer is raised", stream: "largest_record: 4 MB", producer: "config: {max.request.size: 5000000, compression.type: zstd}", want: Fail, says: "max.message.bytes"},
		{name: "both are raised", stream: "largest_record: 4 MB", producer: "config: {max.request.size: 5000000}", topic: "config: {max.message.bytes: 5000000}", want: Pass},
		{name: "over Java's buffer", stream: "largest_record: 40 MB", producer: "config: {max.request.size: 50000000}", topic: "config: {max.message.bytes: 50000000}", want: Fail, says: "set buffer.memory"},
		{name: "a large mean", stream: "record_size: 2 MB", want: Fail},
		{name: "a claim check", stream: "largest_record: 40 MB", topic: "claim_check: true", want: Pass},
		{name: "keyless", topic: "key: none", want: Pass},
		{name: "keyless and compacted", topic: "key: none, config: {cleanup.policy: 'compact,delete'}", want: Fail},
		{name: "random and compacted", topic: "key: random, config: {cleanup.policy: compact}", want: Pass},
		{name: "one replica and no fault", topic: "replication_factor: 1", want: Pass},
		{name: "one replica", brief: broker, topic: "replication_factor: 1", want: Fail, says: "no replica left"},
		{name: "a spare replica", brief: broker, want: Pass},
		{name: "no spare replica", brief: broker, topic: "config: {min.insync.replicas: 3}", want: Fail},
		{name: "acks=1 is written but not readable", brief: broker, topic: "replication_factor: 2", producer: "config: {acks: 1}", want: Fail},
		{name: "a replica in each zone", brief: zone, want: Pass},
		{name: "two zones", brief: zone, cluster: "zones: 2", want: Fail, says: "set zones to 3"},
		{name: "two zones and four replicas", brief: zone, cluster: "zones: 2", topic: "replication_factor: 4", want: Pass},
		{name: "one zone", brief: zone, cluster: "zones: 1", want: Fail},
		{name: "blind with a broker in each zone", brief: zone, cluster: "brokers: 3, rack_aware: false", want: Pass},
		{name: "blind with two in one zone", brief: zone, cluster: "brokers: 4, rack_aware: false", want: Fail, says: "rack_aware to true"},
		{name: "no zones", brief: zone, cluster: "zones: null", want: Unknown, says: "number of zones"},
		{name: "no zones and no need", brief: broker, cluster: "zones: null", want: Pass},
		{name: "no size", stream: "record_size: null", want: Unknown},
		{name: "no producer", edit: func(f *design.File) { f.Design.Producers = nil }, want: Unknown, says: "a producer"},
	})
}
