package review

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"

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

// row is a case or a drill that has a due date or is done.
type row struct {
	drill     bool
	ref       string
	due, last studyday.Date // last is given for drills
	snoozed   studyday.Date // of a drill that was snoozed or missed today, which an interview must not pull straight back
	stability float64
	done      bool
}

// The two sources of rows. Each takes a user and a day.
const (
	todaysRows = `
		SELECT i.kind = 'drill', i.ref, i.due, r.last_on, coalesce(r.stability, 0), i.done, NULL::date
		FROM queue_items i LEFT JOIN drills r ON r.user_id = $1 AND r.ref = i.ref
		WHERE i.user_id = $1 AND i.day = $2`
	allRows = `
		SELECT true, ref, due, last_on, coalesce(stability, 0), (last_on >= $2) IS TRUE, snoozed.until
		FROM drills LEFT JOIN (
			SELECT ref, (array_agg(CASE action WHEN 'miss' THEN day + 1 ELSE until END ORDER BY position DESC))[1] AS until FROM drill_log
			WHERE user_id = $1 AND day = $2 AND action IN ('miss', 'snooze', 'undo') GROUP BY ref
		) AS snoozed USING (ref) WHERE user_id = $1
		UNION ALL
		SELECT false, case_id, due, NULL, 0, practiced_on >= $2, NULL FROM case_schedules WHERE user_id = $1 AND practiced_on IS NOT NULL`
)

// dueDates returns as much of the outlook as standings need.
func (s *Service) dueDates(ctx context.Context, q sqlx.QueryerContext, u account.User, today studyday.Date) (outlook, error) {
	if u.HasInterview(today) {
		return s.look(ctx, q, u, today, allRows)
	}
	stored, err := loadStates(ctx, q, u.ID)
	return outlook{today: today, states: stored}, err
}

// look makes the plan, in three queries.
func (s *Service) look(ctx context.Context, q sqlx.QueryerContext, u account.User, today studyday.Date, source string) (outlook, error) {
	o := outlook{today: today, pulled: map[string]studyday.Date{}}
	in := schedule.PlanInput{Today: today, Budget: u.DailyMinutes, InterviewOn: u.InterviewOn, InterviewSetOn: u.InterviewSetOn}
	err := q.QueryRowxContext(ctx, `
		SELECT EXISTS (SELECT FROM queue_days WHERE user_id = $1 AND day = $2),
			coalesce((SELECT streak FROM practice_days WHERE user_id = $1 AND day >= $2::date - 1 ORDER BY day DESC LIMIT 1), 0),
			coalesce((SELECT case_minutes FROM practice_days WHERE user_id = $1 AND day < $2 ORDER BY day DESC LIMIT 1), 0),
			(SELECT CASE WHEN sum(drill_minutes) = 0 THEN count(*) ELSE 0 END
				FROM (SELECT drill_minutes FROM practice_days WHERE user_id = $1 AND day < $2 ORDER BY day DESC LIMIT $3) AS lately)`,
		u.ID, today, schedule.MaxDaysWithoutDrills).Scan(&o.filled, &o.streak, &in.LastCaseMinutes, &in.DaysWithoutDrills)
	if err != nil {
		return o, fmt.Errorf("load the day: %w", err)
	}
	if o.states, err = loadStates(ctx, q, u.ID); err != nil {
		return o, err
	}
	cases, drills, err := loadRows(ctx, q, source, u.ID, today)
	if err != nil {
		return o, err
	}
	in.Work = make([]schedule.Work, 0, len(s.catalog.All())+len(drills))
	in.Work = s.addDrillWork(s.addCaseWork(in.Work, o, cases), o, drills)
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

func loadRows(ctx context.Context, q sqlx.QueryerContext, source string, user uuid.UUID, day studyday.Date) (cases map[string]row, drills []row, err error) {
	rows, err := q.QueryContext(ctx, source, user, day)
	if err != nil {
		return nil, nil, fmt.Errorf("load the queue: %w", err)
	}
	defer rows.Close()
	cases = map[string]row{}
	for rows.Next() {
		var r row
		if err := rows.Scan(&r.drill, &r.ref, &r.due, &r.last, &r.stability, &r.done, &r.snoozed); err != nil {
			return nil, nil, fmt.Errorf("read the queue: %w", err)
		}
		if r.drill {
			drills = append(drills, r)
		} else {
			cases[r.ref] = r
		}
	}
	slices.SortFunc(drills, func(a, b row) int { return strings.Compare(a.ref, b.ref) })
	return cases, drills, rows.Err()
}

// addCaseWork walks the catalog, so ties keep its order, and cases that have left it are not shown.
func (s *Service) addCaseWork(work []schedule.Work, o outlook, rows map[string]row) []schedule.Work {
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
		if r.done {
			w.Done, w.Due, w.Minutes = true, r.due, state.PracticeMinutes(c.Minutes)
			if state.StartedBefore {
				w.Kind = schedule.ReviewWork
			}
			work = append(work, w)
		}
		if !r.due.IsZero() {
			work = append(work, schedule.Work{
				Kind: schedule.ReviewWork, Ref: c.ID, Minutes: schedule.ReviewMinutes(c.Minutes, schedule.ReviewCount(state.Sessions)),
				Risk: schedule.Risk(state.Status, o.today.Sub(state.PracticedOn)-state.Status.Days()),
				Due:  r.due, Last: state.PracticedOn, SnoozedUntil: state.SnoozedUntil, IsPrompt: c.IsPrompt,
			})
		}
	}
	return work
}

// addDrillWork leaves out the drills of a case that is paused or has left the catalog.
func (s *Service) addDrillWork(work []schedule.Work, o outlook, rows []row) []schedule.Work {
	for _, r := range rows {
		// A miss that was never drilled is not known at all.
		w := schedule.Work{Kind: schedule.DrillWork, Ref: r.ref, Minutes: schedule.DrillMinutes, Risk: 1, Due: r.due, Last: r.last, SnoozedUntil: r.snoozed, Stability: r.stability}
		if r.stability > 0 {
			w.Risk = 1 - fsrs.Recall(r.stability, max(o.today.Sub(r.last), 0))
		}
		if r.done {
			done := w
			done.Done = true
			work = append(work, done)
			if !o.today.Before(r.due) {
				continue
			}
		}
		if id, ok := drillCase(r.ref); ok {
			if _, known := s.catalog.Case(id); !known || o.states[id].Paused {
				continue
			}
		}
		work = append(work, w)
	}
	return work
}
