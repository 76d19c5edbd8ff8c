package practice_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/rules/session"
	. "caseload.example/caseload.git/internal/service/practice"
)

func TestAttemptsComeAPageAtATime(t *testing.T) {
	f := newFixture(t)
	ctx := t.Context()
	f.start(session.Mock)
	oldest := f.toDebrief().Summary
	f.do(session.Advance{To: session.Done})
	oldest.Phase, oldest.Running = session.Done, false
	reading := f.start(session.Read).ID
	for range AttemptsPerPage {
		f.start(session.Open)
		f.do(session.Abandon{})
	}

	for _, c := range []struct {
		caseID string
		number int
		want   string // page, last, total, rows
	}{
		{"", 1, "1 2 21 20"}, {"", -5, "1 2 21 20"}, {"sample", 2, "2 2 21 1"}, {"", 1 << 60, "2 2 21 1"}, {"no\x00such", 2, "1 1 0 0"},
	} {
		page := must.Get(f.Attempts(ctx, f.user, c.caseID, c.number))
		want(t, fmt.Sprint(c), fmt.Sprint(page.Number, page.Last, page.Total, len(page.Rows)), c.want)
		want(t, "cases", fmt.Sprint(page.Cases), fmt.Sprint([]AttemptedCase{{"sample", oldest.Title, 21}}))
	}
	want(t, "newest", must.Get(f.Attempts(ctx, f.user, "", 1)).Rows[0].ID, f.id)
	for _, got := range []Summary{must.Get(f.Attempts(ctx, f.user, "", 2)).Rows[0], *must.Get(f.Attempt(ctx, f.user, oldest.ID))} {
		if !reflect.DeepEqual(got, oldest) {
			t.Errorf("the list says %+v, and the session %+v", got, oldest)
		}
	}
	want(t, "a reading", must.Get(f.Attempt(ctx, f.user, reading)), nil)

	other := f.user
	other.ID = uuid.New()
	want(t, "another user's attempt", must.Get(f.Attempt(ctx, other, f.id)), nil)
	theirs := must.Get(f.Attempts(ctx, other, "", 1))
	want(t, "another user's page", len(theirs.Rows)+len(theirs.Cases), 0)
}
