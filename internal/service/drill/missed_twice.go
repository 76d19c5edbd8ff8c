package drill

import (
	"context"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/service/account"
)

// missesCountFor is how many days a miss counts towards suggesting its lesson.
const missesCountFor = 45

// Advice is a lesson to read, because a point that it teaches keeps being missed.
type Advice struct {
	Lesson *catalog.Lesson
	Case   string // its title
}

// MissedTwice returns the lessons behind the rubric points that two attempts missed, latest first.
func (s *Service) MissedTwice(ctx context.Context, u account.User) (advice []Advice, err error) {
	var misses []struct{ Ref, Twist string }
	err = s.db.Select(ctx, &misses, `
		SELECT ref, coalesce((SELECT twist FROM drills WHERE user_id = $1 AND ref = log.ref), '') AS twist
		FROM drill_log log WHERE user_id = $1 AND day > $2 AND action = 'miss' AND ref LIKE 'point:%'
			AND id NOT IN (SELECT undoes FROM drill_log WHERE user_id = $1 AND day > $2 AND action = 'undo')
		GROUP BY ref HAVING count(DISTINCT source) > 1 ORDER BY max(position) DESC, ref LIMIT 10`,
		u.ID, u.Rule.Day(s.clock.Now()).AddDays(-missesCountFor))
	for _, miss := range misses {
		if point, ok := s.lookUp(parseRef(miss.Ref), miss.Twist); ok && point.lesson != nil {
			advice = append(advice, Advice{point.lesson, point.From})
		}
	}
	return advice, err
}
