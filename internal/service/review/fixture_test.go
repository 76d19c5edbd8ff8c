package review_test

import (
	"flag"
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
	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/drill"
	. "caseload.example/caseload.git/internal/service/review"
)

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "12", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	pgtest.Main(m)
}

// fixture is a service on a fresh database, at noon UTC on June 10, 2026. Its helpers act on one case.
type fixture struct {
	*Service
	t        *testing.T
	clock    *clock.Manual
	accounts *account.Service
	info     catalog.Info
	db       *postgres.DB
	catalog  *catalog.Catalog
	drills   *drill.Service
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	cases := must.Get(catalog.LoadFS(catalogtest.FS()))
	db, now := pgtest.New(t), clock.NewManual(time.Date(2026, 6, 10, 12, 0, 0, 0, time.UTC))
	s := service.New(db, now, cases)
	return &fixture{s.Review, t, now, s.Account, cases.Cases()[0].Info, db, cases, s.Drill}
}

func date(text string) studyday.Date { return must.Get(studyday.Parse(text)) }

func (f *fixture) user(zone string, hour int) account.User {
	u := account.User{ID: uuid.New()}
	f.db.Pool.MustExec(`INSERT INTO users (id, created_at) VALUES ($1, $2)`, u.ID, f.clock.Now())
	return f.move(u, zone, hour)
}

func (f *fixture) move(u account.User, zone string, hour int) account.User {
	return must.Get(f.accounts.UpdateSettings(f.t.Context(), u, account.Settings{TimeZone: zone, DayStartsAt: hour, DailyMinutes: 60}))
}

func (f *fixture) set(u account.User, status schedule.Status, daysAgo int) Standing {
	return must.Get(f.SetStatus(f.t.Context(), u, f.info.ID, status, u.Rule.Day(f.clock.Now()).AddDays(-daysAgo)))
}

// debrief sets a status as the end of a new session does.
func (f *fixture) debrief(u account.User, caseID string, status schedule.Status) Standing {
	return must.Get(f.SetStatusFromSession(f.t.Context(), u, caseID, status, uuid.New(), f.clock.Now()))
}

func (f *fixture) passDays(n int) { f.clock.Advance(time.Duration(n) * 24 * time.Hour) }

func (f *fixture) fill() int { return must.Get(f.FillDue(f.t.Context())) }

// rows returns a user's queue rows, read past the service, as "day ref due|done".
func (f *fixture) rows(u account.User) (rows string) {
	err := f.db.Pool.Get(&rows, `
		SELECT coalesce(string_agg(concat_ws(' ', day, ref, CASE WHEN done THEN 'done' ELSE 'due' END), ', ' ORDER BY ref), '')
		FROM queue_items WHERE user_id = $1`, u.ID)
	return must.Get(rows, err)
}

// place says where Queue shows the case: "due", "done", or "" for neither.
func (f *fixture) place(u account.User) (place string) {
	queue := must.Get(f.Queue(f.t.Context(), u))
	for _, item := range queue.Items {
		if item.Ref == f.info.ID && item.Kind == Design {
			place += "due"
		}
	}
	for _, item := range queue.Done {
		if item.Ref == f.info.ID {
			place += "done"
		}
	}
	return place
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refusal[T any](_ T, err error) problem.Kind { return problem.KindOf(err) }
