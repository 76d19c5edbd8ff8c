package api_test

import (
	"net/http"
	"testing"
)

func TestAReplayNeverUndoesANewerChange(t *testing.T) {
	app := start(t)
	const set, key = "PUT /api/v1/statuses/parcels", "Idempotency-Key"
	const reviewed = "POST /api/v1/statuses/parcels/reviewed"
	app.Do(t, reviewed, nil, key, "early").Expect(t, http.StatusConflict, "not started")
	app.Do(t, set, `{"status": "shaky"}`, key, "a").Expect(t, http.StatusOK)
	app.Do(t, set, `{"status": "solid"}`, key, "b").Expect(t, http.StatusOK)

	replay := app.Do(t, set, `{"status": "shaky"}`, key, "a")
	if replay.Expect(t, http.StatusNoContent); replay.Header.Get("Idempotent-Replayed") != "true" {
		t.Errorf("the replay's headers are %v", replay.Header)
	}
	app.Do(t, reviewed, nil, key, "early").Expect(t, http.StatusConflict, "not started")
	app.Do(t, set, `{"status": "mastered"}`, key, "a").Expect(t, http.StatusUnprocessableEntity, "different request")
	app.Do(t, "GET /api/v1/statuses/parcels", nil).Expect(t, http.StatusOK, `{"case":"parcels","status":"solid"`, `!"reviewed"`)
}

func TestALateStatusKeepsItsDay(t *testing.T) {
	app := start(t)
	app.Do(t, "PUT /api/v1/statuses/parcels", `{"status": "shaky"}`, "Idempotency-Key", "a", "Caseload-Age", "172800").
		Expect(t, http.StatusOK, `"practiced_on":"2026-02-28"`)
	// Eight hours before noon, the day turned.
	app.Do(t, "POST /api/v1/statuses/parcels/reviewed", nil, "Idempotency-Key", "b", "Caseload-Age", "28801").
		Expect(t, http.StatusOK, `"practiced_on":"2026-03-01"`)
}
