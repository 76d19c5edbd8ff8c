package stress

import (
	"context"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/stress/design"
)

const (
	maxFixes    = 3
	maxTogether = 6  // changes in one fix
	maxTries    = 80 // changed designs judged for one verdict
)

// fixer looks for changes after which one failed check passes.
type fixer struct {
	ctx   context.Context
	file  *design.File
	check check
	tries int
	found [][]change
}

// findFixes returns fixes in words, those that break nothing else first.
func findFixes(ctx context.Context, f *design.File, c check, failed Verdict, breaks func(*design.File) []Requirement) []string {
	x := &fixer{ctx: ctx, file: f, check: c}
	x.search(failed)

	clean, costly := []string{}, []string{}
	for _, changes := range x.found {
		texts := make([]string, len(changes))
		for i, ch := range changes {
			texts[i] = ch.text
		}
		text := strings.Join(texts, " ")
		if lost := breaks(edited(x.file, changes...)); len(lost) > 0 {
			costly = append(costly, text+" But that breaks another requirement: “"+lost[0].Title+"”.")
		} else {
			clean = append(clean, text)
		}
	}
	fixes := slices.Concat(clean, costly)
	return orEmpty(fixes[:min(len(fixes), maxFixes)])
}

// attempt is a set of changes, with the verdict that they lead to.
type attempt struct {
	changes []change
	verdict Verdict
}

// search goes breadth first, so fixes are as short as they can be. A design often has several holes,
// and closing one shows the next: a change is built on only if it altered how the design fails.
func (x *fixer) search(failed Verdict) {
	level := []attempt{{verdict: failed}}
	for depth := 0; depth < maxTogether && len(x.found) == 0 && len(level) > 0; depth++ {
		var next []attempt
		seen := map[string]bool{}
		for _, from := range level {
			for _, ch := range x.check.changes(edited(x.file, from.changes...), from.verdict) {
				if ch.among(from.changes) {
					continue
				}
				changes := append(slices.Clone(from.changes), ch)
				verdict, ok := x.try(changes)
				story := storyOf(verdict)
				switch {
				case !ok:
				case verdict.Result == Pass:
					x.keep(changes)
				case verdict.Result == Fail && story != storyOf(from.verdict) && !seen[story] && len(next) < maxFixes:
					seen[story] = true
					next = append(next, attempt{changes, verdict})
				}
			}
		}
		level = next
	}
	if len(x.found) == 0 {
		x.searchTogether(failed)
	}
}

// searchTogether is for changes that do nothing apart, such as more partitions and more instances.
func (x *fixer) searchTogether(failed Verdict) {
	x.tries = 0
	candidates := x.check.changes(x.file, failed)
	for i, first := range candidates {
		for _, second := range candidates[:i] {
			if x.passes([]change{second, first}) {
				x.keep([]change{second, first})
				return
			}
		}
	}
	// Backwards, so that where two changes set one field the likelier has the last word.
	x.tries = 0
	slices.Reverse(candidates)
	if x.passes(candidates) {
		x.keep(candidates)
	}
}

// keep records a fix, less any change that it passes without. It drops one that only adds to a known fix.
func (x *fixer) keep(changes []change) {
	for i := 0; i < len(changes) && len(changes) > 1; i++ {
		if fewer := slices.Delete(slices.Clone(changes), i, i+1); x.passes(fewer) {
			changes, i = fewer, i-1
		}
	}
	within := func(fix []change) bool {
		return !slices.ContainsFunc(fix, func(c change) bool { return !c.among(changes) })
	}
	if !slices.ContainsFunc(x.found, within) {
		x.found = append(x.found, changes)
	}
}

func (x *fixer) passes(changes []change) bool {
	verdict, ok := x.try(changes)
	return ok && verdict.Result == Pass
}

// try judges the changed design. It is false if that does not start, or if there is no more time to look.
func (x *fixer) try(changes []change) (Verdict, bool) {
	if x.tries++; x.tries > maxTries || x.ctx.Err() != nil || len(x.found) > maxFixes {
		return Verdict{}, false
	}
	changed := edited(x.file, changes...)
	if starts := startsCheck(); x.check.ID != starts.ID && starts.judge(x.ctx, changed).Result == Fail {
		return Verdict{}, false
	}
	return x.check.judge(x.ctx, changed), true
}

func storyOf(v Verdict) string { return v.Summary + strings.Join(v.Trace, "\n") }

// broken lists the requirements that passed in the report and fail in the changed design.
func broken(ctx context.Context, changed *design.File, checks []check, before Report) (lost []Requirement) {
	for i, c := range checks {
		if before.Verdicts[i].Result == Pass && c.judge(ctx, changed).Result == Fail {
			lost = append(lost, c.Requirement)
		}
	}
	return lost
}
