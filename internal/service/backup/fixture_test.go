package backup_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"slices"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/migrations"
)

// fixture reads a file that the first release wrote. Every later release must open these: never write them again.
func fixture(tb testing.TB, name string) string {
	file, err := os.Open("testdata/" + name + ".gz")
	must.Do(tb, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	must.Do(tb, err)
	text, err := io.ReadAll(unpacked)
	must.Do(tb, err)
	return string(text)
}

func TestAVersion1BackupOpens(t *testing.T) {
	t.Parallel()
	d := newDevice(t)
	d.restore(fixture(t, "version1.json"))
	expectVersion1(t, d)
}

func TestAVersion1DatabaseOpens(t *testing.T) {
	t.Parallel()
	old := *newDevice(t).App
	old.DatabaseURL = emptyDatabase(t)
	db, err := postgres.Open(t.Context(), old.DatabaseURL)
	must.Do(t, err)
	defer db.Close()
	db.Pool.MustExec(fixture(t, "version1.sql") + "; RESET search_path")
	expectNoEmptyTable(t, db)
	must.Do(t, postgres.Migrate(t.Context(), db, migrations.FS))
	app := apptest.Start(t, apptest.Options{Beside: &old, Accounts: true})
	app.Client = app.LogIn(t, "first").Client
	expectVersion1(t, device{app, t})
}

// expectNoEmptyTable is there because an empty table would let a faulty migration of it pass.
func expectNoEmptyTable(t *testing.T, db *postgres.DB) {
	var tables []string
	must.Do(t, db.Pool.Select(&tables, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`))
	for _, table := range tables {
		var filled bool
		if must.Do(t, db.Pool.Get(&filled, `SELECT EXISTS (TABLE `+table+`)`)); !filled {
			t.Errorf("the fixture has nothing in %s", table)
		}
	}
}

func emptyDatabase(t *testing.T) string {
	url := pgtest.URL(t)
	db, err := postgres.Open(t.Context(), url)
	must.Do(t, err)
	defer db.Close()
	db.Pool.MustExec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public`)
	return url
}

// expectVersion1 expects every field of the fixture in a new backup, and that its pages draw.
func expectVersion1(t *testing.T, d device) {
	var then, now document
	must.Do(t, json.Unmarshal([]byte(fixture(t, "version1.json")), &then))
	must.Do(t, json.Unmarshal([]byte(d.backup()), &now))
	delete(then, "version")
	for section, value := range then {
		if !holds(now[section], value) {
			t.Errorf("%s is not as it was", section)
		}
	}

	finished := "/sessions/" + then.first("sessions")["id"].(string)
	running := "/sessions/" + then["sessions"].([]any)[1].(map[string]any)["id"].(string)
	for path, text := range map[string]string{
		"/": "", "/cases": "Shaky", "/tracker": "Mock", "/attempts": "Mock", "/drills/all": "Rubric point", "/questions": "Missed",
		"/notes": "A stale page", "/settings": "2026-04-20", running: "Still designing",
		finished: "From another tab", finished + "/design": "DROP TABLE users", finished + "/dives": "Key by order id",
		finished + "/stress": "", finished + "/compare": "", finished + "/grade": "",
		"/api/v1" + finished + "/images/" + then.first("images")["id"].(string): "Exif",
	} {
		d.Do(t, "GET "+path, nil).Expect(t, http.StatusOK, text, "!<script>alert")
	}
	d.write(running, "requirements", "And on from there")
}

// holds reports whether now is then, but for fields that were added since.
func holds(now, then any) bool {
	switch then := then.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for field, value := range then {
			if !holds(now[field], value) {
				return false
			}
		}
		return true
	case []any:
		now, _ := now.([]any)
		return slices.EqualFunc(now, then, holds)
	}
	return now == then
}
