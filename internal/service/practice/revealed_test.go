package practice

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/review"
)

// revealed sums up what Revealed returns, in a line.
func (f *fixture) revealed() string {
	f.t.Helper()
	cases, heldBack, err := f.Revealed(f.t.Context(), f.user)
	f.ok(err)
	var words []string
	for _, c := range cases {
		for _, signal := range c.Signals {
			words = append(words, signal.Dive)
		}
		for _, trap := range c.Traps {
			words = append(words, trap.Point+"="+string(trap.Mark))
		}
		for _, point := range c.Points {
			for _, note := range point.Notes {
				words = append(words, point.Text.Markdown[:5]+":"+note.Text)
			}
		}
	}
	for _, attempt := range heldBack {
		words = append(words, "held:"+attempt.Case)
	}
	return strings.Join(words, " ")
}

func TestASignalIsRevealedOnceByItsDivesLastStep(t *testing.T) {
	f := newFixture(t)
	f.start(session.Read)
	for _, step := range [][2]string{{"ordering.key", ""}, {"ordering.resize", "ordering"}, {"repeats.crash", "ordering"}} {
		f.do(session.Reveal{Step: step[0], DontKnow: true})
		want(t, "after "+step[0], f.revealed(), step[1])
	}
	f.start(session.Mock)
	want(t, "during an attempt", f.revealed(), "held:sample")
	f.throughDives()
	want(t, "still during it", f.revealed(), "held:sample")
	f.do(session.Abandon{})
	want(t, "after it", f.revealed(), "ordering repeats")
	f.start(session.Mock)
	f.do(session.Abandon{})
	want(t, "after a shorter one", f.revealed(), "ordering repeats")

	f.user = account.User{ID: uuid.New()}
	want(t, "another user", f.revealed(), "")
}

func TestNotesAddUpAndTrapsAreTheLastAttempts(t *testing.T) {
	f := newFixture(t)
	for _, attempt := range []struct {
		mark       rubric.Mark
		note, want string
	}{
		{rubric.Missed, "old", "one-key=missed Sizes:old"},
		{rubric.WhenAsked, " \n", "one-key=when_asked Sizes:old"},
		{rubric.Missed, "new", "one-key=missed Sizes:new Sizes:old"},
		{rubric.Unprompted, "old\n", "Sizes:old Sizes:new"},
	} {
		f.now.Advance(time.Hour)
		f.start(session.Open)
		f.do(session.SetOnPaper{OnPaper: true})
		f.toGrade()
		f.write("note.sizes-peak", attempt.note)
		for _, point := range f.view().Points {
			f.do(mark(point.ID, attempt.mark, ""))
		}
		f.do(session.Advance{To: session.Debrief}, session.Advance{To: session.Done})
		want(t, "after "+attempt.note, f.revealed(), "ordering repeats "+attempt.want)
	}
}

func BenchmarkRevealedWith500Sessions(b *testing.B) {
	db, now, cases := pgtest.New(b), clock.NewManual(time.Date(2026, 6, 10, 12, 0, 0, 0, time.UTC)), must.Get(catalog.Load(""))
	s, user := New(db, now, cases, review.New(db, now, cases)), must.Get(account.New(db, now).Local(b.Context()))
	for i := range 500 {
		id := must.Get(s.Start(b.Context(), user, Request{Case: cases.Cases()[i%len(cases.Cases())].ID, Mode: session.Open}))
		r := must.Get(loadRecord(b.Context(), db, user.ID, id, ""))
		r.State.V.Phase, r.State.V.Revealed, r.Result.V = session.Done, len(r.State.V.Plan.Steps), &rubric.Result{Trap: rubric.Missed}
		tx := db.MustBegin()
		if err := r.store(b.Context(), tx); err != nil {
			b.Fatal(err)
		}
		tx.MustExec(`UPDATE answers SET text = session_id::text, saved_at = $4 WHERE user_id = $1 AND session_id = $2 AND part = $3`,
			user.ID, id, session.NotePart(r.State.V.Plan.Points[i%7]), now.Now())
		must.Get(0, tx.Commit())
	}
	db.MustExec(`ANALYZE`)
	for b.Loop() {
		if revealed, _, err := s.Revealed(b.Context(), user); len(revealed) != len(cases.Cases()) {
			b.Fatal(len(revealed), err)
		}
	}
}
