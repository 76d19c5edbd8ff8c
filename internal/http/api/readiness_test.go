package api_test

import "testing"

func TestReadiness(t *testing.T) {
	run(t, start(t), "", []exchange{
		{"GET /readiness", "", 200, has(`"ready":false`, `"kind":"self"`, `"kind":"evidence"`, `!"met":true`)},
		{"PUT /readiness/Hot-Key", `{"met": true}`, 200, has(`"id":"hot-key"`, `"met":true`)},
		{"PUT /readiness/hot-key", `{"met": true}`, 200, nil},
		{"GET /tracker", "", 200, has(`"self":{"met":1,`, `"cases":[{"id":"parcels"`, `"url":"/cases/parcels"`, `"trend":[]`, `"recent":[]`)},
		{"PUT /readiness/hot-key", `{}`, 422, has("met")},
		{"PUT /readiness/hot-key", `{"met": false}`, 200, nil},
		{"PUT /readiness/traps-caught", `{"met": true}`, 422, has("evidence check")},
		{"PUT /readiness/no%00thing", `{"met": true}`, 404, nil},
		{"GET /readiness", "", 200, has(`!"met":true`)},
	})
}
