package account

import (
	"cmp"
	"context"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/studyday"
)

// MaxDailyMinutes is the largest daily budget: the whole day.
const MaxDailyMinutes = 24 * 60

// Settings are what a user can change about their day.
type Settings struct {
	TimeZone     string // one of Zones
	ZoneKnown    bool   // false while TimeZone is only the default
	DayStartsAt  int    // the hour at which a study day begins
	DailyMinutes int
	InterviewOn  studyday.Date // none if not set; one that has passed is kept, and has no effect
	TargetLevel  string        // sde2, senior or staff
}

// DayRule returns the rule that maps a time to this user's study day.
func (s Settings) DayRule() studyday.Rule {
	return studyday.Rule{Zone: location(s.TimeZone), StartHour: s.DayStartsAt}
}

// UpdateSettings saves all the settings, or none if one is impossible.
// A zone that is changed counts as known, whatever ZoneKnown says. An empty level keeps its value.
func (s *Service) UpdateSettings(ctx context.Context, u User, settings Settings) (User, error) {
	zone, err := findZone(settings.TimeZone)
	if err != nil {
		return User{}, err
	}
	if settings.DayStartsAt < 0 || settings.DayStartsAt > 23 {
		return User{}, problem.New(problem.Invalid,
			"A day cannot start at hour %d. Choose an hour from 0 to 23.", settings.DayStartsAt)
	}
	if settings.DailyMinutes < 1 || settings.DailyMinutes > MaxDailyMinutes {
		return User{}, problem.New(problem.Invalid,
			"A daily budget cannot be %d minutes. Choose from 1 to %d.", settings.DailyMinutes, MaxDailyMinutes)
	}
	level, err := findLevel(cmp.Or(settings.TargetLevel, u.TargetLevel, defaultLevel))
	if err != nil {
		return User{}, err
	}
	settings.TimeZone = zone
	today := settings.DayRule().Day(s.clock.Now())
	if settings.InterviewOn != u.InterviewOn {
		if err := checkInterview(settings.InterviewOn, today); err != nil {
			return User{}, err
		}
	}
	return s.queryUser(ctx, `
		UPDATE users SET time_zone = $2, zone_known = zone_known OR $5 OR time_zone <> $2, day_starts_at = $3, daily_minutes = $4,
			target_level = $6, interview_on = $7,
			interview_set_on = CASE WHEN interview_on = $7 THEN interview_set_on WHEN $7 IS NOT NULL THEN $8 END
		WHERE id = $1 RETURNING `+userColumns,
		u.ID, zone, settings.DayStartsAt, settings.DailyMinutes, settings.ZoneKnown, level, settings.InterviewOn, today)
}

// AdoptZone takes the browser's time zone, unless one is known already.
func (s *Service) AdoptZone(ctx context.Context, u User, zone string) (User, error) {
	if u.ZoneKnown {
		return u, nil
	}
	zone, err := findZone(zone)
	if err != nil {
		return User{}, err
	}
	// Another tab may have given a zone since u was read.
	return s.queryUser(ctx, `
		UPDATE users SET time_zone = CASE WHEN zone_known THEN time_zone ELSE $2 END, zone_known = true
		WHERE id = $1 RETURNING `+userColumns, u.ID, zone)
}
