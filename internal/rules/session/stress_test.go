package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/problem"
)

// stressLoop is loop for a case with a stress test, which starts at index 4.
var stressLoop = slices.Concat(loop[:4], []Command{Advance{To: Stress}, Predict{"x", true}, Predict{"y", false}, CountRun{1}, CountRun{2}}, loop[4:])

func freshWithStress(mode Mode) State {
	withStress := plan
	withStress.Requirements = []string{"x", "y"}
	return New(mode, withStress, 40*time.Minute, start)
}

func TestTheSheetFreezesAndItsCopyOpensAfterTheFirstRun(t *testing.T) {
	s := freshWithStress(Mock)
	for i, command := range stressLoop {
		s = after(t, s, i, command)
		want(t, "sheet writable", slices.Contains(s.Writable(), SheetPart), i == 0)
		want(t, "copy writable", slices.Contains(s.Writable(), CopyPart), i == 7 || i == 8)
		want(t, "brief shown", s.ShowsBrief(), i >= 4)
		want(t, "reference shown", s.ShowsReference(), i >= 9)
	}
	want(t, "runs", s.Runs, 2)
}

func TestABlankSheetCanBeFilledInOrSkipped(t *testing.T) {
	dived := after(t, freshWithStress(Mock), 0, loop[:4]...)
	s := after(t, dived, 0, Advance{To: Stress, BlankSheet: true})
	want(t, "writable", strings.Join(s.Writable(), " "), CopyPart)
	want(t, "skipped from the test", after(t, s, 0, Advance{To: Compare}).Phase, Compare)
	want(t, "skipped from the dives", after(t, dived, 0, Advance{To: Compare, BlankSheet: true}).Phase, Compare)
}

func TestStressRefusals(t *testing.T) {
	for _, c := range []struct {
		steps   int // of stressLoop
		command Command
		kind    problem.Kind
		says    string
	}{
		{0, Predict{"none", true}, problem.Conflict, "not handed in"},
		{3, Advance{To: Stress}, problem.Conflict, "1 of 2 probes"},
		{4, CountRun{1}, problem.Conflict, "deep dives"},
		{4, Advance{To: Compare}, problem.Conflict, "Run the stress test"},
		{5, Predict{"none", true}, problem.NotFound, "no requirement"},
		{6, CountRun{1}, problem.Conflict, "1 of 2 have no prediction"},
		{7, Advance{To: Compare, BlankSheet: true}, problem.Conflict, "Run the stress test"},
		{7, CountRun{2}, problem.Conflict, "number 1"},
		{8, Predict{"x", false}, problem.Conflict, "predictions stand"},
		{10, CountRun{3}, problem.Conflict, "comparison"},
	} {
		_, err := Apply(after(t, freshWithStress(Mock), 0, stressLoop[:c.steps]...), c.command, start)
		if problem.KindOf(err) != c.kind || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%#v after %d steps: %v, want %q", c.command, c.steps, err, c.says)
		}
	}
}
