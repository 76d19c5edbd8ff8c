package practice_test

import (
	"context"
	"testing"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/session"
	. "caseload.example/caseload.git/internal/service/practice"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
)

func runOutOfTime(ctx context.Context, file design.File) (stress.Report, error) {
	ctx, cancel := context.WithTimeout(ctx, 0)
	defer cancel()
	return stress.Judge(ctx, file), nil
}

func TestARunThatCannotFinishIsNotRecorded(t *testing.T) {
	f := newStressFixture(t, soundSheet)
	f.CheckWith(runOutOfTime)
	refused(t, f.run(), problem.Busy, "nothing was recorded")
	f.CheckWith(func(context.Context, design.File) (stress.Report, error) {
		want(t, "connections held while waiting", f.db.Pool.Stats().InUse, 0)
		return stress.Report{}, problem.New(problem.Busy, "No turn came.")
	})
	refused(t, f.run(), problem.Busy, "No turn came")
	want(t, "result", f.view().StressResult, nil)

	f.CheckWith(stress.Check)
	f.ok(f.run())
	f.wantResult(StressResult{OnRecord: true, HeldFirst: true, Predictions: 5, PredictionsRight: 5, Runs: 1, HeldOnRun: 1})
}

func TestAFlawedDesignThatCannotFinishHasNoVerdicts(t *testing.T) {
	f := newStressFixture(t, "")
	f.do(session.Abandon{})
	f.start(session.Read)
	f.CheckWith(runOutOfTime)
	refused(t, second(f.RunFlawed(t.Context(), f.user, f.id, "no-key")), problem.Busy, "ran out of time")
}
