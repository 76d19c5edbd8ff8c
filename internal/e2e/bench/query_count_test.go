package bench_test

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/app"
	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

var historyPages = map[string]string{"Today": "/", "Tracker": "/tracker", "TrackerAPI": "/api/v1/tracker"}

func TestTodayAndTheTrackerTakeAFixedNumberOfQueries(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	fresh, seasoned := apptest.Start(t, apptest.Options{}), apptest.Start(t, apptest.Options{})
	seedHistory(t, seasoned, 2, 30)
	fewest, most := queriesOfPages(t, fresh), queriesOfPages(t, seasoned)
	for name := range historyPages {
		t.Logf("%s: %d queries", name, most[name])
		if fewest[name] == 0 || most[name] != fewest[name] || most[name] > 10 {
			t.Errorf("%s takes %d queries for a new user and %d after 60 sessions; want the same, and 10 at most", name, fewest[name], most[name])
		}
	}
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
