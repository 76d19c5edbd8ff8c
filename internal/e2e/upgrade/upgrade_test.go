// Package upgrade checks that what each release stored still opens, and that its unfinished sessions can be finished.
// Each folder in testdata was recorded from one release's binary, and is never edited. To add a release:
//
//	go test ./internal/e2e/upgrade -run TestRecord -binary /path/to/caseload -release NAME
package upgrade

import (
	"net/http"
	"path/filepath"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestADatabaseOpensAndItsSessionsCanBeFinished(t *testing.T) {
	must.BeFullRun(t)
	forEachRelease(t, func(t *testing.T, r release) {
		app := apptest.Start(t, apptest.Options{DatabaseURL: r.load(t, databaseFile), Catalog: r.catalog(t), Now: r.At})
		r.expectProgress(t, app)
		r.expectPages(t, app)
		app.Do(t, "GET "+r.CalendarFeed, nil).Expect(t, http.StatusOK, "BEGIN:VEVENT")
		app.Do(t, "GET "+r.FriendLink, nil).Expect(t, http.StatusOK)
		r.finishSessions(t, app)
	})
}

func TestABackupRestoresAndItsSessionsCanBeFinished(t *testing.T) {
	must.BeFullRun(t)
	forEachRelease(t, func(t *testing.T, r release) {
		app := apptest.Start(t, apptest.Options{Catalog: r.catalog(t), Now: r.At})
		app.API(t, "POST /restore", r.read(t, backupFile), nil)
		r.expectProgress(t, app)
		r.expectPages(t, app)
		r.finishSessions(t, app)
	})
}

func TestAnAccountKeepsItsPasswordLoginAndToken(t *testing.T) {
	must.BeFullRun(t)
	forEachRelease(t, func(t *testing.T, r release) {
		app := apptest.Start(t, apptest.Options{DatabaseURL: r.load(t, accountsFile), Accounts: true, Now: r.At})
		const notes = "GET /api/v1/notes"
		app.Do(t, notes, nil).Expect(t, http.StatusUnauthorized)
		app.Do(t, notes, nil, "Authorization", "Bearer "+r.Account.Token).Expect(t, http.StatusOK, r.Account.Note)
		app.Do(t, notes, nil, "Cookie", r.Account.Cookie).Expect(t, http.StatusOK, r.Account.Note)
		user := app.Enter(t, "POST /api/v1/login", object{"name": r.Account.Name, "password": r.Account.Password})
		user.Do(t, notes, nil).Expect(t, http.StatusOK, r.Account.Note)
		user.Do(t, "GET /account", nil).Expect(t, http.StatusOK, r.Account.Name)
	})
}

// This is why a release may drop a twist, a probe, a rubric point, a quiz question or a check.
func TestProgressSurvivesTheLossOfItsContent(t *testing.T) {
	must.BeFullRun(t)
	forEachRelease(t, func(t *testing.T, r release) {
		database := r.load(t, databaseFile)
		other, err := catalog.LoadFS(catalogtest.FS())
		must.Do(t, err)
		t.Run("without the content", func(t *testing.T) {
			app := apptest.Start(t, apptest.Options{DatabaseURL: database, Catalog: other, Now: r.At})
			r.expect(t, app, storedAsWritten)
			r.expectPages(t, app)
		})
		t.Run("with the content back", func(t *testing.T) {
			r.expectProgress(t, apptest.Start(t, apptest.Options{DatabaseURL: database, Catalog: r.catalog(t), Now: r.At}))
		})
	})
}

func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Parallel()
	folders, err := filepath.Glob("testdata/*")
	must.Do(t, err)
	if len(folders) == 0 {
		t.Fatal("testdata holds no release")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, openRelease(t, folder)) })
	}
}
