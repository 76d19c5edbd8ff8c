package stress

import "testing"

func TestReplay(t *testing.T) {
	const compact = "config: {cleanup.policy: compact, retention.ms: 1000}"
	testVerdict(t, "billing.replay", variant{job: "requires: {replay: 1 day}"}, []variant{
		{name: "exactly long enough", topic: "config: {retention.ms: 86400000}", want: Pass},
		{name: "a minute short", topic: "config: {retention.ms: 86340000}", want: Fail, says: "86400000"},
		{name: "past the default", job: "requires: {replay: 8 days}", want: Fail},
		{name: "unlimited", job: "requires: {replay: 900 days}", topic: "config: {retention.ms: -1}", want: Pass},
		{name: "exactly large enough", topic: "config: {retention.bytes: 7200000000}", want: Pass},
		{name: "too small", topic: "config: {retention.bytes: 7100000000}", want: Fail, says: "retention.bytes to 8000000000"},
		{name: "too small for the hot key", topic: "key: tenant_id, config: {retention.bytes: 20000000000}", want: Fail},
		{name: "a cap and no size", stream: "record_size: null", topic: "config: {retention.bytes: 7200000000}", want: Unknown},
		{name: "no cap and no size", stream: "record_size: null", want: Pass},
		{name: "tiered", topic: "config: {remote.storage.enable: true, local.retention.ms: 3600000}", want: Pass, says: "remote storage"},
		{name: "compacted events", topic: compact, want: Fail, says: "cleanup.policy to delete"},
		{name: "compacted after the span", topic: "config: {cleanup.policy: compact, min.compaction.lag.ms: 86400000}", want: Pass},
		{name: "compacted with random keys", topic: "key: random, " + compact, want: Pass},
		{name: "state by its finest field", job: "effect: state", topic: compact, want: Pass},
		{name: "state by a coarser key", job: "effect: state", topic: "key: customer_id, " + compact, want: Fail, says: "set key to order_id"},
		{name: "state by a finer key", job: "effect: state, entity: customer_id", topic: compact, want: Fail, says: "set key to customer_id"},
		{name: "state by its entity", job: "effect: state, entity: customer_id", topic: "key: customer_id, " + compact, want: Pass},
		{name: "state that also expires", job: "effect: state", topic: "config: {cleanup.policy: 'compact,delete', retention.ms: 3600000}", want: Fail},
	})
}
