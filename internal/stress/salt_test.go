package stress

import (
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/stress/design"
)

func TestSaltDividesTheTopKey(t *testing.T) {
	// A member does 500/s. The top tenant is 900/s; with 3 salts its member takes 300 + 2,700 ÷ 12 = 525/s, and with 4, 456/s.
	base := variant{stream: "rate: 3000/s", job: "requires: {delay: 5 s}", topic: "key: tenant_id"}
	testVerdict(t, "billing.delay", base, []variant{
		{name: "no salt", want: Fail},
		{name: "too little", topic: "salt: 3", want: Fail, says: "525/s"},
		{name: "enough", topic: "salt: 4", want: Pass, says: "becomes 7.5% a key"},
		{name: "by a field with many values", topic: "salt: 4, salt_by: Customer-ID", want: Pass},
		{name: "by a field that the key fixes", topic: "salt: 4, salt_by: region", want: Fail},
		{name: "by a field with few values", stream: "fields: {status: {distinct: 2}}", topic: "salt: 100, salt_by: status", want: Fail},
		{name: "by no field", topic: "salt: 4", edit: func(f *design.File) { f.Design.Topics[0].SaltBy = "nobody" }, want: Unknown},
		{name: "offered to a job with totals", job: "requires: {totals: tenant_id}", want: Fail, says: "set salt to 4"},
	})
}

func TestSaltBreaksWhatTheKeyKept(t *testing.T) {
	for _, c := range []struct {
		order, salt string
		want        Result
	}{
		{"order_id", "salt: 1", Pass},
		{"order_id", "salt: 2", Fail},
		{"order_id", "salt: 2, salt_by: customer_id", Pass},
		{"tenant_id", "salt: 2, salt_by: customer_id", Fail},
	} {
		f := variantFile(t, variant{job: "requires: {order: " + c.order + "}", topic: "key: tenant_id, " + c.salt})
		verdicts := Judge(t.Context(), f).Verdicts
		got := verdicts[len(verdicts)-1]
		blamesSalt := strings.Contains(strings.Join(got.Trace, " "), "differ in tenant_id + salt")
		if got.Result != c.want || blamesSalt != (c.want == Fail) {
			t.Errorf("order by %s with %s: got %s, want %s: %q", c.order, c.salt, got.Result, c.want, got.Trace)
		}
	}
	compacted := variant{job: "effect: state, entity: tenant_id, requires: {replay: 1 day}", topic: "key: tenant_id, config: {cleanup.policy: compact}"}
	testVerdict(t, "billing.replay", compacted, []variant{
		{name: "plain", want: Pass},
		{name: "salted", topic: "salt: 2", want: Fail, says: "with no salt"},
	})
}

func TestSaltBreaksAJoin(t *testing.T) {
	for salt, want := range map[string]Result{"salt: 1": Pass, "salt: 2": Fail} {
		f := variantFile(t, variant{job: "requires: {join: order_id}", topic: salt})
		stream, topic, producer := f.Brief.Streams[0], f.Design.Topics[0], f.Design.Producers[0]
		stream.Name, topic.Name, topic.Stream, producer.Name, producer.Topic = "refunds", "refunds", "refunds", "desk", "refunds"
		f.Brief.Streams, f.Design.Topics, f.Design.Producers = append(f.Brief.Streams, stream), append(f.Design.Topics, topic), append(f.Design.Producers, producer)
		f.Brief.Jobs[0].Reads, f.Design.Consumers[0].Topics = []string{"orders", "refunds"}, []string{"orders", "refunds"}
		if got := joinRule(f.Brief.Jobs[0]).check(f.Brief.Jobs[0]).judge(t.Context(), &f); got.Result != want {
			t.Errorf("%s: got %s, want %s: %s", salt, got.Result, want, got.Summary)
		}
		changes := joinChanges(&f, f.Brief.Jobs[0], f.Design.Consumers[0], nil)
		if left := edited(&f, changes...).Design.Topics[0].Salt; left > 1 {
			t.Errorf("%s: the changes leave a salt of %d", salt, left)
		}
	}
}
