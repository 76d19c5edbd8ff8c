package drill

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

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

// MissedTwice returns the unread lesson behind the latest rubric point that two attempts missed, or nil.
func (s *Service) MissedTwice(ctx context.Context, u account.User) (*Advice, error) {
	var misses []struct {
		Ref, Twist string
		Ticked     pq.StringArray
	}
	// min and max tell two sources apart without the sort for each point that count(DISTINCT) needs.
	err := sqlx.SelectContext(ctx, s.prepared, &misses, `
		SELECT ref, coalesce((SELECT twist FROM drills WHERE user_id = $1 AND ref = log.ref), '') AS twist,
			ARRAY(SELECT ref FROM study_ticks WHERE user_id = $1 AND done) AS ticked
		FROM drill_log log WHERE user_id = $1 AND day > $2 AND action = 'miss' AND ref LIKE 'point:%'
			AND id NOT IN (SELECT undoes FROM drill_log WHERE user_id = $1 AND day > $2 AND action = 'undo')
		GROUP BY ref HAVING min(source::text) <> max(source::text) ORDER BY max(position) DESC, ref LIMIT 10`,
		u.ID, u.Rule.Day(s.clock.Now()).AddDays(-missesCountFor))
	for _, miss := range misses {
		if point, ok := s.lookUp(parseRef(miss.Ref), miss.Twist); ok && point.lesson != nil && !slices.Contains(miss.Ticked, "lesson:"+point.lesson.ID) {
			return &Advice{point.lesson, point.From}, nil
		}
	}
	return nil, err
}
