package review

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/rules/fsrs"
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// outlook is a user's schedules and the plan made from them.
type outlook struct {
	today  studyday.Date
	states states
	filled bool // the queue's rows are today's
	streak int
	done   []schedule.Work
	plan   schedule.Plan
	pulled map[string]studyday.Date // by ref, the due dates that the interview has moved
}

// dueCase is a case that has a due date or was practiced today.
type dueCase struct {
	Ref  string
	Due  studyday.Date
	Done bool
}

// horizon is how far a plan looks.
type horizon bool

const (
	todayOnly horizon = false
	allDays   horizon = true
)

// dueDates returns as much of the outlook as standings need.
func (s *Service) dueDates(ctx context.Context, u account.User, today studyday.Date) (outlook, error) {
	if u.HasInterview(today) {
		return s.look(ctx, u, today, allDays)
	}
	stored, err := s.loadStates(ctx, u.ID)
	return outlook{today: today, states: stored}, err
}

// look makes the plan.
func (s *Service) look(ctx context.Context, u account.User, today studyday.Date, reach horizon) (outlook, error) {
	o := outlook{today: today, pulled: map[string]studyday.Date{}}
	in := schedule.PlanInput{Today: today, Budget: u.DailyMinutes, InterviewOn: u.InterviewOn, InterviewSetOn: u.InterviewSetOn}
	err := s.db.Row(ctx, `
		SELECT EXISTS (SELECT FROM queue_days WHERE user_id = $1 AND day = $2),
			coalesce((SELECT streak FROM practice_days WHERE user_id = $1 AND day >= $2::date - 1 ORDER BY day DESC LIMIT 1), 0),
			coalesce((SELECT case_minutes FROM practice_days WHERE user_id = $1 AND day < $2 ORDER BY day DESC LIMIT 1), 0),
			(SELECT CASE WHEN sum(drill_minutes) = 0 THEN count(*) ELSE 0 END
				FROM (SELECT drill_minutes FROM practice_days WHERE user_id = $1 AND day < $2 ORDER BY day DESC LIMIT $3) AS lately)`,
		u.ID, today, schedule.MaxDaysWithoutDrills).Scan(&o.filled, &o.streak, &in.LastCaseMinutes, &in.DaysWithoutDrills)
	if err != nil {
		return o, fmt.Errorf("load the day: %w", err)
	}
	if o.states, err = s.loadStates(ctx, u.ID); err != nil {
		return o, err
	}
	cases, err := s.dueCases(ctx, u.ID, o, reach)
	if err != nil {
		return o, err
	}
	drills, err := s.drills(ctx, u.ID, today)
	if err != nil {
		return o, err
	}
	in.Work = append(s.caseWork(o, cases), s.drillWork(o, drills)...)
	for _, w := range in.Work {
		if w.Done {
			o.done = append(o.done, w)
		}
	}
	o.plan = schedule.MakePlan(in)
	if o.plan.Interview != nil {
		for _, w := range o.scheduled() {
			if w.PulledIn {
				o.pulled[w.Ref] = w.Due
			}
		}
	}
	return o, nil
}

// scheduled returns the reviews and drills, at their effective dates.
func (o outlook) scheduled() []schedule.Work {
	return slices.DeleteFunc(slices.Concat(o.plan.Today, o.plan.Later), func(w schedule.Work) bool { return w.Due.IsZero() })
}

// dueCases reads today's cases from the queue, or takes them all from the schedules.
func (s *Service) dueCases(ctx context.Context, user uuid.UUID, o outlook, reach horizon) (map[string]dueCase, error) {
	cases := map[string]dueCase{}
	if reach == allDays {
		for id, state := range o.states {
			cases[id] = dueCase{id, state.Due, !state.PracticedOn.Before(o.today)}
		}
		return cases, nil
	}
	var queued []dueCase
	err := s.db.Select(ctx, &queued, `SELECT ref, due, done FROM queue_items WHERE user_id = $1 AND day = $2 AND kind = 'design'`, user, o.today)
	if err != nil {
		return nil, fmt.Errorf("load the queue: %w", err)
	}
	for _, c := range queued {
		cases[c.Ref] = c
	}
	return cases, nil
}

// caseWork walks the catalog, so ties keep its order, and cases that have left it are not shown.
func (s *Service) caseWork(o outlook, rows map[string]dueCase) (work []schedule.Work) {
	for _, c := range s.catalog.All() {
		state, r := o.states.of(c.ID), rows[c.ID]
		w := schedule.Work{Kind: schedule.NewCaseWork, Ref: c.ID, Minutes: c.Minutes}
		if c.IsPrompt {
			w.Kind = schedule.NewPromptWork
		}
		if state.Status == schedule.NotStarted {
			if !state.Paused && (!c.IsPrompt || s.startedRelative(o.states, c.Info) != "") {
				work = append(work, w)
			}
			continue
		}
		// Done work keeps the kind and minutes that it had this morning, so the day's total stays as it was.
		if r.Done {
			w.Done, w.Due, w.Minutes = true, r.Due, state.PracticeMinutes(c.Minutes)
			if state.StartedBefore {
				w.Kind = schedule.ReviewWork
			}
			work = append(work, w)
		}
		if !r.Due.IsZero() {
			work = append(work, schedule.Work{
				Kind: schedule.ReviewWork, Ref: c.ID, Minutes: schedule.ReviewMinutes(c.Minutes, schedule.ReviewCount(state.Sessions)),
				Risk: schedule.Risk(state.Status, o.today.Sub(state.PracticedOn)-state.Status.Days()),
				Due:  r.Due, Last: state.PracticedOn, SnoozedUntil: state.SnoozedUntil, IsPrompt: c.IsPrompt,
			})
		}
	}
	return work
}

// drillWork leaves out the drills of a case that is paused or has left the catalog.
func (s *Service) drillWork(o outlook, rows []ScheduledDrill) (work []schedule.Work) {
	for _, r := range rows {
		// A drill that was never graded has the highest risk.
		w := schedule.Work{Kind: schedule.DrillWork, Ref: r.Ref, Minutes: schedule.DrillMinutes, Risk: 1, Due: r.Due, Last: r.LastOn, SnoozedUntil: r.SnoozedUntil, Stability: r.Stability}
		if r.Stability > 0 {
			w.Risk = 1 - fsrs.Recall(r.Stability, max(o.today.Sub(r.LastOn), 0))
		}
		if !r.LastOn.Before(o.today) {
			done := w
			done.Done = true
			work = append(work, done)
			if !o.today.Before(r.Due) {
				continue
			}
		}
		if id, ok := drillCase(r.Ref); ok {
			if _, known := s.catalog.Case(id); !known || o.states[id].Paused {
				continue
			}
		}
		work = append(work, w)
	}
	return work
}
