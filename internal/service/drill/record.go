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

// Record makes misses the whole of what was missed in a source: a session, or an answer to a question.
// It logs those that are new, and takes back those that a corrected mark has removed.
func (s *Service) Record(ctx context.Context, u account.User, source uuid.UUID, misses []Miss) error {
	refs := make([]string, len(misses))
	for i, m := range misses {
		refs[i] = m.Ref.String()
	}
	now := s.clock.Now()
	return s.write(ctx, u, now, func(ctx context.Context, today studyday.Date) error {
		logs, err := s.loadLogs(ctx, u.ID,
			`ref = ANY ($3::text[] || ARRAY (SELECT ref FROM drill_log WHERE user_id = $1 AND source = $2))`, source, pq.Array(refs))
		if err != nil {
			return err
		}
		var changes []entry
		logged := map[string]bool{}
		for ref, log := range logs {
			for _, e := range inForce(log) {
				if e.Source != some(source) {
					continue
				}
				if logged[ref] = true; !slices.Contains(refs, ref) {
					changes = append(changes, entry{Ref: ref, Action: undo, Day: today, Undoes: some(e.ID)})
				}
			}
		}
		for i, m := range misses {
			if !logged[refs[i]] {
				changes = append(changes, entry{Ref: refs[i], Action: miss, Day: today, Source: some(source), Twist: m.Twist, Detail: m.Detail})
			}
		}
		for _, e := range changes {
			if logs[e.Ref], err = s.add(ctx, u.ID, logs[e.Ref], e, now); err != nil {
				return err
			}
		}
		return nil
	})
}
