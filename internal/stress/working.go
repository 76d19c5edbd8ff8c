package stress

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/stress/design"
)

// working gathers one arithmetic verdict. A failure that is certain outranks a missing input.
type working struct {
	lines, missing, warnings []string
	failure                  string
	frames                   []Frame // one for each line, if they can be drawn
}

func (w *working) showf(format string, args ...any) { addOnce(&w.lines, format, args) }
func (w *working) needf(format string, args ...any) { addOnce(&w.missing, format, args) }
func (w *working) warnf(format string, args ...any) { addOnce(&w.warnings, format, args) }

// failf records a failure. The first one is the summary.
func (w *working) failf(format string, args ...any) {
	if w.failure == "" {
		w.failure = fmt.Sprintf(format, args...)
	}
}

func addOnce(list *[]string, format string, args []any) {
	if line := fmt.Sprintf(format, args...); !slices.Contains(*list, line) {
		*list = append(*list, line)
	}
}

// verdictf ends the working. Its arguments are the summary of a pass.
func (w *working) verdictf(format string, args ...any) Verdict {
	v := Verdict{Result: Pass, Summary: fmt.Sprintf(format, args...), Trace: w.lines, Warnings: w.warnings, Frames: w.frames}
	switch {
	case w.failure != "":
		v.Result, v.Summary = Fail, w.failure
	case len(w.missing) > 0:
		v.Result, v.Missing = Unknown, w.missing
		v.Summary = "This cannot be worked out without " + strings.Join(w.missing, "; ") + "."
	}
	return v
}

// worked adapts arithmetic, which is too quick to need canceling, to a check.
func worked(judge func(*design.File) Verdict) func(context.Context, *design.File) Verdict {
	return func(_ context.Context, f *design.File) Verdict { return judge(f) }
}

// input is something that a verdict depends on.
type input struct {
	given bool
	name  string
}

// given notes the inputs that are missing, and reports whether none is.
func (w *working) given(inputs ...input) bool {
	all := true
	for _, in := range inputs {
		if !in.given {
			w.needf("%s", in.name)
			all = false
		}
	}
	return all
}
