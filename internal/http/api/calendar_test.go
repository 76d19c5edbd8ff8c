package api_test

import (
	"net/http"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
)

func makeFeed(t *testing.T, app *apptest.App) (route string) {
	t.Helper()
	var feed struct{ Path string }
	app.API(t, "POST /calendar/feed", nil, &feed)
	return "GET " + feed.Path
}

func TestAFeedsAddressIsShownOnceAndCanBeEnded(t *testing.T) {
	app := start(t)
	app.API(t, "PUT /statuses/parcels", `{"status": "shaky"}`, nil)
	run(t, app, "/calendar", []exchange{
		{"GET /feed", "", 200, has(`{"active":false}`)},
		{"GET /reviews.ics", "", 200, has("DTSTART;VALUE=DATE:20260305\r\n")},
	})
	first := makeFeed(t, app)
	reply := app.Do(t, first, nil)
	reply.Expect(t, http.StatusOK, "DTSTART;VALUE=DATE:20260305\r\n")
	if got := reply.Header.Get("Content-Type"); got != "text/calendar; charset=utf-8" {
		t.Errorf("served as %s", got)
	}
	app.Do(t, "GET /api/v1/calendar/feed", nil).Expect(t, http.StatusOK, `"active":true`, `!"path"`)

	var stored bool
	secret := strings.TrimSuffix(strings.TrimPrefix(first, "GET /calendar/"), ".ics")
	if err := app.DB.Get(&stored, `SELECT secret_hash = sha256($1) FROM calendar_feeds`, []byte(secret)); err != nil || !stored {
		t.Errorf("the hash is not what is stored: %v", err)
	}

	second := makeFeed(t, app)
	for _, route := range []string{first, "GET /calendar/.ics", "GET /calendar/%00%ff.ics", strings.TrimSuffix(second, ".ics")} {
		app.Do(t, route, nil).Expect(t, http.StatusNotFound, "replaced or revoked", "!<html")
	}
	app.Do(t, second, nil).Expect(t, http.StatusOK)
	revoke := exchange{"DELETE /feed", "", 200, has(`{"active":false}`)}
	run(t, app, "/calendar", []exchange{revoke, revoke})
	app.Do(t, second, nil).Expect(t, http.StatusNotFound)
}

func TestAFeedIsItsOwnersWhoeverAsks(t *testing.T) {
	app := start(t)
	app.API(t, "PUT /statuses/parcels", `{"status": "studied", "practiced_on": "2026-02-20"}`, nil)
	feed := makeFeed(t, app)
	// The owner stops being the local user, and lives where it is tomorrow already.
	app.DB.MustExec(`UPDATE users SET is_local = false, time_zone = 'Pacific/Kiritimati', day_starts_at = 0, interview_on = '2026-04-01'`)
	app.Do(t, feed, nil).Expect(t, http.StatusOK, "DTSTART;VALUE=DATE:20260303", "Due since February 21", "DTSTART;VALUE=DATE:20260401")
	app.Do(t, makeFeed(t, app), nil).Expect(t, http.StatusOK, "!VEVENT")
	app.Do(t, feed, nil).Expect(t, http.StatusOK, "VEVENT")
}
