package practice_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service/account"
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
