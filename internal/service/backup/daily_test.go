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
	for range 9 {
		app.Clock.Advance(48 * time.Hour)
		for _, users := range []int{2, 0} {
			if written, err := backups.WriteDaily(t.Context(), dir); written != users || err != nil {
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
