package design_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"

	"caseload.example/caseload.git/internal/stress/design"
)

func example(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parse(t testing.TB, text string) design.File {
	t.Helper()
	f, err := design.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v\nin\n%s", err, text)
	}
	return f
}

func edit(t testing.TB, text string, pairs ...string) string {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			t.Fatalf("the text does not hold %q", pairs[i])
		}
		text = strings.ReplaceAll(text, pairs[i], pairs[i+1])
	}
	return text
}

func same(t testing.TB, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestValuesAreInBaseUnits(t *testing.T) {
	f := parse(t, edit(t, example(t, "sound"), "{distinct: 2M}", "{distinct: 2M, top_share: 7%}", "2 ms\n", "2 ms\n      waits: [5 min, 1 h]\n"))
	same(t, f.Brief.Streams, []design.Stream{{
		Name: "orders", Source: design.SourceDatabase, Rate: 1000, RecordSize: 1000, Requires: design.StreamRequires{Writable: true},
		Fields: []design.Field{{Name: "order_id", Distinct: 1e8, Fixes: []string{"customer_id"}}, {Name: "customer_id", Distinct: 2e6, TopShare: 0.07}},
	}})
	same(t, f.Brief.Job("billing").Waits, []design.Duration{300, 3600})
	same(t, f.Design.Topics, []design.Topic{{
		Name: "orders.v1", Stream: "orders", Key: "order_id", Partitions: 12, ReplicationFactor: 3, Config: design.Config{"min.insync.replicas": "2"},
	}})
	same(t, parse(t, f.YAML()), f)
}

func TestOrdinaryVariationsReadTheSame(t *testing.T) {
	plain := example(t, "sound")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for name, text := range map[string]string{
		"BOM and CRLF":    "\uFEFF" + edit(t, plain, "\n", "\r\n"),
		"UTF-16":          utf16,
		"tabs":            edit(t, plain, "  ", "\t"),
		"no-break spaces": edit(t, plain, " ", "\u00a0"),
		"a code fence":    "```yaml\n" + plain + "```\n",
		"no version":      edit(t, plain, "version: 1", "---"),
		"fields":          edit(t, plain, "replication_factor", "replicationFactor", "on_failure", "On-Failure", "design:", "Design:"),
		"choices":         edit(t, plain, "same_transaction", "Same transaction", "zone_loss", "ZONE-LOSS", "java", "Java"),
		"references":      edit(t, plain, "key: order_id", "key: orderId", "job: billing", "job: Billing"),
		"settings":        edit(t, plain, "min.insync.replicas", "MIN_INSYNC_REPLICAS"),
		"quotes":          edit(t, plain, ": 12", `: "12"`, ": true", `: "Yes"`, "version: 1", `version: "1.0"`),
		"one for a list":  edit(t, plain, "[orders.v1]", "orders.v1", "[orders]", "[orders, orders]"),
		"quantities":      edit(t, plain, "1 KB", "1000", "1000/s", "60k a minute", "3 days", "72h"),
		"nulls":           edit(t, plain, "commit: after", "commit: after\n      workers:\n      handling: null", "replicas: 2", "replicas: 2, retention.ms: ~"),
		"anchors":         edit(t, plain, "partitions: 12", "partitions: &n 12", "instances: 12", "<<: {instances: *n, commit: before}"),
	} {
		t.Run(name, func(t *testing.T) { same(t, parse(t, text), parse(t, plain)) })
	}
}

func TestJSON(t *testing.T) {
	var tree any
	plain := example(t, "sound")
	if err := yaml.Load([]byte(plain), &tree); err != nil {
		t.Fatal(err)
	}
	data, _ := json.MarshalIndent(tree, "", "\t")
	f := parse(t, edit(t, string(data), `"source"`, `"about": "\ud83d\ude00 a\/b \\/", "source"`))
	same(t, f.Design, parse(t, plain).Design)
	same(t, f.Brief.Streams[0].About, `😀 a/b \/`)
}

func TestAMistakeGetsItsLineAndRemedy(t *testing.T) {
	for _, m := range []struct{ old, with, says string }{
		{"partitions: 12", "partitons: 12", `Did you mean "partitions"?`},
		{"partitions: 12", "partitions: 1.5", "whole number"},
		{"partitions: 12", "partitions: -1", "whole number"},
		{"partitions: 12", "partitions: 99999999999999999999", "1,000,000"},
		{"rate: 1000/s", "rate: 1 KB", `rate cannot be "1 KB"`},
		{"distinct: 100M", "distinct: Inf", "distinct cannot be"},
		{"distinct: 100M", "top_share: 30", "30% or 0.3"},
		{"delay: 5 s", "delay: 5", "delay cannot be"},
		{"publish: outbox", "publish: outbx", `Did you mean "outbox"?`},
		{"key: order_id", "key: oder_id", `Did you mean "order_id"?`},
		{"order: order_id", "order: account", "Use one of: order_id, customer_id."},
		{"job: billing", "job: biling", `Did you mean "billing"?`},
		{"topics: [orders.v1]", "topics: [orders.v2]", `Did you mean "orders.v1"?`},
		{"min.insync.replicas", "min.insync.replica", `Did you mean "min.insync.replicas"?`},
		{"min.insync.replicas", "acks", "Move it to a producer's config."},
		{"min.insync.replicas", "replication.factor", "Write `replication_factor:` on the topic"},
		{"min.insync.replicas: 2", "min.insync.replicas: 2, MinInsyncReplicas: 1", "set twice"},
		{"commit: after", "instances: 3", "also on line"},
		{"version: 1", "version: 2\nnew: field", "Update Caseload"},
	} {
		t.Run(m.with, func(t *testing.T) {
			plain := example(t, "sound")
			before, _, _ := strings.Cut(plain, m.old)
			line := strings.Count(before, "\n") + 1
			_, err := design.Parse([]byte(edit(t, plain, m.old, m.with)))
			ps, _ := errors.AsType[design.Problems](err)
			if len(ps) != 1 || ps[0].Line != line || !strings.Contains(ps[0].Message, m.says) {
				t.Errorf("want %q on line %d, got %v", m.says, line, err)
			}
		})
	}
}

func TestAllProblemsComeAtOnce(t *testing.T) {
	_, err := design.Parse([]byte(edit(t, example(t, "sound"), "zones:", "zoons:", "job: billing", "job: x", "auto.offset", "auto.ofset", "1 KB", "big")))
	if ps, _ := errors.AsType[design.Problems](err); len(ps) != 4 {
		t.Errorf("want 4 problems, got\n%v", err)
	}
}

func TestLimits(t *testing.T) {
	bomb, many := "a0: &a0 {x: y}\n", "design:\n  topics:\n"
	for i := 1; i <= 101; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d {<<: [*a%d, *a%[2]d, *a%[2]d]}\n", i, i-1)
		many += fmt.Sprintf("    t%d: {}\n", i)
	}
	for _, c := range []struct{ text, says string }{
		{strings.Repeat("#", design.MaxSize+1), "larger than 1 MB"},
		{bomb, "repeats too much"},
		{"design: &a {<<: *a}", "repeats too much"},
		{many, "more than 100 entries"},
		{"# nothing\n", "empty"},
		{"\x89PNG\x00", "not UTF-8"},
		{"design:\n  cluster:\n\t\tbrokers: 3\n", "not tabs"},
	} {
		if _, err := design.Parse([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.40q: want %q, got %v", c.text, c.says, err)
		}
	}
}

func TestADesignAlone(t *testing.T) {
	plain := example(t, "sound")
	f := parse(t, plain)
	_, section, _ := strings.Cut(plain, "design:")
	for text, want := range map[string]design.Design{
		f.Design.YAML():                 f.Design,
		"design:" + section:             f.Design,
		"":                              {},
		"design:":                       {},
		"topics: {t: , u: {key: None}}": {Topics: []design.Topic{{Name: "t"}, {Name: "u", Key: design.KeyNone}}},
	} {
		got, err := design.ParseDesign([]byte(text), f.Brief)
		same(t, err, nil)
		same(t, got, want)
	}
	same(t, design.Design{}.YAML(), "")
}

func TestACloneSharesNothing(t *testing.T) {
	original := parse(t, example(t, "sound")).Design
	before, clone := original.YAML(), original.Clone()
	same(t, clone, original)
	clone.TopicsOf("orders")[0].Config["min.insync.replicas"] = "1"
	clone.ConsumersOf("billing")[0].Topics[0] = "other"
	clone.ProducersOf("orders.v1")[0].Publish = design.PublishCDC
	same(t, original.YAML(), before)
	same(t, clone.Producer("api").Publish, design.PublishCDC)
}

func TestFixesFollowsChainsAndCycles(t *testing.T) {
	b := parse(t, "brief: {consumer_outage: 1 h, streams: {s: {fields: {a: {fixes: b}, b: {fixes: [a, c]}, c: }}}}").Brief
	s := b.Stream("s")
	same(t, []bool{s.Fixes("c", "c"), s.Fixes("a", "c"), s.Fixes("c", "a"), s.Fixes("a", "z")}, []bool{true, true, false, false})
	same(t, []bool{b.Has(design.ConsumerOutage), b.Has(design.ZoneLoss)}, []bool{true, false})
}

// Whatever is read can be written, and reads back the same.
