package bench_test

import (
	"testing"
	"time"

	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

// forgetful misses a third of the points, so that it makes drills.
func forgetful() apptest.Candidate {
	marks := 0
	return apptest.Candidate{Status: "solid", Takes: 30 * time.Minute, DrawsPages: true, Mark: func(bool) string {
		marks++
		return []string{"unprompted", "when_asked", "missed"}[marks%3]
	}}
}

// seedHistory makes a real mock of the first few cases, and copies each onto earlier days so that there are perCase of it.
// Every session's day also gets 40 drill grades. It returns the real mocks.
func seedHistory(tb testing.TB, a *apptest.App, cases, perCase int) (sessions []string) {
	for _, c := range a.Catalog.Cases()[:cases] {
		sessions = append(sessions, forgetful().Attempt(tb, a, c.ID, "mock").ID)
	}
	a.DB.MustExec(`
		CREATE TABLE copies AS
		SELECT gen_random_uuid() AS id, s.id AS original, (n * $1 + array_position($3::uuid[], s.id)) * interval '1 day' AS age
		FROM sessions s, generate_series(1, $2 - 1) n`, cases, perCase, pq.Array(sessions))
	copyRows(tb, a.DB, "sessions", "model.id = c.original",
		map[string]string{"id": "c.id", "started_at": "started_at - age", "handed_in_at": "handed_in_at - age"})
	for _, table := range []string{"answers", "stress_runs"} {
		copyRows(tb, a.DB, table, "model.session_id = c.original", map[string]string{"session_id": "c.id"})
	}
	earlier := "position - extract(epoch FROM age) * 1e6"
	copyRows(tb, a.DB, "review_log", "model.session_id = c.original",
		map[string]string{"id": "gen_random_uuid()", "session_id": "c.id", "position": earlier, "practiced_on": "practiced_on - age"})
	copyRows(tb, a.DB, "drill_log", "model.source = c.original",
		map[string]string{"id": "gen_random_uuid()", "source": "c.id", "position": earlier, "day": "day - age"})
	a.DB.MustExec(`
		INSERT INTO drill_log (user_id, id, ref, position, action, day, grade, logged_at)
		SELECT user_id, gen_random_uuid(), refs[n % cardinality(refs) + 1], extract(epoch FROM at) * 1e6 + n, 'grade', at::date, 3, at
		FROM (SELECT user_id, array_agg(ref) AS refs FROM drills GROUP BY user_id) d, generate_series(0, $1 * 40 - 1) n,
			LATERAL (SELECT $2::timestamptz - (n / 40 + 1) * interval '1 day' AS at) t`, cases*perCase, a.Clock.Now())
	user := must.Get(a.Services.Account.Local(tb.Context()))
	must.Do(tb, a.Services.Drill.Rebuild(tb.Context(), user))
	must.Do(tb, a.Services.Review.Rebuild(tb.Context(), user))
	a.DB.MustExec(`VACUUM ANALYZE`)
	a.Clock.Advance(24 * time.Hour)
	return sessions
}
