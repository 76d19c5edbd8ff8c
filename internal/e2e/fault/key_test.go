package fault

import (
	"fmt"
	"net/http"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

func TestAKeyedWriteIsAcknowledgedOnlyOnceItHasCommitted(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{})
	// This fails at the commit, after the handler has written its reply.
	app.DB.MustExec(`
		CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
		CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON idempotency_keys INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_room()`)
	save := func() apptest.Reply {
		return app.Do(t, "PUT /api/v1/notes/page", versioned{Text: "Key by order id."}, "Idempotency-Key", "a")
	}
	save().Expect(t, http.StatusServiceUnavailable, "disk is full")
	app.Do(t, "GET /api/v1/notes", nil).Expect(t, http.StatusOK, "!order id")

	app.DB.MustExec(`DROP TRIGGER no_room ON idempotency_keys`)
	save().Expect(t, http.StatusOK, `"version":1`)
	save().Expect(t, http.StatusNoContent)
}

func TestAKeyedRefusalKeepsWhatItWrote(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	user := apptest.Start(t, apptest.Options{Accounts: true}).Join(t, "ada")
	user.API(t, "PUT /notes/page", versioned{Text: "first"}, nil)
	user.Do(t, "PUT /api/v1/notes/page", versioned{Text: "from a stale tab"}, "Idempotency-Key", "a").Expect(t, http.StatusConflict)
	user.Do(t, "GET /api/v1/notes", nil).Expect(t, http.StatusOK, "from a stale tab")

	var last apptest.Reply
	for i := range 11 {
		last = user.Do(t, "POST /api/v1/account/delete", map[string]string{"password": "not the password"}, "Idempotency-Key", fmt.Sprint(i))
	}
	last.Expect(t, http.StatusTooManyRequests)
}
