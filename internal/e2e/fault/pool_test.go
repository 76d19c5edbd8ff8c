package fault

import (
	"net/http"
	"sync"
	"testing"

	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
)

func TestAnExhaustedPool(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{Accounts: true})
	user := app.Join(t, "ada")
	c := newCrowd(t, newNetwork(app.URL), []apptest.User{user}, 6)
	var taken []*sqlx.Tx
	for range postgres.PoolSize {
		tx := app.DB.MustBegin()
		t.Cleanup(func() { _ = tx.Rollback() })
		taken = append(taken, tx)
	}

	var requests sync.WaitGroup
	for _, route := range []string{"GET /", "GET /healthz", "PUT /api/v1/notes/page", "PUT /api/v1/statuses/" + c.writers[0].caseID} {
		requests.Go(func() {
			user.Do(t, route, nil, "Idempotency-Key", "a").Expect(t, http.StatusServiceUnavailable, "connections are in use")
		})
	}
	requests.Wait()

	// A request that waited for a second connection while it held one would never get it.
	must.Do(t, taken[0].Rollback())
	c.writeEverything()
	session := "/sessions/" + c.writers[0].sessions[0].ID
	for _, path := range []string{"/", session, "/drills", "/tracker", "/notes", "/learn", "/account", "/api/v1/queue"} {
		user.Do(t, "GET "+path, nil).Expect(t, http.StatusOK)
	}
	backup := user.Do(t, "GET /api/v1/backup", nil)
	user.Do(t, "POST /api/v1/restore", backup.Body).Expect(t, http.StatusOK)
	c.audit(app.DB)
	if c.wasTold("connections are in use") {
		t.Error("a write needed two connections")
	}
}
