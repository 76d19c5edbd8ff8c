package apptest

import (
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/jobs"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/rules/studyday"
)

// AwaitFill returns once cron has filled every user's queue for the day. So as not to wait for
// the next tick, it starts the job as a second server would, which runs it at once.
func (a *App) AwaitFill(tb testing.TB, day studyday.Date) {
	tb.Helper()
	defer jobs.Start(tb.Context(), a.log, a.Services.Review, time.Second)()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		var behind bool
		must.Do(tb, a.DB.GetContext(tb.Context(), &behind, `
			SELECT EXISTS (SELECT FROM users WHERE id NOT IN (SELECT user_id FROM queue_days WHERE day >= $1))`, day))
		if !behind {
			return
		}
	}
	tb.Fatalf("cron did not fill the queue for %s", day)
}
