package practice

import (
	"slices"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/rules/session"
)

// DiveView is the part of a deep dive that the candidate has reached.
type DiveView struct {
	ID     string     `json:"id"`
	Title  string     `json:"title"`
	Steps  []StepView `json:"steps"`
	Signal *ByLevel   `json:"signal,omitempty" doc:"Once its last step is revealed, if it has one"`
}

// StepView is a probe that the candidate has been shown.
type StepView struct {
	ID       string        `json:"id"`
	Number   int           `json:"number" doc:"Counting from 1 through all dives"`
	Part     string        `json:"part" doc:"Where the candidate's answer is saved"`
	Title    string        `json:"title"`
	Probe    catalog.Text  `json:"probe"`
	Hint     *catalog.Text `json:"hint,omitempty" doc:"If it was taken"`
	Answer   *catalog.Text `json:"answer,omitempty" doc:"Once revealed"`
	DontKnow bool          `json:"dont_know"`
}

// ByLevel is what an interviewer listens for at SDE-2, and what senior and staff add.
type ByLevel struct {
	SDE2   catalog.Text `json:"sde2"`
	Senior catalog.Text `json:"senior"`
	Staff  catalog.Text `json:"staff"`
}

func (a *attempt) diveViews() (dives []DiveView) {
	state := a.State.V
	number := 0
	for _, dive := range a.variant.Dives {
		view := DiveView{ID: dive.ID, Title: dive.Title}
		for _, step := range dive.Steps {
			number++
			id := stepID(dive, step)
			if _, put := a.answers[session.StepPart(id)]; !put || number > state.Revealed+1 {
				continue
			}
			stepView := StepView{
				ID: id, Number: number, Part: session.StepPart(id), Title: step.Title, Probe: step.Probe,
				DontKnow: slices.Contains(state.Unknown, id),
			}
			if slices.Contains(state.Hinted, id) {
				stepView.Hint = &step.Hint
			}
			if number <= state.Revealed {
				stepView.Answer = &step.Answer
			}
			view.Steps = append(view.Steps, stepView)
		}
		if len(view.Steps) == 0 {
			break
		}
		if number <= state.Revealed && dive.Signal != (catalog.ByLevel{}) {
			view.Signal = new(ByLevel(dive.Signal))
		}
		dives = append(dives, view)
	}
	return dives
}
