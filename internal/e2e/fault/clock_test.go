package fault

import (
	"math/rand/v2"
	"net/http"
	"regexp"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

const day = 24 * time.Hour

var negativeTime = regexp.MustCompile(`"\w*(seconds|minutes|days|days_left|streak)":-\d+`)

func TestWritesWhileTheClockStepsBack(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{Accounts: true})
	user := app.Join(t, "ada")
	c, random := newCrowd(t, newNetwork(app.URL), []apptest.User{user}, 4), rand.New(rand.NewPCG(*seed, 0))
	steps := []time.Duration{time.Second, time.Hour, day, 400 * day}
	for round := range 2 * len(steps) {
		c.each(func(w *writer) {
			for range 4 {
				writes[w.random.IntN(len(writes))](w)
				app.Clock.Advance(time.Duration(w.random.IntN(120)-40) * time.Second)
			}
		})
		app.Clock.Advance(-steps[round%len(steps)] - time.Duration(random.IntN(1000))*time.Millisecond)
		paths := []string{"/", "/tracker", "/drills", "/api/v1/queue", "/api/v1/readiness", "/api/v1/drills/today"}
		for _, w := range c.writers {
			for _, session := range w.sessions {
				paths = append(paths, "/api/v1/sessions/"+session.ID)
			}
		}
		for _, path := range paths {
			reply := user.Do(t, "GET "+path, nil)
			if reply.Expect(t, http.StatusOK); negativeTime.MatchString(reply.Body) {
				t.Errorf("%s has %s", path, negativeTime.FindString(reply.Body))
			}
		}
	}
	c.audit(app.DB)
	user.Do(t, "POST /api/v1/restore", user.Do(t, "GET /api/v1/backup", nil).Body).Expect(t, http.StatusOK)
	c.audit(app.DB)
}

func TestTheSessionClockWaitsForAClockThatSteppedBack(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{})
	var session struct {
		ID      string
		Elapsed int `json:"elapsed_seconds"`
		Paused  int `json:"paused_seconds"`
	}
	app.API(t, "POST /sessions", map[string]string{"case": app.Catalog.Cases()[0].ID}, &session)
	for i, step := range []struct {
		move            time.Duration
		command         string
		elapsed, paused int // in minutes
	}{
		{10 * time.Minute, "pause", 10, 0},
		{-time.Hour, "resume", 10, 0},
		{30 * time.Minute, "pause", 10, 0},
		{32 * time.Minute, "resume", 10, 2},
		{5 * time.Minute, "ask", 15, 2},
		{-day, "hand-in", 15, 2},
	} {
		app.Clock.Advance(step.move)
		if app.API(t, "POST /sessions/"+session.ID+"/"+step.command, nil, &session); session.Elapsed != 60*step.elapsed || session.Paused != 60*step.paused {
			t.Errorf("after step %d, %+v", i, session)
		}
	}
}

func TestTheQueueAndKeysOutlastAStepBack(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	app := apptest.Start(t, apptest.Options{})
	id := app.Catalog.Cases()[0].ID
	set := func(status, key string) apptest.Reply {
		return app.Do(t, "PUT /api/v1/statuses/"+id, map[string]string{"status": status}, "Idempotency-Key", key)
	}
	wantDue := func(want int) {
		t.Helper()
		var queue struct{ Items []struct{ Kind, Ref string } }
		app.API(t, "GET /queue", nil, &queue)
		due := 0
		for _, item := range queue.Items {
			if item.Kind == "design" && item.Ref == id {
				due++
			}
		}
		if due != want {
			t.Errorf("on %s the case is in the queue %d times, want %d", app.Clock.Now(), due, want)
		}
	}
	set("shaky", "a").Expect(t, http.StatusOK)
	for _, step := range []struct {
		move time.Duration
		due  int
	}{{20 * day, 1}, {-20 * day, 0}, {-100 * day, 0}, {120 * day, 1}, {-120 * day, 0}} {
		app.Clock.Advance(step.move)
		wantDue(step.due)
	}
	set("solid", "b").Expect(t, http.StatusOK, `"status":"solid"`)
	set("shaky", "a").Expect(t, http.StatusNoContent)
	app.Do(t, "GET /api/v1/statuses/"+id, nil).Expect(t, http.StatusOK, `{"case":"`+id+`","status":"solid"`)
}
