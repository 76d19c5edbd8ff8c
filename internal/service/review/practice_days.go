package review

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"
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
	err := sqlx.SelectContext(ctx, s.prepared, &days, `
		SELECT day, minutes FROM practice_days WHERE user_id = $1 AND day >= `+firstDay+` ORDER BY day`, u.ID, from)
	if err != nil {
		return nil, fmt.Errorf("load the days of practice: %w", err)
	}
	return days, nil
}

// countCases sets each day's minutes on cases from the review logs.
func (s *Service) countCases(ctx context.Context, tx *sqlx.Tx, user uuid.UUID, logs map[string][]schedule.Entry) error {
	var days pq.StringArray
	var minutes pq.Int64Array
	for caseID, log := range logs {
		length := removedCaseMinutes
		if c, ok := s.catalog.Case(caseID); ok {
			length = c.Minutes
		}
		for day, spent := range schedule.MinutesByDay(log, length) {
			days, minutes = append(days, day.String()), append(minutes, int64(spent))
		}
	}
	return setMinutes(ctx, tx, user, "case_minutes", studyday.Date{},
		`SELECT day, sum(spent) FROM unnest($3::date[], $4::integer[]) AS p (day, spent) GROUP BY day`, days, minutes)
}

// removedCaseMinutes stands in for the length of a case that has left the catalog, whose days still count.
const removedCaseMinutes = 45

// countDrills sets the minutes on drills from the grades that are not undone. So that a grade does
// not cost a read of the whole log, it starts at since, or at the oldest grade undone since then.
func countDrills(ctx context.Context, tx *sqlx.Tx, user uuid.UUID, since studyday.Date) error {
	if !since.IsZero() {
		err := tx.GetContext(ctx, &since, `
			SELECT least($2::date, min((SELECT day FROM drill_log WHERE user_id = $1 AND id = undo.undoes)))
			FROM drill_log undo WHERE user_id = $1 AND day >= $2 AND action = 'undo'`, user, since)
		if err != nil {
			return fmt.Errorf("find the undone grades: %w", err)
		}
	}
	// An undo can be dated two days before its grade, after a move between time zones.
	return setMinutes(ctx, tx, user, "drill_minutes", since, `
		SELECT day, count(DISTINCT ref) * $3 FROM drill_log
		WHERE user_id = $1 AND day >= `+firstDay+` AND action = 'grade' AND id NOT IN (
			SELECT undoes FROM drill_log WHERE user_id = $1 AND day >= `+firstDay+` - 2 AND action = 'undo')
		GROUP BY day`, schedule.DrillMinutes)
}

const firstDay = `coalesce($2::date, '-infinity')`

// setMinutes sets a column of practice_days, from since on, to what counted selects, and renumbers the streaks.
func setMinutes(ctx context.Context, tx *sqlx.Tx, user uuid.UUID, column string, since studyday.Date, counted string, args ...any) error {
	_, err := tx.ExecContext(ctx, fmt.Sprintf(`
		INSERT INTO practice_days (user_id, day, %[1]s)
		SELECT $1::uuid, day, coalesce(counted.spent, 0)
		FROM (%[2]s) AS counted (day, spent)
		FULL JOIN (SELECT day, %[1]s FROM practice_days WHERE user_id = $1 AND day >= `+firstDay+`) AS stored (day, spent) USING (day)
		WHERE coalesce(counted.spent, 0) <> coalesce(stored.spent, 0)
		ON CONFLICT (user_id, day) DO UPDATE SET %[1]s = excluded.%[1]s`, column, counted), append([]any{user, since}, args...)...)
	if err != nil {
		return fmt.Errorf("count the days of practice: %w", err)
	}
	// A day less its rank is the same for all the days of one run.
	_, err = tx.ExecContext(ctx, `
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
