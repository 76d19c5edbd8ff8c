package stress

import (
	"maps"
	"testing"
	"testing/synctest"
	"time"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/problem"
)

// takeEverySlot makes checks wait, and returns a function that frees one slot. Call it inside a synctest bubble.
func takeEverySlot(t *testing.T) (free func()) {
	shared := checkSlots
	t.Cleanup(func() { checkSlots = shared })
	checkSlots = make(chan struct{}, 1)
	checkSlots <- struct{}{}
	return func() { <-checkSlots }
}

func TestWaitingDoesNotUseUpTheTimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.AfterFunc(TimeLimit+time.Second, takeEverySlot(t))
		report := must.Get(Check(t.Context(), exampleFile(t, "sound.yaml")))
		if got, want := resultsByID(report), expectedResults(t)["sound.yaml"]; !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestACheckThatGetsNoTurnGivesNoVerdicts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		takeEverySlot(t)
		report, err := Check(t.Context(), exampleFile(t, "sound.yaml"))
		if problem.KindOf(err) != problem.Busy || len(report.Verdicts) > 0 {
			t.Errorf("got %v and %v", resultsByID(report), err)
		}
	})
}
