package stress

import (
	"context"
	"time"

	"caseload.example/caseload.git/internal/stress/design"
)

// TimeLimit is the longest that one Check takes, its wait for a turn included. What is not judged by then is unknown.
const TimeLimit = 10 * time.Second

// turns bounds the searches that run at once, and so the memory and processor time that they can take from a server.
var turns = make(chan struct{}, 2)

// Check judges every requirement, and finds fixes for those that fail.
func Check(ctx context.Context, f design.File) Report {
	ctx, cancel := context.WithTimeout(Sharing(ctx), TimeLimit)
	defer cancel()
	select {
	case turns <- struct{}{}:
		defer func() { <-turns }()
	case <-ctx.Done():
	}
	checks := checksOf(&f)
	report := judgeAll(ctx, &f, checks)
	for i, c := range checks {
		if verdict := &report.Verdicts[i]; verdict.Result == Fail {
			verdict.Fixes = findFixes(ctx, &f, c, *verdict, func(changed *design.File) []Requirement {
				return broken(ctx, changed, checks, report)
			})
		}
	}
	return report
}

// Judge is Check without the fixes and without limits of its own.
func Judge(ctx context.Context, f design.File) Report {
	return judgeAll(Sharing(ctx), &f, checksOf(&f))
}

func judgeAll(ctx context.Context, f *design.File, checks []check) Report {
	verdicts := make([]Verdict, len(checks))
	for i, c := range checks {
		var v Verdict
		switch {
		case i > 0 && verdicts[0].Result == Fail:
			v = Verdict{Result: Unknown, Summary: "Not run, because the design does not start."}
		case ctx.Err() != nil:
			v = Verdict{Result: Unknown, Summary: "Not run: time ran out. Check fewer jobs at once, or try again."}
		default:
			v = c.judge(ctx, f)
		}
		v.Requirement = c.Requirement
		v.Faults, v.Trace, v.Fixes = orEmpty(v.Faults), orEmpty(v.Trace), []string{}
		verdicts[i] = v
	}
	return Report{verdicts}
}

// orEmpty makes a missing list [] in JSON.
func orEmpty[T any](list []T) []T { return append([]T{}, list...) }
