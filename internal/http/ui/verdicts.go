package ui

import (
	"fmt"

	"caseload.example/caseload.git/internal/stress"
)

// verdictsView is what the "verdicts" partial draws. Items are in the report's order.
type verdictsView struct {
	Headline string
	Rest     string // how many fail or are unknown
	Items    []verdictItem
}

// verdictItem is one verdict. The caller may set Note, which is shown beside it.
type verdictItem struct {
	stress.Verdict
	Note     string
	NoteGood bool

	Anchor     string
	Label      string
	Open       bool
	FaultWords []string
	Picture    *traceView // nil unless the trace has frames to draw
}

var verdictLabels = map[stress.Result]string{stress.Pass: "Holds", stress.Fail: "Fails", stress.Unknown: "Unknown"}

// newVerdicts prepares a report. idPrefix keeps element ids apart when a page shows several.
func newVerdicts(report stress.Report, idPrefix string) verdictsView {
	var view verdictsView
	counts := map[stress.Result]int{}
	for i, verdict := range report.Verdicts {
		counts[verdict.Result]++
		view.Items = append(view.Items, verdictItem{
			Verdict:    verdict,
			Anchor:     fmt.Sprintf("%s-%d", idPrefix, i+1),
			Label:      verdictLabels[verdict.Result],
			Open:       verdict.Result == stress.Fail && counts[stress.Fail] == 1,
			FaultWords: describeFaults(verdict.Faults),
			Picture:    newTrace(verdict),
		})
	}
	view.Headline = fmt.Sprintf("%d of %d hold", counts[stress.Pass], len(report.Verdicts))
	switch failed, unknown := counts[stress.Fail], counts[stress.Unknown]; {
	case failed > 0 && unknown > 0:
		view.Rest = fmt.Sprintf("%d failing, %d unknown", failed, unknown)
	case failed > 0:
		view.Rest = fmt.Sprintf("%d failing", failed)
	case unknown > 0:
		view.Rest = fmt.Sprintf("%d unknown", unknown)
	}
	return view
}

// Ranked returns the failures, then the unknowns, then the passes.
func (v verdictsView) Ranked() []verdictItem {
	ranked := make([]verdictItem, 0, len(v.Items))
	for _, result := range []stress.Result{stress.Fail, stress.Unknown, stress.Pass} {
		for _, item := range v.Items {
			if item.Result == result {
				ranked = append(ranked, item)
			}
		}
	}
	return ranked
}

// HasDetail reports whether there is anything to open.
func (v verdictItem) HasDetail() bool {
	return len(v.Faults)+len(v.Trace)+len(v.Fixes)+len(v.Warnings)+len(v.Missing) > 0
}
