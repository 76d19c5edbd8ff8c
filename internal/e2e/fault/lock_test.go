package fault

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
)

// blockedUser has a session whose answers are locked, as they are while a backup is being merged.
type blockedUser struct {
	apptest.User
	app    *apptest.App
	answer string // its path
	lock   *sqlx.Tx
}

func block(t *testing.T, app *apptest.App, name string) blockedUser {
	u := blockedUser{User: app.Join(t, name), app: app, lock: app.DB.MustBegin()}
	t.Cleanup(func() { _ = u.lock.Rollback() })
	var session struct{ ID string }
	u.API(t, "POST /sessions", `{"case": "order-checkout"}`, &session)
	u.answer = "/api/v1/sessions/" + session.ID + "/answers/hard_parts"
	u.lock.MustExec(`SELECT FROM answers WHERE session_id = $1 FOR UPDATE`, session.ID)
	return u
}

// save returns the reply's status, or 0 if there was none.
func (u blockedUser) save(ctx context.Context, key string) int {
	request := must.Get(http.NewRequestWithContext(ctx, http.MethodPut, u.app.URL+u.answer, strings.NewReader(`{"text": "Key by order id.", "version": 0}`)))
	request.AddCookie(u.Cookie)
	request.Header.Set("Idempotency-Key", key)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func waitingOnLocks(t *testing.T, app *apptest.App) (statements int) {
	must.Do(t, app.DB.Get(&statements, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`))
	return statements
}

func TestBlockedSavesStallNobodyElseAndGiveUpWithTheirRequests(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{Accounts: true})
	blocked, other := block(t, app, "ada"), app.Join(t, "bob")

	tabs, closeTabs := context.WithCancel(t.Context())
	var saves sync.WaitGroup
	for i := range postgres.PoolSize + 1 {
		saves.Go(func() { blocked.save(tabs, []string{"", fmt.Sprint(i)}[i%2]) })
	}
	eventually(t, "the saves wait on the lock", func() bool { return waitingOnLocks(t, app) >= postgres.ShareSize })
	other.Do(t, "GET /healthz", nil).Expect(t, http.StatusOK)
	other.API(t, "PUT /notes/page", `{"text": "Mine.", "version": 0}`, nil)
	blocked.Do(t, "GET /", nil).Expect(t, http.StatusOK)
	if waiting := waitingOnLocks(t, app); waiting != postgres.ShareSize {
		t.Errorf("one user's saves hold %d connections", waiting)
	}

	closeTabs()
	saves.Wait()
	closed := time.Now()
	eventually(t, "the saves give up", func() bool { return waitingOnLocks(t, app) == 0 })
	if time.Since(closed) > 20*time.Second {
		t.Error("the saves waited for the request limit, and not for their clients")
	}
	blocked.API(t, "PUT /notes/page", `{"text": "Not locked.", "version": 0}`, nil)
	must.Do(t, blocked.lock.Rollback())
	if status := blocked.save(t.Context(), "1"); status != http.StatusOK {
		t.Errorf("sent again, a save that gave up gets %d", status)
	}
}

func TestASaveOutlivesItsTab(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{})
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	app.Handler.ServeHTTP(httptest.NewRecorder(),
		httptest.NewRequestWithContext(gone, http.MethodPut, app.URL+"/api/v1/notes/page", strings.NewReader(`{"text": "Last words.", "version": 0}`)))
	app.Do(t, "GET /api/v1/notes", nil).Expect(t, http.StatusOK, "Last words.")
}
