package practice

import (
	"cmp"
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/text/quantity"
)

// PointView is a rubric point with the candidate's mark.
type PointView struct {
	ID           string          `json:"id"`
	Text         catalog.Text    `json:"text"`
	Dimension    string          `json:"dimension"`
	Level        string          `json:"level"`
	Weight       int             `json:"weight"`
	Trap         bool            `json:"trap"`
	TaughtIn     string          `json:"taught_in"`
	Lesson       string          `json:"lesson,omitempty" doc:"The id of the lesson that teaches it"`
	NotePart     string          `json:"note_part" doc:"Where the private note is saved"`
	Mark         rubric.Mark     `json:"mark,omitempty"`
	Evidence     string          `json:"evidence,omitempty"`
	Verdicts     []LinkedVerdict `json:"verdicts,omitempty" doc:"The stress verdicts on record that bear on it"`
	Disagreement string          `json:"disagreement,omitempty" doc:"Set when the mark is at odds with a check"`

	DimensionTitle string `json:"-"`
	LevelTitle     string `json:"-"`
	LookIn         string `json:"-"` // the first part of the design in which to look for evidence
	// Unearned says why a mark cannot be given without a quote. It is "" for a mark that can.
	Unearned map[rubric.Mark]string `json:"-"`
}

// pointViews lists the points dimension by dimension.
func (a *attempt) pointViews(view *View) (points []PointView) {
	scale := a.variant.Scale
	for _, dimension := range scale.Dimensions {
		for _, p := range a.variant.Points {
			if p.Dimension != dimension.ID {
				continue
			}
			marking, linked := a.State.V.Marks[p.ID], linkedVerdicts(p, view.Stress.Recorded())
			points = append(points, PointView{
				ID: p.ID, Text: p.Text, Dimension: p.Dimension, Level: p.Level, Weight: p.Weight, Trap: p.Trap, TaughtIn: p.TaughtIn,
				Lesson: p.Lesson, NotePart: session.NotePart(p.ID), Mark: marking.Mark, Evidence: marking.Evidence, Verdicts: linked,
				Disagreement:   cmp.Or(a.estimateDisagreement(p, marking.Mark, view.Estimates), verdictDisagreement(marking.Mark, linked)),
				DimensionTitle: dimension.Title, LevelTitle: scale.LevelTitle(p.Level), LookIn: dimension.Parts[0],
				Unearned: map[rubric.Mark]string{
					rubric.Unprompted: a.whyUnearned(p, false, view.Words), rubric.WhenAsked: a.whyUnearned(p, true, view.Words),
				},
			})
		}
	}
	return points
}

func (a *attempt) estimateDisagreement(p catalog.Point, mark rubric.Mark, estimates []EstimateView) string {
	right := 0
	for _, e := range estimates {
		if !slices.Contains(p.Estimates, e.ID) {
			continue
		}
		found := ""
		switch e.Check.Grade {
		case string(quantity.Right):
			right++
		case string(quantity.Off):
			found = "was " + e.Check.Off
		case gradeUnreadable:
			found = "could not be read"
		case gradeEmpty:
			if !a.State.V.OnPaper {
				found = "was left empty"
			}
		}
		if found != "" && mark == rubric.Unprompted {
			return fmt.Sprintf("You marked this unprompted, but your estimate “%s” %s.", e.Label, found)
		}
	}
	if mark == rubric.Missed && right > 0 && right == len(p.Estimates) {
		return "You marked this missed, but your estimates for it were right. Missed stands if you drew no decision from them."
	}
	return ""
}

func (a *attempt) score() *rubric.Result {
	marks := make(map[string]rubric.Mark, len(a.variant.Points))
	for id, marking := range a.State.V.Marks {
		marks[id] = marking.Mark
	}
	return a.scoreOf(marks)
}

func (a *attempt) scoreOf(marks map[string]rubric.Mark) *rubric.Result {
	points := make([]rubric.Point, len(a.variant.Points))
	for i, p := range a.variant.Points {
		points[i] = p.Point
	}
	return new(rubric.Score(a.variant.Scale, points, marks))
}
