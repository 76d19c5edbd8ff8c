package api_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/must"
)

func TestStatusesAndTheQueue(t *testing.T) {
	app := start(t)
	run(t, app, "", []exchange{
		{"GET /cases", "", 200, has(`"id":"parcels"`, `"title":"Parcels"`, `"minutes":`, `"status":"not_started","due":null`)},
		{"GET /queue", "", 200, has(`"day":"2026-03-02"`, `"kind":"new_case"`, `"due":null`, `"done":[]`, `!"design"`)},
		{"GET /statuses/parcels", "", 200, has(`"history":[]`, `!"undo"`)},
		{"PUT /statuses/parcels", `{"status": "Shaky", "practiced_on": "2026-02-27"}`, 200, has(`"status":"shaky"`, `"due":"2026-03-02"`)},
		{"GET /queue", "", 200, has(`"kind":"design","ref":"parcels"`, `"due":"2026-03-02"`, `"planned":true`)},
		{"POST /statuses/parcels/reviewed", "", 200, has(`"status":"shaky"`, `"due":"2026-03-05"`)},
		{"GET /queue", "", 200, has(`"items":[]`, `"done":[{`)},
		{"POST /statuses/parcels/undo", "", 200, has(`"due":"2026-03-02"`)},
		{"GET /statuses/Parcels", "", 200, has(`"history":[{`, `"action":"undo"`, `"undone":true`, `!00000000-0000`)},
		{"PUT /statuses/parcels", `{"status": "great"}`, 422, has("mastered")},
		{"PUT /statuses/parcels", `{"status": "solid", "practiced_on": "last week"}`, 422, has("YYYY-MM-DD")},
		{"PUT /statuses/parcels", `{"status": "solid", "practiced_on": "2026-03-03"}`, 422, nil},
		{"PUT /statuses/no%00thing", `{"status": "solid"}`, 404, nil},
		{"GET /statuses/nothing", "", 404, nil},
		{"POST /statuses/parcels/undo", `{"entry": "7"}`, 422, has("not an entry")},
		{"PUT /statuses/parcels", `{"status": "solid", "practiced_on": null}`, 200, has(`"due":"2026-03-09"`)},
	})
	var standing struct{ Undo string }
	app.API(t, "GET /statuses/parcels", nil, &standing)
	undo := fmt.Sprintf(`{"entry": %q}`, standing.Undo)
	run(t, app, "", []exchange{
		{"POST /statuses/parcels/undo", undo, 200, has(`"status":"shaky"`)},
		{"POST /statuses/parcels/undo", undo, 409, nil},
		{"GET /cases", "", 200, has(`"status":"shaky","due":"2026-03-02"`)},
	})
}

func TestSettings(t *testing.T) {
	app := start(t)
	app.Clock.Set(time.Date(2026, time.March, 2, 23, 0, 0, 0, time.UTC))
	run(t, app, "", []exchange{
		{"PUT /settings", "", 200, has(`{"time_zone":"UTC","zone_known":false,"day_starts_at":4,"daily_minutes":60,`)},
		{"POST /settings/browser-zone", `{"time_zone": "Asia/Kolkata"}`, 200, has(`"Asia/Kolkata","zone_known":true`)},
		{"POST /settings/browser-zone", `{"time_zone": "Europe/Paris"}`, 200, has("Asia/Kolkata")},
		{"GET /queue", "", 200, has(`"day":"2026-03-03"`)},
		{"PUT /settings", `{"day_starts_at": 0}`, 200, has("Asia/Kolkata", `"day_starts_at":0,"daily_minutes":60`)},
		{"PUT /settings", `{"daily_minutes": 30, "time_zone": "Mars/Olympus"}`, 422, has("Mars/Olympus")},
		{"PUT /settings", `{"daily_minutes": "30"}`, 422, has("daily_minutes: expected integer")},
		{"PUT /settings", `{"dailyminutes": 30}`, 422, has("dailyminutes: unexpected property")},
		{"GET /settings", "", 200, has(`{"time_zone":"Asia/Kolkata","zone_known":true,"day_starts_at":0,"daily_minutes":60,`)},
	})
}

func TestQuantity(t *testing.T) {
	const route = "POST /tools/quantity"
	run(t, start(t), "", []exchange{
		{route, `{"text": "1.5 KiB", "dimension": "bytes"}`, 200, has(`"value":1536`, `"echo":"`, `"notes":[`, `!"low"`)},
		{route, `{"text": "2k-8k/s", "dimension": "rate"}`, 200, has(`"low":2000,"high":8000`)},
		{route, `{"text": "1-500", "dimension": "count"}`, 422, has(`"ambiguous":true`, `!"value"`)},
		{route, `{"text": "", "dimension": "count"}`, 422, has(`"ambiguous":false`, "empty")},
		{route, `{"text": "5", "dimension": "weight"}`, 422, has("byte_rate")},
		{route, `{"text": "` + strings.Repeat("9", 100_000) + `", "dimension": "count"}`, 422, has("500 characters")},
	})
}

func TestTheDescriptionAndTheManualAgree(t *testing.T) {
	app := start(t)
	run(t, app, "", []exchange{
		{"GET /openapi.json", "", 200, has(`"openapi":"3.1`, `"#/components/schemas/Session"`, `"prompt":{"type":"string"}`, "!https://", "!HTML")},
		{"GET /docs", "", 404, nil},
	})
	var spec struct {
		Paths map[string]map[string]struct{ Summary string }
	}
	app.API(t, "GET /openapi.json", nil, &spec)
	// The manual sends readers to the description for the list of routes, so each must explain itself there.
	for path, methods := range spec.Paths {
		for method, operation := range methods {
			if operation.Summary == "" {
				t.Errorf("%s %s has no summary", method, path)
			}
		}
	}
	var manual []byte
	for _, page := range must.Get(filepath.Glob("../../../docs/*.md")) {
		manual = append(manual, must.Get(os.ReadFile(page))...)
	}
	routes := regexp.MustCompile("`(GET|POST|PUT|DELETE) (?:/api/v1)?(/[^`?]+)").FindAllStringSubmatch(string(manual), -1)
	if len(routes) == 0 {
		t.Fatal("found no route in the manual")
	}
	for _, route := range routes {
		method, path := route[1], route[2]
		if _, described := spec.Paths[path][strings.ToLower(method)]; !described && path != "/healthz" {
			t.Errorf("the manual names %s %s, which the API does not have", method, path)
		}
	}
}
