package drill_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/fsrs"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/drill"
	"caseload.example/caseload.git/internal/service/practice"
	"caseload.example/caseload.git/internal/service/review"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	oneKey = "point:sample:one-key"
	peak   = "estimate:sample:peak_rate"
)

// fixture has the sample case on a fresh database. It is noon on 10 June.
type fixture struct {
	*drill.Service
	t        *testing.T
	db       *postgres.DB
	now      *clock.Manual
	user     account.User
	reviews  *review.Service
	practice *practice.Service
	session  uuid.UUID
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	f := &fixture{t: t, db: pgtest.New(t), now: clock.NewManual(time.Date(2026, 6, 10, 12, 0, 0, 0, time.UTC))}
	f.user = must.Get(account.New(f.db, f.now).Local(t.Context()))
	f.restart(must.Get(catalog.LoadFS(catalogtest.FS())))
	return f
}

func (f *fixture) restart(content *catalog.Catalog) {
	s := service.New(f.db, f.now, content)
	f.Service, f.practice, f.reviews = s.Drill, s.Practice, s.Review
	f.ok(f.SyncWithCatalog(f.t.Context()))
}

func second[T any](_ T, err error) error { return err }

func (f *fixture) ok(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) want(what string, got any, want string) {
	f.t.Helper()
	if fmt.Sprint(got) != want {
		f.t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func (f *fixture) refused(err error, kind problem.Kind, says string) {
	f.t.Helper()
	if problem.KindOf(err) != kind || !strings.Contains(err.Error(), says) {
		f.t.Errorf("got %v, want a problem of kind %d that says %q", err, kind, says)
	}
}

func (f *fixture) wait(days int) { f.now.Advance(time.Duration(days) * 24 * time.Hour) }

func (f *fixture) do(commands ...session.Command) {
	f.t.Helper()
	for _, command := range commands {
		f.ok(f.practice.Do(f.t.Context(), f.user, f.session, command))
	}
}

func (f *fixture) view() *practice.View {
	return must.Get(f.practice.View(f.t.Context(), f.user, f.session))
}

func (f *fixture) start(mode session.Mode) {
	f.session = must.Get(f.practice.Start(f.t.Context(), f.user, practice.Request{Case: "sample", Mode: mode, OnPaper: true}))
}

func (f *fixture) write(part, text string) {
	must.Get(f.practice.SaveAnswer(f.t.Context(), f.user, f.session, part, text, 0))
}

func (f *fixture) mark(point string, mark rubric.Mark) {
	f.t.Helper()
	f.do(session.SetMark{Point: point, Marking: session.Marking{Mark: mark}})
}

func (f *fixture) throughDives() {
	f.do(session.HandIn{})
	for _, step := range []string{"ordering.key", "ordering.resize", "repeats.crash", "repeats.poison"} {
		f.do(session.Reveal{Step: step, DontKnow: true})
	}
}

// debrief goes on from the dives, with every point unprompted but those missed.
func (f *fixture) debrief(missed ...string) {
	f.t.Helper()
	f.do(session.Advance{To: session.Compare}, session.Advance{To: session.Grade})
	for _, point := range f.view().Points {
		f.mark(point.ID, rubric.Unprompted)
	}
	for _, id := range missed {
		f.mark(id, rubric.Missed)
	}
	f.do(session.Advance{To: session.Debrief})
}

func (f *fixture) attempt(mode session.Mode, missed ...string) {
	f.t.Helper()
	f.start(mode)
	f.throughDives()
	f.debrief(missed...)
}

// schedule lists each drill with its due date, as "point:sample:one-key 06-11".
func (f *fixture) schedule() string {
	var lines []string
	f.ok(f.db.Pool.Select(&lines, `SELECT ref || to_char(due, ' MM-DD') FROM drills ORDER BY ref`))
	return strings.Join(lines, ", ")
}

func (f *fixture) card(ref string) *drill.Card { return must.Get(f.Card(f.t.Context(), f.user, ref)) }

func (f *fixture) round() drill.Round { return must.Get(f.Today(f.t.Context(), f.user, false)) }

func (f *fixture) reveal(ref, text string) *drill.Back {
	return must.Get(f.Reveal(f.t.Context(), f.user, ref, f.card(ref).Turn, text))
}

func (f *fixture) grade(ref string, g fsrs.Grade) drill.Scheduled {
	return must.Get(f.Grade(f.t.Context(), f.user, ref, f.card(ref).Turn, g))
}
