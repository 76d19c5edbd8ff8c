package stress

import (
	"context"
	"time"

	"caseload.example/caseload.git/internal/stress/design"
)

// TimeLimit bounds one Check, including its wait for a free slot. A requirement that is not judged by then is unknown.
const TimeLimit = 10 * time.Second

// checkSlots limits how many checks run at once, which bounds the memory and CPU that they take from a server.
var checkSlots = make(chan struct{}, 2)

// Check judges every requirement, and finds fixes for those that fail.
func Check(ctx context.Context, f design.File) Report {
	ctx, cancel := context.WithTimeout(WithSearchCache(ctx), TimeLimit)
	defer cancel()
	select {
	case checkSlots <- struct{}{}:
		defer func() { <-checkSlots }()
	case <-ctx.Done():
	}
	checks := checksOf(&f)
	report := judgeAll(ctx, &f, checks)
	for i, c := range checks {
		if verdict := &report.Verdicts[i]; verdict.Result == Fail {
			verdict.Fixes = findFixes(ctx, &f, c, *verdict, func(changed *design.File) []Requirement {
				return newlyFailing(ctx, changed, checks, report)
			})
		}
	}
	return report
}

// Judge is Check without the fixes, the time limit and the concurrency limit.
func Judge(ctx context.Context, f design.File) Report {
	return judgeAll(WithSearchCache(ctx), &f, checksOf(&f))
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

// orEmpty copies a list, so that a nil one encodes as [] in JSON.
func orEmpty[T any](list []T) []T { return append([]T{}, list...) }
