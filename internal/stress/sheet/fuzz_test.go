package sheet

import (
	"encoding/json"
	"reflect"
	"testing"

	"caseload.example/caseload.git/internal/stress/design"
)

// FuzzRead holds that the form shows every entry of a sound text, and that any other text has a mistake with a line.
func FuzzRead(f *testing.F) {
	f.Add("# why\ncluster: {brokers: 3 * 2}\ntopics:\n  t: {stream: orders, config: {retention.ms: -1, cleanup.policy: [compact, delete]}}\n")
	f.Add("design:\n  consumers:\n    a: &a {tiers: [5 s, 2 h]}\n    b: *a\n")
	f.Add("topics:\n  t:\n    partitions: many\n")
	f.Fuzz(func(t *testing.T, text string) {
		reading := Read(text, orders())
		if _, err := json.Marshal(reading); err != nil {
			t.Fatal(err)
		}
		d, err := design.ParseDesign([]byte(text), orders())
		if err != nil {
			if len(reading.Mistakes) == 0 || reading.Mistakes[0].Line < 1 {
				t.Fatalf("%v is reported as %+v", err, reading.Mistakes)
			}
			return
		}
		if !reading.Editable || len(reading.Mistakes) > 0 || len(reading.Entries) < len(d.Topics)+len(d.Producers)+len(d.Consumers) {
			t.Fatalf("%+v reads as %+v", d, reading)
		}
		if written, _ := outlineOf(d.YAML()); !reflect.DeepEqual(entriesOf(d), written.entries) {
			t.Fatalf("the entries are %v, but written and read again they are %v", entriesOf(d), written.entries)
		}
		if lines := Summarize(orders(), d); len(lines) < len(d.Topics)+len(d.Producers)+len(d.Consumers) {
			t.Fatalf("%+v is summarized as %q", d, lines)
		}
	})
}
