package review

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// PracticeDay is a day on which something was done, and the minutes that the plan allows for it.
type PracticeDay struct {
	Day     studyday.Date
	Minutes int
}

// PracticeDays returns the days of practice since from, or all if that is zero, oldest first.
func (s *Service) PracticeDays(ctx context.Context, u account.User, from studyday.Date) ([]PracticeDay, error) {
	var days []PracticeDay
	err := s.db.Select(ctx, &days, `
		SELECT day, minutes FROM practice_days WHERE user_id = $1 AND day >= coalesce($2::date, '-infinity') ORDER BY day`, u.ID, from)
	if err != nil {
		return nil, fmt.Errorf("load the days of practice: %w", err)
	}
	return days, nil
}

// removedCaseMinutes is the length assumed for a case that was removed from the catalog. Days spent on it still count.
const removedCaseMinutes = 45

// storeCaseMinutes sets each day's minutes on cases from the review logs.
func (s *Service) storeCaseMinutes(ctx context.Context, user uuid.UUID, logs map[string][]schedule.Entry) error {
	var days []PracticeDay
	for caseID, log := range logs {
		length := removedCaseMinutes
		if c, ok := s.catalog.Case(caseID); ok {
			length = c.Minutes
		}
		for day, minutes := range schedule.MinutesByDay(log, length) {
			days = append(days, PracticeDay{day, minutes})
		}
	}
	return s.setMinutes(ctx, user, "case_minutes", studyday.Date{}, days)
}

// SetDrillMinutes replaces the user's minutes on drills from since on, or on all days if that is zero. Call it inside WithQueueLocked.
func (s *Service) SetDrillMinutes(ctx context.Context, user uuid.UUID, since studyday.Date, days []PracticeDay) error {
	return s.setMinutes(ctx, user, "drill_minutes", since, days)
}

// setMinutes sets a column of practice_days to each day's sum, and renumbers the streaks.
func (s *Service) setMinutes(ctx context.Context, user uuid.UUID, column string, since studyday.Date, spent []PracticeDay) error {
	var days pq.StringArray
	var minutes pq.Int64Array
	for _, d := range spent {
		days, minutes = append(days, d.Day.String()), append(minutes, int64(d.Minutes))
	}
	err := s.db.Exec(ctx, fmt.Sprintf(`
		INSERT INTO practice_days (user_id, day, %[1]s)
		SELECT $1::uuid, day, coalesce(counted.spent, 0)
		FROM (SELECT day, sum(spent) FROM unnest($2::date[], $3::integer[]) AS p (day, spent) GROUP BY day) AS counted (day, spent)
		FULL JOIN (SELECT day, %[1]s FROM practice_days WHERE user_id = $1 AND day >= coalesce($4::date, '-infinity')) AS stored (day, spent) USING (day)
		WHERE coalesce(counted.spent, 0) <> coalesce(stored.spent, 0)
		ON CONFLICT (user_id, day) DO UPDATE SET %[1]s = excluded.%[1]s`, column), user, days, minutes, since)
	if err != nil {
		return fmt.Errorf("count the days of practice: %w", err)
	}
	// Consecutive days share the same value of (day - row number), which identifies their streak.
	err = s.db.Exec(ctx, `
		WITH emptied AS (DELETE FROM practice_days WHERE user_id = $1 AND minutes = 0),
		runs AS (
			SELECT day, streak, day - (row_number() OVER (ORDER BY day))::integer AS run
			FROM practice_days WHERE user_id = $1 AND minutes > 0
		), numbered AS (SELECT day, streak, row_number() OVER (PARTITION BY run ORDER BY day) AS counted FROM runs)
		UPDATE practice_days p SET streak = n.counted FROM numbered n
		WHERE p.user_id = $1 AND p.day = n.day AND n.streak <> n.counted`, user)
	if err != nil {
		return fmt.Errorf("count the streaks: %w", err)
	}
	return nil
}
