package api_test

import (
	"testing"
	"time"
)

func TestSnoozeAndPause(t *testing.T) {
	run(t, start(t), "", []exchange{
		{"POST /statuses/parcels/snooze", "", 409, has("not started")},
		{"PUT /statuses/parcels", `{"status": "shaky", "practiced_on": "2026-02-20"}`, 200, nil},
		{"POST /statuses/parcels/snooze", `{"days": 0}`, 422, has("from 1 to 30")},
		{"POST /statuses/parcels/snooze", "", 200, has(`"due":"2026-03-03"`, `"snoozed_until":"2026-03-03"`, `"practiced_on":"2026-02-20"`)},
		{"GET /queue", "", 200, has(`!"design"`)},
		{"PUT /statuses/parcels/paused", `{"paused": true}`, 200, has(`"due":null,"paused":true`)},
		{"PUT /statuses/parcels/paused", `{"paused": false}`, 200, has(`"due":"2026-03-03","paused":false`)},
	})
}

func TestInterviewSettings(t *testing.T) {
	app := start(t)
	run(t, app, "", []exchange{
		{"PUT /settings", `{"interview_on": "2026-03-01"}`, 422, has("in the past")},
		{"PUT /settings", `{"interview_on": "2062-03-01"}`, 422, has("Check the year")},
		{"PUT /settings", `{"interview_on": "2026-04-31"}`, 422, has("April 2026 has days 1 to 30")},
		{"PUT /settings", `{"target_level": "wizard"}`, 422, has("sde2, senior or staff")},
		{"PUT /settings", `{"interview_on": "2026-03-09", "target_level": " SDE-2 "}`, 200, has(`"interview_on":"2026-03-09","target_level":"sde2"`)},
		{"GET /queue", "", 200, has(`"days_left":7,"fits":true`, `"suggested":true`, `{"day":"2026-03-08"`)},
		{"PUT /settings", `{"interview_on": ""}`, 200, has(`"interview_on":null`)},
		{"PUT /settings", `{"interview_on": "2026-03-02"}`, 200, nil},
		{"GET /queue", "", 200, has("Your interview is today", `"days":[]`)},
	})
	app.Clock.Advance(48 * time.Hour)
	run(t, app, "", []exchange{
		{"GET /queue", "", 200, has(`!"interview"`)},
		{"PUT /settings", `{"interview_on": "2026-03-02", "daily_minutes": 30}`, 200, has(`"daily_minutes":30`)},
		{"PUT /settings", `{"interview_on": null}`, 200, has(`"interview_on":null`)},
	})
}
