package bench_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/must"
)

const casePath = "/cases/order-checkout"

// copiedTables are those of the model user's history, each after those that it refers to.
var copiedTables = strings.Fields(`case_snapshots sessions answers review_log case_schedules drill_log drills practice_days study_ticks queue_days queue_items`)

// seed has one user practice through the API, and copies the rows for the others.
func (r *rig) seed(tb testing.TB, users int) {
	r.practice(tb)
	r.db.MustExec(`CREATE TABLE copies AS SELECT gen_random_uuid() AS id, n FROM generate_series(1, $1) n`, users)
	copyRows(tb, r.db, "users", "true", map[string]string{"id": "c.id"})
	copyRows(tb, r.db, "accounts", "true", map[string]string{"user_id": "c.id", "name": "'user ' || n", "name_key": "'user ' || n"})
	copyRows(tb, r.db, "logins", "true", map[string]string{"user_id": "c.id", "id": "gen_random_uuid()", "secret_hash": "sha256(('login-' || n)::bytea)"})
	for _, table := range copiedTables {
		copyRows(tb, r.db, table, "true", map[string]string{"user_id": "c.id"})
	}
	r.db.MustExec(floorTable)
	r.db.MustExec(`INSERT INTO floor SELECT n, 'text', 0 FROM copies`)
	r.settle()
	for n := 1; n <= users; n++ {
		r.people = append(r.people, &person{number: n, cookie: &http.Cookie{Name: "caseload_login", Value: fmt.Sprint("login-", n)}})
	}
}

// settle does now what autovacuum and a checkpoint would do during the first turns.
func (r *rig) settle() {
	r.db.MustExec(`VACUUM ANALYZE`)
	r.db.MustExec(`CHECKPOINT`)
}

// practice leaves a user some way in: a graded mock whose misses are due, statuses, ticks, and a session under way.
func (r *rig) practice(tb testing.TB) {
	app := &apptest.App{Client: apptest.Client{URL: r.app.url}, DB: r.db, Services: r.services, Catalog: r.content, Clock: clock.NewManual(time.Now())}
	app.Client = app.Join(tb, "model").Client
	candidate := forgetful()
	candidate.Status = "shaky"
	candidate.Attempt(tb, app, "order-checkout", "mock")
	r.db.MustExec(`UPDATE drills SET due = due - 2`)

	cases := r.content.Cases()
	for i, c := range cases[2:7] {
		on := time.Now().AddDate(0, 0, -2-3*i).Format(time.DateOnly)
		app.API(tb, "PUT /statuses/"+c.ID, map[string]string{"status": "solid", "practiced_on": on}, nil)
	}
	for _, module := range r.content.Study().Modules[:8] {
		app.API(tb, "PUT /learn/ticks/lesson:"+module.Lessons[0].ID, `{"done": true}`, nil)
	}
	var session struct{ ID string }
	app.API(tb, "POST /sessions", map[string]string{"case": cases[1].ID}, &session)
	r.answerPath = "/api/v1/sessions/" + session.ID + "/answers/hard_parts"
}

// copyRows repeats a table's rows (model) for each row of the table copies (c) that matches, with the columns in changed set to other expressions.
func copyRows(tb testing.TB, db *sqlx.DB, table, matches string, changed map[string]string) {
	var columns, values []string
	must.Do(tb, db.Select(&columns, `
		SELECT column_name FROM information_schema.columns WHERE table_name = $1 AND is_generated = 'NEVER' AND is_identity = 'NO'`, table))
	for _, column := range columns {
		value, ok := changed[column]
		if !ok {
			value = "model." + column
		}
		values = append(values, value)
	}
	db.MustExec(fmt.Sprintf(`INSERT INTO %s (%s) SELECT %s FROM copies c, %[1]s model WHERE %[4]s ON CONFLICT DO NOTHING`,
		table, strings.Join(columns, ", "), strings.Join(values, ", "), matches))
}

func (r *rig) savedVersions(tb testing.TB) (sum int) {
	must.Do(tb, r.db.Get(&sum, `SELECT sum(version) FROM answers`))
	return sum
}
