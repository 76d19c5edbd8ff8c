package practice

import (
	"strings"

	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/stress/sheet"
)

// SheetView is a design sheet as it was read.
type SheetView struct {
	YAML    string       `json:"yaml"`
	Blank   bool         `json:"blank" doc:"It has no topic, producer or consumer"`
	Problem string       `json:"problem,omitempty" doc:"Why it could not be read, by line"`
	Summary []sheet.Line `json:"summary,omitempty" doc:"The design in plain words"`

	design design.Design
}

func readSheet(brief design.Brief, text string) SheetView {
	view := SheetView{YAML: text, Blank: true}
	if strings.TrimSpace(text) == "" {
		return view
	}
	d, err := design.ParseDesign([]byte(text), brief)
	if err != nil {
		return SheetView{YAML: text, Problem: err.Error()}
	}
	view.design, view.Summary = d, sheet.Summarize(brief, d)
	view.Blank = len(d.Topics)+len(d.Producers)+len(d.Consumers) == 0
	return view
}

func sheetOf(brief design.Brief, d design.Design) SheetView {
	return SheetView{YAML: d.YAML(), Summary: sheet.Summarize(brief, d), design: d}
}

// lines is the sheet in words or, if it can't be read, as it was typed.
func (v SheetView) lines() string {
	if v.Problem != "" {
		return v.YAML
	}
	lines := make([]string, len(v.Summary))
	for i, line := range v.Summary {
		lines[i] = line.String()
	}
	return strings.Join(lines, "\n")
}

// handedInSheet parses the design sheet that was written against the clock, as opposed to its later copy.
func (a *attempt) handedInSheet() SheetView {
	if !a.State.V.Plan.HasStress() {
		return SheetView{Blank: true}
	}
	return readSheet(a.variant.Stress.Brief, a.answers[session.SheetPart].Text)
}

// sheetWords is the sheet's answer with its summary as the text, so that it can be quoted.
func (a *attempt) sheetWords() Answer {
	answer := a.answers[session.SheetPart]
	answer.Text = a.handedInSheet().lines()
	if answer.InTime != nil {
		answer.InTime = new(readSheet(a.variant.Stress.Brief, *answer.InTime).lines())
	}
	return answer
}
