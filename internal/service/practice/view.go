package practice

import (
	"context"
	"math"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/stress/sheet"
)

// View is a session as its candidate may see it now. Pages and the API show nothing else of a case,
// and its JSON is the API's, so fields can be added but never renamed.
type View struct {
	Summary
	ClockView
	IsPrompt bool `json:"is_prompt" doc:"A practice prompt: the hand-in leads straight to the comparison"`
	OnPaper  bool `json:"on_paper"`
	Unseen   bool `json:"unseen" doc:"The case was not read, attempted or given a status before"`

	Prompt    catalog.Text      `json:"prompt"`
	Twist     *TwistView        `json:"twist,omitempty"`
	Asked     bool              `json:"asked"`
	Facts     []Question        `json:"facts,omitempty" doc:"The fact sheet, once asked for or handed in"`
	Estimates []EstimateView    `json:"estimates"`
	Answers   map[string]Answer `json:"answers" doc:"By part. A part appears when it opens"`
	Sheet     *SheetView        `json:"sheet,omitempty" doc:"The answer sheet as it was read, if the case has a stress test"`
	Form      sheet.Form        `json:"sheet_form,omitzero" doc:"What a sheet can name and choose, while one can be written"`
	Kept      []KeptText        `json:"kept"`
	Images    []Image           `json:"images"`
	Friend    *FriendLink       `json:"friend,omitempty" doc:"While the session has a live link"`

	StepCount int         `json:"step_count"`
	Revealed  int         `json:"steps_revealed"`
	ProbeHeld bool        `json:"probe_held" doc:"The next probe waits for a friend to send it, or for POST /sessions/{id}/probes/{number}"`
	Dives     []DiveView  `json:"dives,omitempty" doc:"Up to the probe that is waiting"`
	Stress    *StressView `json:"stress,omitempty" doc:"From the stress test on"`
	Reference *Reference  `json:"reference,omitempty" doc:"From the comparison on"`
	Points    []PointView `json:"rubric,omitempty" doc:"From grading on"`
	Debrief   *Debrief    `json:"debrief,omitempty"`

	DiveCount int     `json:"-"`
	Words     []Words `json:"-"` // what the candidate wrote, to quote as evidence
}

// ClockView is the clock at the moment of the view.
type ClockView struct {
	LimitSeconds     int        `json:"limit_seconds" doc:"0 without a clock"`
	RemainingSeconds *int       `json:"remaining_seconds" doc:"Never below 0; null without a clock"`
	ElapsedSeconds   int        `json:"elapsed_seconds"`
	OvertimeSeconds  int        `json:"overtime_seconds"`
	Paused           bool       `json:"paused"`
	Pauses           int        `json:"pauses"`
	PausedSeconds    int        `json:"paused_seconds"`
	Part             string     `json:"part" doc:"The part that time is counted against"`
	Parts            []PartView `json:"parts"`
}

// PartView is one part of the timed design.
type PartView struct {
	ID           string `json:"id"`
	Title        string `json:"title"`
	Minutes      int    `json:"suggested_minutes"`
	SpentSeconds int    `json:"spent_seconds"`
}

// TwistView is the changed constraint, as the interviewer states it.
type TwistView struct {
	ID        string       `json:"id"`
	Title     string       `json:"title"`
	Statement catalog.Text `json:"statement"`
}

// Question is a question with its answer.
type Question struct {
	ID       string       `json:"id"`
	Question catalog.Text `json:"question"`
	Answer   catalog.Text `json:"answer"`
}

// View returns a session.
func (s *Service) View(ctx context.Context, user account.User, id uuid.UUID) (*View, error) {
	r, err := s.loadRecord(ctx, user.ID, id, "")
	if err != nil {
		return nil, err
	}
	if err := s.checkReadable(ctx, r); err != nil {
		return nil, err
	}
	a, err := s.attemptOf(ctx, r)
	if err != nil {
		return nil, err
	}
	runs, err := s.loadRuns(ctx, r)
	if err != nil {
		return nil, err
	}
	view := a.view(s.clock.Now(), runs)
	if view.Kept, err = s.keptTexts(ctx, r); err != nil {
		return nil, err
	}
	if view.Images, err = s.images(ctx, r); err != nil {
		return nil, err
	}
	if view.Friend, err = s.friendLink(ctx, r); err != nil {
		return nil, err
	}
	if r.Result.V != nil {
		view.Debrief, err = s.debrief(ctx, user, a, view)
	}
	return view, err
}

func (a *attempt) view(now time.Time, runs []run) *View {
	state, v := a.State.V, a.variant
	view := &View{
		Summary: a.summary(), ClockView: a.clockView(now), IsPrompt: v.IsPrompt, OnPaper: state.OnPaper, Unseen: a.Unseen,
		Prompt: v.Prompt, Asked: state.Asked, Estimates: a.estimateViews(), Answers: a.answers,
		StepCount: len(state.Plan.Steps), Revealed: state.Revealed, ProbeHeld: state.Held, Dives: a.diveViews(), DiveCount: len(v.Dives),
	}
	if v.Twist != nil {
		view.Twist = &TwistView{v.Twist.ID, v.Twist.Title, v.Twist.Statement}
	}
	// The probes use this attempt's numbers, so a candidate who never asked is told them at the hand-in.
	if state.Asked || state.Held || len(view.Dives) > 0 {
		view.Facts = questions(v.Questions)
	}
	if state.Plan.HasStress() {
		view.Sheet = new(a.handedInSheet())
		if state.Phase == session.Design || state.Phase == session.Stress {
			view.Form = sheet.Describe(v.Stress.Brief)
		}
	}
	if state.ShowsBrief() {
		view.Stress = a.stressView(runs)
	}
	if state.ShowsReference() {
		view.Reference = a.reference()
	}
	view.Words = a.words()
	if state.ShowsRubric() {
		view.Points = a.pointViews(view)
	}
	return view
}

func (a *attempt) clockView(now time.Time) ClockView {
	c := a.State.V.Clock
	view := ClockView{
		LimitSeconds: c.LimitSeconds, ElapsedSeconds: int(c.Elapsed(now).Seconds()), OvertimeSeconds: int(c.Overtime(now).Seconds()),
		Paused: c.Paused(), Pauses: len(c.Pauses), PausedSeconds: int(c.PausedFor(now).Seconds()), Part: c.Part,
	}
	scale := 1.0
	if c.LimitSeconds > 0 {
		view.RemainingSeconds = new(max(0, c.LimitSeconds-view.ElapsedSeconds))
		scale = c.Limit().Minutes() / float64(a.variant.Minutes)
	}
	// Rounding the running total makes the parts of a shortened clock add up to it.
	before := 0
	for _, part := range a.variant.Parts {
		minutes := math.Round(float64(before+part.Minutes)*scale) - math.Round(float64(before)*scale)
		before += part.Minutes
		view.Parts = append(view.Parts, PartView{part.ID, part.Title, int(minutes), int(c.Spent(part.ID, now).Seconds())})
	}
	return view
}

func questions(from []catalog.Question) []Question {
	list := make([]Question, len(from))
	for i, question := range from {
		list[i] = Question(question)
	}
	return list
}
