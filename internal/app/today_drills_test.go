package app_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

func TestTodayCountsTheDrillsThatTheRoundGives(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{})
	app.API(t, "PUT /settings", `{"daily_minutes": 240}`, nil)
	cases := app.Catalog.Cases()[:2]
	for _, c := range cases {
		apptest.Candidate{Mark: func(bool) string { return "missed" }}.Attempt(t, app, c.ID, "mock")
	}
	app.Clock.Advance(24 * time.Hour)
	agreed := func() int {
		t.Helper()
		var round struct{ Left int }
		app.API(t, "GET /drills/today", nil, &round)
		app.Do(t, "GET /", nil).Expect(t, http.StatusOK, fmt.Sprintf("<h3>%d drills, ", round.Left))
		return round.Left
	}
	before := agreed()
	app.API(t, "POST /sessions", map[string]string{"case": cases[0].ID, "mode": "review"}, nil)
	if during := agreed(); during >= before {
		t.Errorf("the attempt held back no drill: %d before it, %d during it", before, during)
	}
}

func TestTheTrackerAsksForNoDrillsPastTheDaysRound(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{})
	app.API(t, "PUT /settings", `{"daily_minutes": 10}`, nil)
	apptest.Candidate{Status: "solid", Mark: func(bool) string { return "missed" }}.Attempt(t, app, "order-checkout", "mock")
	app.Clock.Advance(24 * time.Hour)
	for graded := 0; ; graded++ {
		var round struct {
			Next  *struct{ Ref, Turn string }
			Extra int
		}
		app.API(t, "GET /drills/today", nil, &round)
		var tracker json.RawMessage
		app.API(t, "GET /tracker", nil, &tracker)
		if asks := bytes.Contains(tracker, []byte("Do today's drills")); asks != (round.Next != nil) || round.Extra == 0 {
			t.Fatalf("after %d drills, the round is %+v, and the Tracker asks for more: %t", graded, round, asks)
		}
		if round.Next == nil {
			return
		}
		app.API(t, "POST /drills/"+round.Next.Ref+"/grade", map[string]any{"turn": round.Next.Turn, "grade": 3}, nil)
	}
}
