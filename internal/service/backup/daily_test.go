package backup_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

func TestEachUserIsBackedUpOnceADayAndOldDaysGo(t *testing.T) {
	t.Parallel()
	app, dir := apptest.Start(t, apptest.Options{Accounts: true}), t.TempDir()
	first := app.Join(t, "first")
	app.Join(t, "second")
	first.API(t, "PUT /notes/page", `{"text": "Mine", "version": 0}`, nil)
	want := first.Do(t, "GET /api/v1/backup", nil).Body
	must.Do(t, os.WriteFile(filepath.Join(dir, "before-upgrade-0001.sql"), nil, 0o600))

	backups := app.Services.Backup
	backups.DailyDir = dir
	for range 9 {
		app.Clock.Advance(48 * time.Hour)
		for _, users := range []int{2, 0} {
			if written, err := backups.WriteDaily(t.Context()); written != users || err != nil {
				t.Fatalf("wrote %d backups, want %d: %v", written, users, err)
			}
		}
	}
	entries, err := os.ReadDir(dir)
	must.Do(t, err)
	if len(entries) != 8 || entries[0].Name() != "2026-03-08" || entries[7].Name() != "before-upgrade-0001.sql" {
		t.Errorf("kept %v", entries)
	}
	files, err := filepath.Glob(filepath.Join(dir, "2026-03-20", "*"))
	if err != nil || len(files) != 2 {
		t.Fatalf("the last day has %q: %v", files, err)
	}
	got, err := os.ReadFile(files[0])
	must.Do(t, err)
	info, err := os.Stat(files[0])
	must.Do(t, err)
	if string(got) != want || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("%s has mode %v and holds %s", files[0], info.Mode(), got)
	}
}

// writeDays writes the daily backups of that many days, beginning with the next.
func writeDays(t *testing.T, app *apptest.App, dir string, days int) {
	t.Helper()
	app.Services.Backup.DailyDir = dir
	for range days {
		app.Clock.Advance(24 * time.Hour)
		_, err := app.Services.Backup.WriteDaily(t.Context())
		must.Do(t, err)
	}
}

func expectFiles(t *testing.T, dir, pattern string, want int) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, pattern))
	if err != nil || len(files) != want {
		t.Fatalf("%s matches %q, want %d: %v", pattern, files, want, err)
	}
	return files
}

func TestTheBackupsOfALostDatabaseAreKept(t *testing.T) {
	t.Parallel()
	lost, dir := apptest.Start(t, apptest.Options{}), t.TempDir()
	writeDays(t, lost, dir, 7)
	kept := expectFiles(t, dir, "*/local-*.json", 7)

	fresh := apptest.Start(t, apptest.Options{Now: lost.Clock.Now()})
	writeDays(t, fresh, dir, 9)
	for _, path := range kept {
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
	}
	expectFiles(t, dir, "*/local-*.json", 14)
	expectFiles(t, dir, "*", 14)
}

func TestAMissingUsersBackupsStayAndADeletedAccountsExpire(t *testing.T) {
	t.Parallel()
	app, dir := apptest.Start(t, apptest.Options{Accounts: true}), t.TempDir()
	app.Join(t, "first")
	app.Join(t, "missing")
	leaver := app.Join(t, "leaver")
	writeDays(t, app, dir, 7)

	app.DB.MustExec(`DELETE FROM users WHERE id = (SELECT user_id FROM accounts WHERE name = 'missing')`)
	leaver.API(t, "POST /account/delete", map[string]string{"password": apptest.Password}, nil)
	orphans, err := app.Services.Backup.Orphans(t.Context())
	if err != nil || len(orphans) != 1 || orphans[0].Name != "missing" || orphans[0].Newest != expectFiles(t, dir, "*/"+orphans[0].Pattern, 7)[6] {
		t.Errorf("the orphans are %+v: %v", orphans, err)
	}
	writeDays(t, app, dir, 6)
	expectFiles(t, dir, "*/leaver-*.json", 1)
	writeDays(t, app, dir, 1)
	expectFiles(t, dir, "*/leaver-*", 0)
	expectFiles(t, dir, "*/missing-*.json", 7)
	expectFiles(t, dir, "*/first-*.json", 7)
}

func TestALocalUsersBackupsRotateAfterTheyTakeAnAccount(t *testing.T) {
	t.Parallel()
	local, dir := apptest.Start(t, apptest.Options{}), t.TempDir()
	writeDays(t, local, dir, 7)
	first := expectFiles(t, dir, "*/local-*.json", 7)[0]
	draft := filepath.Join(filepath.Dir(first), "."+filepath.Base(first)+".part") // as a kill leaves it
	must.Do(t, os.WriteFile(draft, nil, 0o600))

	hosted := apptest.Start(t, apptest.Options{Accounts: true, Beside: local})
	hosted.Join(t, "owner")
	writeDays(t, hosted, dir, 3)
	expectFiles(t, dir, "*/local-*.json", 4)
	expectFiles(t, dir, "*/owner-*.json", 3)
	expectFiles(t, dir, "*", 7)
}
