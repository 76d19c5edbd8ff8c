package readiness

import (
	"context"
	"slices"

	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/study"
)

const (
	trendAttempts  = 30
	recentAttempts = 10
	calendarWeeks  = 16
	loadDays       = 14
)

// Tracker returns the user's readiness, with the history behind it, in a fixed number of queries.
func (s *Service) Tracker(ctx context.Context, user account.User) (*Tracker, error) {
	ev, err := s.evaluate(ctx, user)
	if err != nil {
		return nil, err
	}
	t := &Tracker{Assessment: ev.Assessment, Today: ev.today, InterviewOn: user.InterviewOn, HeatMap: s.heatMap(ev.attempts)}
	t.Trend = []GradedAttempt{}
	for _, a := range ev.attempts[:min(len(ev.attempts), trendAttempts)] {
		t.Trend = append(t.Trend, s.graded(a))
	}
	t.Recent = slices.Clone(t.Trend[:min(len(t.Trend), recentAttempts)])
	slices.Reverse(t.Trend)

	if t.Standings, err = s.reviews.Standings(ctx, user); err != nil {
		return nil, err
	}
	if t.Calendar, err = s.calendar(ctx, user, t.Today); err != nil {
		return nil, err
	}
	if t.Load, err = s.comingLoad(ctx, user); err != nil {
		return nil, err
	}
	if t.Questions, err = s.questions(ctx, user); err != nil {
		return nil, err
	}
	s.addNextSteps(t, ev)
	return t, nil
}

func (s *Service) questions(ctx context.Context, user account.User) (QuestionTally, error) {
	questions, err := s.study.Questions(ctx, user)
	tally := QuestionTally{Total: len(questions)}
	for _, q := range questions {
		if q.Mark != "" {
			tally.Tried++
		}
		if q.Mark == study.Knew {
			tally.Known++
		}
	}
	return tally, err
}

func (s *Service) calendar(ctx context.Context, user account.User, today studyday.Date) ([]PracticeDay, error) {
	first := today
	for first.Format("Mon") != "Mon" {
		first = first.AddDays(-1)
	}
	first = first.AddDays(-7 * (calendarWeeks - 1))
	days := make([]PracticeDay, today.Sub(first)+1)
	for i := range days {
		days[i].Day = first.AddDays(i)
	}
	practiced, err := s.reviews.PracticeDays(ctx, user, first)
	for _, day := range practiced {
		// After a move to an earlier time zone, practice can be dated tomorrow.
		if i := day.Day.Sub(first); i < len(days) {
			days[i].Minutes = day.Minutes
		}
	}
	return days, err
}

func (s *Service) comingLoad(ctx context.Context, user account.User) ([]ComingDay, error) {
	load, err := s.reviews.Load(ctx, user, loadDays)
	days := make([]ComingDay, len(load))
	for i, day := range load {
		days[i] = ComingDay(day)
	}
	return days, err
}
