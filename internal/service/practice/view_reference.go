package practice

import (
	"html/template"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/draw/figure"
	"caseload.example/caseload.git/internal/rules/session"
)

// Reference is the worked design that the candidate compares with.
type Reference struct {
	WhatChanges   *catalog.Text `json:"what_changes,omitempty" doc:"What the twist does to the usual answer"`
	Outline       *Outline      `json:"outline,omitempty" doc:"A practice prompt's answer. It has none of the other parts"`
	Functional    catalog.Text  `json:"functional"`
	NonFunctional catalog.Text  `json:"non_functional"`
	OutOfScope    catalog.Text  `json:"out_of_scope"`
	Topics        catalog.Text  `json:"topics"`
	Sheet         *SheetView    `json:"sheet,omitempty"`
	Flawed        []Flawed      `json:"flawed,omitempty" doc:"Tempting designs that fail"`
	Figure        FigureView    `json:"figure"`
	Architecture  *catalog.Text `json:"architecture,omitempty" doc:"Once every arrow is shown"`
	Failures      []Failure     `json:"failures"`
	StrongAnswer  ByLevel       `json:"strong_answer"`
	FollowUps     []Question    `json:"follow_ups"`
}

// Outline is a good answer to a practice prompt.
type Outline struct {
	Answer      catalog.Text `json:"answer"`
	CarriesOver catalog.Text `json:"carries_over"`
	Differs     catalog.Text `json:"differs"`
}

// FigureView is the figure, as far as it is shown.
type FigureView struct {
	SVG        template.HTML `json:"svg"`
	ArrowCount int           `json:"arrow_count"`
	Arrows     []ArrowView   `json:"arrows"`
	Next       *ArrowView    `json:"next,omitempty" doc:"The question before the next arrow"`
}

// ArrowView is an arrow. Until it is shown, it has only its question.
type ArrowView struct {
	Number  int           `json:"number"`
	Part    string        `json:"part" doc:"Where the prediction is saved"`
	Ask     catalog.Text  `json:"ask"`
	From    string        `json:"from,omitempty"`
	To      string        `json:"to,omitempty"`
	Label   string        `json:"label,omitempty"`
	Caption *catalog.Text `json:"caption,omitempty"`
}

// Failure is one thing that breaks in the reference design.
type Failure struct {
	ID        string       `json:"id"`
	Title     string       `json:"title"`
	UsersSee  catalog.Text `json:"users_see"`
	NoticedBy catalog.Text `json:"noticed_by"`
	Recovery  catalog.Text `json:"recovery"`
}

func (a *attempt) reference() *Reference {
	v := a.variant
	reference := &Reference{
		Functional: v.Functional, NonFunctional: v.NonFunctional, OutOfScope: v.OutOfScope, Topics: v.Topics,
		Figure: a.figureView(), StrongAnswer: ByLevel(v.StrongAnswer), FollowUps: questions(v.FollowUps), Failures: []Failure{},
		Outline: (*Outline)(v.Outline),
	}
	if v.Twist != nil {
		reference.WhatChanges = &v.Twist.WhatChanges
	}
	if v.Stress != nil {
		reference.Sheet = new(sheetOf(v.Stress.Brief, v.Stress.Reference))
		for _, f := range v.Stress.Flawed {
			reference.Flawed = append(reference.Flawed, Flawed{f.ID, f.Title, f.Why})
		}
	}
	if reference.Figure.Next == nil {
		reference.Architecture = &v.Architecture
	}
	for _, failure := range v.Failures {
		reference.Failures = append(reference.Failures, Failure(failure))
	}
	return reference
}

func (a *attempt) figureView() FigureView {
	v, shown := a.variant, a.State.V.Arrows
	view := FigureView{ArrowCount: len(v.Arrows), Arrows: []ArrowView{}}
	view.SVG = v.Figure.SVG(figure.Options{
		Title: "Reference architecture", Shown: shown, Numbered: true, Highlight: shown < len(v.Arrows),
	})
	labels := map[string]string{}
	for _, box := range v.Figure.Boxes {
		labels[box.ID] = box.Label
	}
	for i, note := range v.Arrows {
		arrow := ArrowView{Number: i + 1, Part: session.ArrowPart(i + 1), Ask: note.Ask}
		if i == shown {
			view.Next = &arrow
			break
		}
		drawn := v.Figure.Arrows[i]
		arrow.From, arrow.To, arrow.Label, arrow.Caption = labels[drawn.From], labels[drawn.To], drawn.Label, &note.Caption
		view.Arrows = append(view.Arrows, arrow)
	}
	return view
}
