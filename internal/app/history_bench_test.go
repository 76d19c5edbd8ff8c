package app_test

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/app"
	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/internal/rules/rubric"
)

var historyPages = map[string]string{"Today": "/", "Tracker": "/tracker", "TrackerAPI": "/api/v1/tracker"}

// BenchmarkHistory draws pages for 500 sessions and 20,000 drill reviews, beside 50 and 2,000. x-short is the ratio of their times.
func BenchmarkHistory(b *testing.B) {
	short, long := apptest.Start(b, apptest.Options{}), apptest.Start(b, apptest.Options{})
	seedHistory(b, short, 50)
	seedHistory(b, long, 500)
	for name, path := range historyPages {
		b.Run(name, func(b *testing.B) {
			var inShort, inLong time.Duration
			for b.Loop() {
				inShort += timePage(b, short, path)
				inLong += timePage(b, long, path)
			}
			b.ReportMetric(0, "ns/op") // hides it: it would be the two together
			b.ReportMetric(inShort.Seconds()*1000/float64(b.N), "short-ms")
			b.ReportMetric(inLong.Seconds()*1000/float64(b.N), "long-ms")
			b.ReportMetric(inLong.Seconds()/inShort.Seconds(), "x-short")
		})
	}
}

func TestTodayAndTheTrackerTakeAFixedNumberOfQueries(t *testing.T) {
	t.Parallel()
	fresh, seasoned := apptest.Start(t, apptest.Options{}), apptest.Start(t, apptest.Options{})
	seedHistory(t, seasoned, 60)
	fewest, most := queriesOfPages(t, fresh), queriesOfPages(t, seasoned)
	for name := range historyPages {
		t.Logf("%s: %d queries", name, most[name])
		if fewest[name] == 0 || most[name] != fewest[name] || most[name] > 10 {
			t.Errorf("%s takes %d queries for a new user and %d after 60 days; want the same, and 10 at most", name, fewest[name], most[name])
		}
	}
}

// seedHistory gives the user a graded mock and 40 drill reviews on each of so many days, up to yesterday.
func seedHistory(tb testing.TB, a *apptest.App, days int) {
	var refs, caseIDs []string
	now := a.Clock.Now()
	for i, c := range a.Catalog.Cases() {
		variant, err := c.Variant("", nil)
		if err != nil {
			tb.Fatal(err)
		}
		points, marks := []rubric.Point{}, map[string]rubric.Mark{}
		for j, p := range variant.Points {
			points, marks[p.ID] = append(points, p.Point), rubric.Marks[j%2]
			refs = append(refs, "point:"+c.ID+":"+p.ID)
		}
		result, err := json.Marshal(rubric.Score(variant.Scale, points, marks))
		if err != nil {
			tb.Fatal(err)
		}
		caseIDs = append(caseIDs, c.ID)
		a.API(tb, "POST /sessions", map[string]string{"case": c.ID}, nil)
		a.DB.MustExec(`
			WITH model AS (DELETE FROM sessions WHERE case_id = $1 RETURNING *)
			INSERT INTO sessions (user_id, id, case_id, title, snapshot, twist, draw, unseen, started_at, state, result, stress, status,
				handed_in_at, limit_seconds, design_seconds, paused_seconds, words, estimates, estimates_right, twist_unseen)
			SELECT user_id, gen_random_uuid(), case_id, title, snapshot, '', draw, false, started_at - n * interval '1 day', state || '{"phase": "done"}', $2,
				'{"on_record": true, "held_first": true, "predictions": 8, "predictions_right": 6, "runs": 1}', 'solid',
				started_at - n * interval '1 day' + interval '40 minutes', 2700, 2400, 0, 600, 5, 4, false
			FROM model, generate_series($3::integer, $4, $5) n`, c.ID, string(result), i+1, days, len(a.Catalog.Cases()))
	}
	a.DB.MustExec(`
		INSERT INTO review_log (user_id, id, case_id, position, action, status, practiced_on, session_id, logged_at)
		SELECT user_id, gen_random_uuid(), case_id, extract(epoch FROM handed_in_at) * 1e6, 'set', status, handed_in_at::date, id, handed_in_at FROM sessions`)
	// A new drill for every ten reviews, until every rubric point is one.
	refs = refs[:min(len(refs), days*4)]
	a.DB.MustExec(`
		INSERT INTO drill_log (user_id, id, ref, position, action, day, grade, logged_at)
		SELECT u.id, gen_random_uuid(), ($1::text[])[n % cardinality($1::text[]) + 1], extract(epoch FROM at) * 1e6 + n, 'grade', at::date, 3, at
		FROM users u, generate_series(0, $2 * 40 - 1) n, LATERAL (SELECT $3::timestamptz - (n / 40 + 1) * interval '1 day' AS at) t`,
		pq.Array(refs), days, now)
	a.DB.MustExec(`
		INSERT INTO drills (user_id, ref, stability, difficulty, last_on, due)
		SELECT user_id, ref, 8, 5, max(day), max(day) + 1 + cardinality($1::text[]) / 40 FROM drill_log GROUP BY user_id, ref`, pq.Array(refs))
	a.DB.MustExec(`
		INSERT INTO practice_days (user_id, day, drill_minutes, streak)
		SELECT user_id, day, 80, rank() OVER (ORDER BY day) FROM drill_log GROUP BY user_id, day`)
	// A status folds its case's log into the schedule, and refills the queue.
	for i, id := range caseIDs {
		a.API(tb, "PUT /statuses/"+id, map[string]string{"status": "solid", "practiced_on": now.AddDate(0, 0, -i-1).Format(time.DateOnly)}, nil)
	}
	a.DB.MustExec(`ANALYZE`)
}

// queriesOfPages serves the app's database again, through a driver that counts each request's statements.
func queriesOfPages(t *testing.T, a *apptest.App) map[string]int {
	var name string
	if err := a.DB.Get(&name, `SELECT current_database()`); err != nil {
		t.Fatal(err)
	}
	config, err := pq.NewConfig(pgtest.URL(t))
	if err != nil {
		t.Fatal(err)
	}
	config.Database = name
	connector, err := pq.NewConnectorConfig(config)
	if err != nil {
		t.Fatal(err)
	}
	db := sqlx.NewDb(sql.OpenDB(countingConnector{connector}), "postgres")
	defer db.Close()
	running, err := app.New(t.Context(), app.Config{DB: &postgres.DB{Pool: db}, Clock: a.Clock, Catalog: a.Catalog})
	if err != nil {
		t.Fatal(err)
	}
	defer running.Close()

	a.API(t, "GET /queue", nil, nil) // fills the day, if cron has yet to
	counts := map[string]int{}
	for page, path := range historyPages {
		count, reply := 0, httptest.NewRecorder()
		ctx := context.WithValue(t.Context(), queryCount{}, &count)
		running.Handler.ServeHTTP(reply, httptest.NewRequestWithContext(ctx, http.MethodGet, a.URL+path, nil))
		if reply.Code != http.StatusOK {
			t.Fatalf("GET %s: %d", path, reply.Code)
		}
		counts[page] = count
	}
	return counts
}

type queryCount struct{}

type countingConnector struct{ driver.Connector }

func (c countingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	return countingConn{conn}, err
}

// countingConn hides the driver's shortcuts, so that every query is a statement.
type countingConn struct{ driver.Conn }

func (c countingConn) Prepare(query string) (driver.Stmt, error) {
	statement, err := c.Conn.Prepare(query)
	return countingStmt{statement}, err
}

type countingStmt struct{ driver.Stmt }

func (s countingStmt) QueryContext(ctx context.Context, args []driver.NamedValue) (driver.Rows, error) {
	countQuery(ctx)
	return s.Stmt.(driver.StmtQueryContext).QueryContext(ctx, args)
}

func (s countingStmt) ExecContext(ctx context.Context, args []driver.NamedValue) (driver.Result, error) {
	countQuery(ctx)
	return s.Stmt.(driver.StmtExecContext).ExecContext(ctx, args)
}

func countQuery(ctx context.Context) {
	if count, ok := ctx.Value(queryCount{}).(*int); ok {
		*count++
	}
}

// timePage asks for gzip, as a browser does, and leaves it packed, since unpacking is not the server's work.
func timePage(b *testing.B, a *apptest.App, path string) time.Duration {
	start := time.Now()
	a.Do(b, "GET "+path, nil, "Accept-Encoding", "gzip").Expect(b, http.StatusOK)
	return time.Since(start)
}
