package drill

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// Miss is one thing that a user got wrong.
type Miss struct {
	Ref   Ref
	Twist string
	Detail
}

// Record sets the full list of misses for a source, which is a session or an answer to a question.
// It logs the new ones, and undoes those that are no longer listed because a mark was corrected.
func (s *Service) Record(ctx context.Context, u account.User, source uuid.UUID, misses []Miss) error {
	refs := make([]string, len(misses))
	for i, m := range misses {
		refs[i] = m.Ref.String()
	}
	now := s.clock.Now()
	return s.reviews.WithQueueLocked(ctx, u, now, func(ctx context.Context, today studyday.Date) error {
		logs, err := s.loadLogs(ctx, u.ID, withoutDetail,
			`ref = ANY ($3::text[] || ARRAY (SELECT ref FROM drill_log WHERE user_id = $1 AND source = $2))`, source, pq.Array(refs))
		if err != nil {
			return err
		}
		var changes []entry
		logged := map[string]bool{}
		for ref, log := range logs {
			for _, e := range notUndone(log) {
				if e.Source != validID(source) {
					continue
				}
				if logged[ref] = true; !slices.Contains(refs, ref) {
					changes = append(changes, entry{Ref: ref, Action: undo, Day: today, Undoes: validID(e.ID)})
				}
			}
		}
		for i, m := range misses {
			if !logged[refs[i]] {
				changes = append(changes, entry{Ref: refs[i], Action: miss, Day: today, Source: validID(source), Twist: m.Twist, Detail: m.Detail})
			}
		}
		for _, e := range changes {
			if logs[e.Ref], err = s.appendEntry(ctx, u.ID, logs[e.Ref], e, now); err != nil {
				return err
			}
		}
		return nil
	})
}
