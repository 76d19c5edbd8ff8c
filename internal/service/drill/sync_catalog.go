package drill

import (
	"context"
	"fmt"

	"github.com/google/uuid"
)

// latestMisses is a subquery with a row for each drill of each user: the twist of its latest miss that is not undone, and whether it is scheduled.
const latestMisses = `(
	SELECT DISTINCT ON (m.user_id, m.ref) m.user_id, m.ref, m.twist, d.ref IS NOT NULL AS scheduled
	FROM drill_log m LEFT JOIN drills d USING (user_id, ref)
	WHERE m.action = 'miss' AND NOT EXISTS (SELECT FROM drill_log WHERE user_id = m.user_id AND undoes = m.id)
	ORDER BY m.user_id, m.ref, m.position DESC, m.id DESC) AS latest`

// SyncWithCatalog unschedules the drills whose content has left the catalog, and restores those whose content is back. Call it at start.
func (s *Service) SyncWithCatalog(ctx context.Context) error {
	users, err := s.usersOutOfSync(ctx)
	if err != nil {
		return fmt.Errorf("check the drills against the catalog: %w", err)
	}
	for _, id := range users {
		u, err := s.accounts.ByID(ctx, id)
		if err != nil {
			return err
		}
		if err := s.Rebuild(ctx, u); err != nil {
			return err
		}
	}
	return nil
}

// usersOutOfSync lists the users with a drill that is scheduled but not in the catalog, or the reverse.
// It looks up each distinct drill once, so its memory does not grow with the number of users.
func (s *Service) usersOutOfSync(ctx context.Context) (users []uuid.UUID, err error) {
	var drills []struct {
		Ref, Twist string
		Scheduled  bool
	}
	if err := s.db.Select(ctx, &drills, `SELECT DISTINCT ref, twist, scheduled FROM `+latestMisses); err != nil {
		return nil, err
	}
	var refs, twists []string
	var scheduled []bool
	for _, d := range drills {
		if _, inCatalog := s.summarize(d.Ref, d.Twist); inCatalog != d.Scheduled {
			refs, twists, scheduled = append(refs, d.Ref), append(twists, d.Twist), append(scheduled, d.Scheduled)
		}
	}
	if len(refs) == 0 {
		return nil, nil
	}
	err = s.db.Select(ctx, &users, `
		SELECT DISTINCT user_id FROM `+latestMisses+`
		JOIN unnest($1::text[], $2::text[], $3::boolean[]) AS wrong (ref, twist, scheduled) USING (ref, twist, scheduled)`,
		refs, twists, scheduled)
	return users, err
}
