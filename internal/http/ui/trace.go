package ui

import (
	"encoding/json"

	"caseload.example/caseload.git/internal/stress"
)

// traceView is what the "trace" partial draws. The browser makes the picture from Frames.
type traceView struct {
	Steps  []traceStep
	Frames string // JSON
}

type traceStep struct {
	Text  string
	Fault bool
}

// newTrace returns nil unless each step of the verdict's trace has a frame.
func newTrace(verdict stress.Verdict) *traceView {
	if len(verdict.Frames) == 0 || len(verdict.Frames) != len(verdict.Trace) {
		return nil
	}
	// Frames hold only strings, integers and booleans, so this cannot fail.
	frames, _ := json.Marshal(verdict.Frames)
	view := &traceView{Frames: string(frames)}
	for i, text := range verdict.Trace {
		view.Steps = append(view.Steps, traceStep{text, verdict.Frames[i].Fault})
	}
	return view
}
