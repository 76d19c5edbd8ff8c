package stress

import (
	"testing"

	"caseload.example/caseload.git/internal/stress/design"
)

func TestDelay(t *testing.T) {
	testVerdict(t, "billing.delay", variant{job: "requires: {delay: 1 min}"}, []variant{
		{name: "exactly at capacity", stream: "rate: 6000/s", want: Pass},
		{name: "just over capacity", stream: "rate: 6010/s", want: Fail, says: "without end"},
		{name: "uneven members at capacity", stream: "rate: 3000/s", consumer: "instances: 11", want: Pass, says: "holds 2"},
		{name: "uneven members over it", stream: "rate: 3010/s", consumer: "instances: 11", want: Fail, says: "set instances to 12"},
		{name: "idle members do not help", stream: "rate: 7000/s", consumer: "instances: 24", want: Fail},
		{name: "inline ignores workers", stream: "rate: 7000/s", consumer: "workers: 8", want: Fail},
		{name: "a pool", stream: "rate: 12000/s", consumer: "handling: pool, workers: 2", want: Pass},
		{name: "a peak that drains in time", stream: "peak: 9000/s, peak_for: 2 min", want: Pass, says: "= 1 min"},
		{name: "a peak that is too long", stream: "peak: 9000/s, peak_for: 122 s", want: Fail, says: "end of the peak"},
		{name: "a high peak of no given length", stream: "peak: 9000/s", want: Unknown, says: "how long the peak"},
		{name: "a low peak of no given length", stream: "peak: 6000/s", want: Pass},
		{name: "a hot key with its neighbors", stream: "rate: 1390/s", topic: "key: tenant_id", want: Pass, says: "35.8%"},
		{name: "a hot key tipped by its neighbors", stream: "rate: 1400/s", topic: "key: tenant_id", want: Fail, says: "set key to order_id"},
		{name: "a key that the hot one fixes", stream: "rate: 2000/s", topic: "key: region", want: Fail},
		{name: "four even keys", stream: "rate: 2000/s", topic: "key: status", want: Pass},
		{name: "four even keys, overloaded", stream: "rate: 2010/s", topic: "key: status", want: Fail},
		{name: "a hot key in a pool", stream: "rate: 5000/s", topic: "key: tenant_id", consumer: "handling: pool, workers: 8", want: Pass},
		{name: "a hot key on its worker", stream: "rate: 1660/s", topic: "key: tenant_id", consumer: "handling: keyed_pool, workers: 8", want: Pass},
		{name: "a hot key over its worker", stream: "rate: 1670/s", topic: "key: tenant_id", consumer: "handling: keyed_pool, workers: 8", want: Fail, says: "busiest tenant_id"},
		{name: "a hot key's peak on its worker", stream: "peak: 5000/s, peak_for: 1 min", topic: "key: tenant_id", consumer: "handling: keyed_pool, workers: 8", want: Fail},
		{name: "the worst bottleneck is the summary", stream: "rate: 2000/s, peak: 9000/s, peak_for: 1 h", topic: "key: tenant_id", consumer: "handling: keyed_pool, workers: 2", want: Fail, says: "orders grows without end: the worker"},
		{name: "no key in a keyed pool", stream: "rate: 40000/s", topic: "key: none", consumer: "handling: keyed_pool, workers: 8", want: Pass},
		{name: "share members beyond the partitions", stream: "rate: 10000/s", consumer: "group: share, instances: 20", want: Pass},
		{name: "too few share members", stream: "rate: 10100/s", consumer: "group: share, instances: 20", want: Fail},
		{name: "share members beyond the group's size", stream: "rate: 101000/s", consumer: "group: share, instances: 300", want: Fail, says: "admits 200"},
		{name: "out of record locks", job: "time_per_record: 3 s", topic: "partitions: 1", consumer: "group: share, handling: pool, workers: 500", want: Fail, says: "record locks"},
		{name: "batches", stream: "rate: 60000/s", job: "time_per_batch: 20 ms", consumer: "batch: 100", want: Pass},
		{name: "batches over the job's limit", stream: "rate: 60000/s", job: "time_per_batch: 20 ms, max_batch: 99", consumer: "batch: 100", want: Fail},
		{name: "batches that the job cannot take", stream: "rate: 7000/s", consumer: "batch: 100", want: Fail},
		{name: "a batch as the fix", stream: "rate: 60000/s", job: "time_per_batch: 20 ms", want: Fail, says: "set batch to 100"},
		{name: "batches fill for the busiest receiver", stream: "rate: 8000/s", job: "receiver: tenant_id, time_per_batch: 2 ms", topic: "key: tenant_id", consumer: "batch: 100", want: Pass},
		{name: "and not for the others", stream: "rate: 9000/s", job: "receiver: tenant_id, time_per_batch: 2 ms", topic: "key: tenant_id", consumer: "batch: 100", want: Fail},
		{name: "at a rate limit", job: "rate_limit: 1000/s", want: Pass},
		{name: "over a rate limit", job: "rate_limit: 990/s", want: Fail, unfixable: true},
		{name: "a cap that starves a healthy receiver", stream: "rate: 30000/s", job: "receiver: tenant_id", consumer: "handling: pool, workers: 10, receiver_cap: 1", want: Fail, says: "receiver_cap to 2"},
		{name: "two streams add up", brief: "streams: {refunds: {rate: 5010/s}}", job: "reads: [orders, refunds]", edit: readSecond("refunds", 12), want: Fail},
		{name: "two entries in one group", stream: "rate: 6000/s", consumer: "instances: 6, config: {group.id: g}", want: Pass, edit: func(f *design.File) {
			twin := f.Design.Consumers[0]
			twin.Name = "twin"
			f.Design.Consumers = append(f.Design.Consumers, twin)
		}},
		{name: "a stream that is not read", brief: "streams: {refunds: {rate: 1/s}}", job: "reads: [orders, refunds]", want: Unknown, says: "carries refunds"},
		{name: "no rate", stream: "rate: null", want: Unknown},
		{name: "no time", job: "time_per_record: null", want: Unknown},
		{name: "no key", topic: "key: null", want: Unknown},
		{name: "no partitions", topic: "partitions: null", want: Unknown},
		{name: "no instances", consumer: "instances: null", want: Unknown},
		{name: "no workers", consumer: "handling: pool", want: Unknown, says: "workers"},
		{name: "no consumer", edit: func(f *design.File) { f.Design.Consumers = nil }, want: Unknown},
	})
}

// readSecond adds a topic keyed by customer_id for a stream, with a producer, and has the consumer read it.
func readSecond(stream string, partitions int) func(*design.File) {
	return func(f *design.File) {
		d := &f.Design
		d.Topics = append(d.Topics, design.Topic{Name: stream, Stream: stream, Key: "customer_id", Partitions: partitions, ReplicationFactor: 3})
		d.Producers = append(d.Producers, design.Producer{Name: stream + "-api", Topic: stream})
		d.Consumers[0].Topics = append(d.Consumers[0].Topics, stream)
	}
}

func TestCapacityFlags(t *testing.T) {
	for _, test := range []struct {
		stream             string
		ok, known, backlog bool
	}{
		{"rate: 6000/s", true, true, false},
		{"rate: 6010/s", false, true, true},
		{"peak: 6000/s", true, true, false},
		{"peak: 6010/s", true, true, true},
		{"rate: null", false, false, false},
	} {
		f := variantFile(t, variant{stream: test.stream})
		c := f.Design.Consumers[0]
		if ok, known := keepsUp(&f, c); ok != test.ok || known != test.known || backlogAtPeak(&f, c) != test.backlog {
			t.Errorf("%s: keeps up %t, known %t, backlog %t", test.stream, ok, known, backlogAtPeak(&f, c))
		}
	}
}

func TestTheWorkingSaysWhyGrowingDoesNotHelp(t *testing.T) {
	testVerdict(t, "billing.delay", variant{job: "time_per_record: 20 ms, requires: {delay: 5 s, order: tenant_id}"}, []variant{
		{name: "idle instances", consumer: "instances: 40", want: Fail, says: "leaves 28 instances with none"},
		{name: "a hot key", topic: "key: tenant_id", want: Fail, says: "alone brings up to 300/s", unfixable: true},
	})
}
