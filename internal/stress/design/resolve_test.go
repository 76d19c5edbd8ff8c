package design_test

import (
	"fmt"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/stress/design"
)

const linkedFile = `version: 1
brief:
  streams:
    checks: {fields: {area_id: {distinct: 10}, rider_id: {distinct: 100}}}
  jobs:
    demand: {reads: [checks], counts_distinct: %s, requires: {totals: %s}}
design:
  topics:
    checks: {stream: checks, salt_by: %s, one_per: %s}
`

func TestFieldsOfTotalsAndSaltsAreRespelled(t *testing.T) {
	for typed, want := range map[string]string{"Rider-ID": "rider_id", "Random": design.KeyRandom} {
		f := parse(t, fmt.Sprintf(linkedFile, "Rider-ID", "Area-ID", typed, "key"))
		job, topic := f.Brief.Jobs[0], f.Design.Topics[0]
		if job.CountsDistinct != "rider_id" || job.Requires.Totals != "area_id" || topic.SaltBy != want {
			t.Errorf("got %q, %q and %q", job.CountsDistinct, job.Requires.Totals, topic.SaltBy)
		}
	}
}

func TestUnknownNamesInTotalsAndTopicsAreRefused(t *testing.T) {
	for i, name := range []string{"counts_distinct", "totals", "salt_by", "one_per"} {
		values := []any{"rider_id", "area_id", "rider_id", "key"}
		values[i] = "planet"
		if _, err := design.Parse(fmt.Appendf(nil, linkedFile, values...)); err == nil || !strings.Contains(err.Error(), "planet") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
