package api_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestTheOwnPageLosesNothing(t *testing.T) {
	app := start(t)
	run(t, app, "/notes", []exchange{
		{"GET ", "", 200, has(`"page":{"text":"","version":0,"kept":[]}`, `"cases":[]`, `"held_back":[]`)},
		{"PUT /page", `{"text": "Ask for the peak\nName the Outbox\nBreathe", "version": 0}`, 200, has(`"version":1`)},
		{"PUT /page", `{"text": "Ask for the peak\nName the Outbox\nBreathe", "version": 0}`, 409, has(`"current":{`, `!"kept":`)},
		{"PUT /page", `{"text": "from a stale tab", "version": 0}`, 409, has(`"text":"Ask for`, `"version":1,"frozen":false`, `"kept":"`, "Notes page")},
		{"PUT /page", `{"text": "from a stale tab", "version": 0}`, 409, has(`"kept":"`)},
		{"PUT /page", `{"text": "x", "version": -1}`, 422, has("version must be")},
		{"PUT /page", `{"text": "x", "version": 99999999999}`, 422, has("version must be")},
		{"PUT /page", `{"text": "` + strings.Repeat("x", 256<<10+1) + `", "version": 1}`, 413, has("256 KB")},
		{"GET ?q=OUTBOX+peak", "", 200, has(`"found":["Ask for the peak","Name the Outbox"]`)},
		{"GET ?q=outbox+saga%00", "", 200, has(`!"found"`)},
		{"GET ?q=" + strings.Repeat("x", 201), "", 422, has("limit is 200")},
		{"DELETE /page/kept/nonsense", "", 404, has("no such kept text")},
	})
	app.Do(t, "GET /notes", nil).Expect(t, http.StatusOK, "from a stale tab")

	var book struct {
		Page struct{ Kept []struct{ ID string } }
	}
	if app.API(t, "GET /notes", nil, &book); len(book.Page.Kept) != 1 {
		t.Fatalf("kept: %v", book.Page.Kept)
	}
	discard := exchange{"DELETE /page/kept/" + book.Page.Kept[0].ID, "", 204, nil}
	run(t, app, "/notes", []exchange{
		discard, discard,
		{"PUT /page", `{"text": "a\u0000b", "version": 1}`, 200, has(`"version":2`)},
		{"GET ", "", 200, has(`"version":2,"kept":[]`)},
	})
}
