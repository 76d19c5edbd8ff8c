package practice

import (
	"fmt"
	"strconv"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/text/quantity"
)

// The grades of an estimate that has no value to check.
const (
	gradeEmpty      = "empty"
	gradeUnreadable = "unreadable"
)

// EstimateView is a quantity to work out, and how the candidate's text was read.
type EstimateView struct {
	ID        string             `json:"id"`
	Part      string             `json:"part"`
	Label     string             `json:"label"`
	Dimension quantity.Dimension `json:"dimension"`
	Echo      string             `json:"echo,omitempty"`
	Problem   string             `json:"problem,omitempty" doc:"Why the text could not be read"`
	Check     *EstimateCheck     `json:"check,omitempty" doc:"From the comparison on"`
}

// EstimateCheck is an estimate marked against the reference.
type EstimateCheck struct {
	Grade   string       `json:"grade" enum:"right,near,off,empty,unreadable"`
	Off     string       `json:"off,omitempty" doc:"How far off, in words"`
	Slip    string       `json:"slip,omitempty"`
	Value   float64      `json:"value" doc:"The reference, in base units"`
	Shown   string       `json:"shown"`
	Working catalog.Text `json:"working"`
	Decides catalog.Text `json:"decides"`
}

func (a *attempt) estimateViews() []EstimateView {
	views := make([]EstimateView, len(a.variant.Estimates))
	for i, e := range a.variant.Estimates {
		view := EstimateView{ID: e.ID, Part: session.EstimatePart(e.ID), Label: e.Label, Dimension: e.Dimension}
		check := EstimateCheck{
			Grade: gradeEmpty, Value: e.Value, Shown: quantity.Format(e.Value, e.Dimension), Working: e.Working, Decides: e.Decides,
		}
		if a.answers.written(view.Part) {
			if reading, err := quantity.Read(a.answers[view.Part].Text, e.Dimension); err != nil {
				view.Problem, check.Grade = err.Error(), gradeUnreadable
			} else {
				mark := quantity.Check(reading.Value, e.Value, e.Dimension, e.Slips)
				view.Echo, check.Grade, check.Slip = reading.Echo, string(mark.Grade), mark.Slip
				if mark.Grade != quantity.Right {
					check.Off = howFarOff(reading.Value, e.Value)
				}
			}
		}
		if a.State.V.ShowsReference() {
			view.Check = &check
		}
		views[i] = view
	}
	return views
}

func howFarOff(got, want float64) string {
	factor, direction := got/want, "high"
	if got < want {
		factor, direction = want/got, "low"
	}
	switch {
	case factor > 1e9:
		return "far too " + direction
	case factor >= 10:
		return fmt.Sprintf("%s times too %s", quantity.Format(float64(int(factor+0.5)), quantity.Count), direction)
	}
	return fmt.Sprintf("%s times too %s", strconv.FormatFloat(factor, 'g', 2, 64), direction)
}
