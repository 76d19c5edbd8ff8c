package surface

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
)

// The API forgives the spelling of these words, so OpenAPI has no enum for them. Each is tried on the running app.
// Package upgrade sends and reads every phase, mode and rubric mark.
func TestFixedWords(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, apptest.Options{})
	question := "/questions/" + app.Catalog.Questions()[0].ID + "/answers"
	var answer struct{ ID string }
	app.API(t, "POST "+question, nil, &answer)
	for _, c := range []struct{ route, body, reply, words string }{
		{"PUT /statuses/order-checkout", `{"status": %q}`, "status", "not_started studied shaky solid mastered"},
		{"PUT " + question + "/" + answer.ID, `{"mark": %q}`, "mark", "knew partly missed"},
		{"PUT /settings", `{"target_level": %q}`, "target_level", "sde2 senior staff"},
		{"POST /tools/diagram", `{"text": "a [%s]"}`, "kind", "service topic database cache client external"},
		{"POST /tools/quantity", `{"text": "0", "dimension": %q}`, "", "count rate bytes byte_rate duration"},
		{"POST /tools/assign", `{"assignor": %q, "topics": {"t": 1}, "members": {"m": ["t"]}}`, "", "range roundrobin cooperative-sticky"},
	} {
		for word := range strings.FieldsSeq(c.words) {
			reply := app.Do(t, strings.Replace(c.route, " ", " /api/v1", 1), fmt.Sprintf(c.body, word))
			if c.reply == "" {
				reply.Expect(t, http.StatusOK)
			} else {
				expectWords(t, reply, c.reply, word)
			}
		}
	}

	for _, change := range [][2]string{
		{"POST /reviewed"}, {"POST /undo"}, {"POST /snooze"}, {"PUT /paused", `{"paused": true}`}, {"PUT /paused", `{"paused": false}`},
	} {
		app.API(t, strings.Replace(change[0], " ", " /statuses/order-checkout", 1), change[1], nil)
	}
	expectWords(t, app.Do(t, "GET /api/v1/statuses/order-checkout", nil), "action", "set reviewed undo snooze pause resume")

	app.API(t, "PUT /statuses/concert-tickets", `{"status": "shaky"}`, nil)
	app.API(t, "PUT /settings", `{"daily_minutes": 1440}`, nil)
	app.Clock.Advance(200 * 24 * time.Hour)
	expectWords(t, app.Do(t, "GET /api/v1/queue", nil), "kind", "design prompt drill new_case")
	for _, c := range app.Catalog.Cases() {
		app.API(t, "PUT /statuses/"+c.ID, `{"status": "mastered", "practiced_on": "2026-09-15"}`, nil)
	}
	expectWords(t, app.Do(t, "GET /api/v1/queue", nil), "kind", "new_prompt")
}

func expectWords(t *testing.T, reply apptest.Reply, field, words string) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		reply.Expect(t, http.StatusOK, fmt.Sprintf("%q:%q", field, word))
	}
}
