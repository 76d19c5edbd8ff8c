package upgrade

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

// A session stores a copy of its case, so few cases keep the files small. The last two are short, and quick to finish.
const (
	builtInCase = "order-checkout"
	readCase    = "ad-clicks"
	prompt      = "concert-tickets"
	ownCase     = "own-case"
	removedCase = "removed-case" // the user's too, and deleted before the recording
)

// Each sheet fails a requirement: the first by a dual write, and the second by having no key.
const (
	checkoutSheet = `cluster: {brokers: 3, zones: 3, rack_aware: true, disk_per_broker: 2 TB}
topics:
  order-events: {stream: orders, key: order_id, partitions: 24, replication_factor: 3, config: {min.insync.replicas: 2}}
producers:
  orders: {topic: order-events, client: java, publish: direct}
consumers:
  stock: {job: stock, topics: [order-events], instances: 24, commit: after, dedupe: same_transaction, on_failure: park_key}
  payments: {job: payments, topics: [order-events], instances: 24, commit: after, dedupe: idempotency_key, on_failure: park_key}
`
	ownSheet = `cluster: {brokers: 3, zones: 3, rack_aware: true}
topics:
  scans: {stream: scans, key: none, partitions: 12, replication_factor: 3, config: {min.insync.replicas: 2}}
producers:
  scanners: {topic: scans}
consumers:
  tracker: {job: tracking, topics: [scans], instances: 12, commit: after}
`
)

// history is what the user does with a release for TestRecord.
type history struct {
	t      *testing.T
	client apptest.Client
	r      *release
}

// play returns the API's paths that show what was done.
func (h history) play() []string {
	// A drill is first due on the next day, and a released binary has no clock to move. These zones are 25 hours apart.
	h.send("PUT /settings", object{"time_zone": "Pacific/Pago_Pago"})
	h.finishedSessions()
	routes := h.study()
	h.send("PUT /settings", object{
		"time_zone": "Pacific/Kiritimati", "daily_minutes": 45, "target_level": "staff",
		"interview_on": time.Now().AddDate(0, 2, 0).Format(time.DateOnly),
	})
	h.drills()
	routes = append(routes, h.statuses()...)
	h.unfinishedSessions()

	var feed struct{ Path string }
	h.client.API(h.t, "POST /calendar/feed", nil, &feed)
	h.r.CalendarFeed = feed.Path
	for _, id := range h.r.Sessions {
		routes = append(routes, "/sessions/"+id)
	}
	return append(routes, "/sessions", "/notes", "/settings", "/queue", "/tracker", "/drills", "/learn", "/readiness")
}

func (h history) send(route string, body any) {
	h.t.Helper()
	h.client.API(h.t, route, body, nil)
}

func (h history) start(name string, request object) *attempt {
	var started struct{ ID string }
	h.client.API(h.t, "POST /sessions", request, &started)
	h.r.Sessions[name] = started.ID
	return openAttempt(h.t, h.client, started.ID)
}

// design starts an attempt and fills in its design.
func (h history) design(name, caseID, mode string) *attempt {
	a := h.start(name, object{"case": caseID, "mode": mode})
	if !a.IsPrompt {
		a.write("questions", "How many a second at the peak?")
		a.do("POST", "/ask", nil)
	}
	a.write("requirements", "Never lose an order, nor charge 5 € twice: "+name+".")
	a.fillIn("estimates", "The peak decides the partitions.")
	a.fillIn("topics", "One topic.\n\tIt's keyed by \"id\" \\ <b>not</b> by user.")
	a.fillIn("architecture", "user -> checkout: POST /orders\ncheckout -> orders db -> relay -> orders [topic]\norders -> payment, stock")
	if caseID == builtInCase {
		a.write("sheet", checkoutSheet)
	} else {
		a.fillIn("sheet", ownSheet)
	}
	if len(a.Estimates) > 0 {
		a.write(a.Estimates[0].Part, "1200")
	}
	return a
}

// mark gives the first points each kind of mark, with evidence and a note.
func mark(a *attempt) *attempt {
	a.playTo("grade")
	a.do("PUT", "/marks/"+a.Rubric[0].ID, object{"mark": "unprompted", "evidence": "Never lose an order"})
	if !a.IsPrompt {
		a.do("PUT", "/marks/"+a.Rubric[1].ID, object{"mark": "when_asked", "evidence": "My answer to"})
	}
	a.write(a.Rubric[0].NotePart, "Say this in the first minute.")
	return a
}

func (h history) finishedSessions() {
	a := h.design("done, with a friend's marks", builtInCase, "mock")
	h.markAsFriend(a)
	a.playTo("grade")
	for _, point := range a.Rubric[2 : len(a.Rubric)-2] {
		a.do("PUT", "/marks/"+point.ID, object{"mark": "unprompted"})
	}
	mark(a).playTo("debrief").do("PUT", "/status", object{"status": "solid"}) // so that a review has a twist

	mark(h.design("done, of a prompt", prompt, "mock")).playTo("done")
	mark(h.design("done, of an own case", ownCase, "mock")).playTo("done")
	mark(h.design("done, of a removed case", removedCase, "mock")).playTo("done")
	h.design("abandoned", ownCase, "open").do("POST", "/abandon", nil)
}

func (h history) markAsFriend(a *attempt) {
	var link struct{ Path string }
	h.client.API(h.t, "POST "+a.path()+"/link", nil, &link)
	var sheet struct {
		Script struct{ Rubric []struct{ ID string } }
	}
	h.client.API(h.t, "GET "+link.Path, nil, &sheet)
	h.send("PUT "+link.Path+"/marks/"+sheet.Script.Rubric[0].ID, object{"mark": "when_asked"})
	h.send("PUT "+link.Path+"/marks/"+sheet.Script.Rubric[1].ID, object{"mark": "missed"})
	h.r.FriendLink = link.Path
}

func (h history) unfinishedSessions() {
	a := h.start("reading", object{"case": readCase, "mode": "read"})
	first, _ := a.waitingStep()
	a.do("POST", "/reveal", object{"step": first.ID})

	h.start("design, before asking", object{"case": removedCase}).write("questions", "Can an order be changed?")

	a = h.design("design, paused, with a kept text", builtInCase, "mock")
	h.client.Do(h.t, "PUT /api/v1"+a.path()+"/answers/requirements", object{"text": "From a stale tab.", "version": 0}).Expect(h.t, http.StatusConflict)
	a.do("POST", "/pause", nil)

	h.design("design, of a prompt", prompt, "review")

	a = h.start("dives, on paper, with an image", object{"case": removedCase, "on_paper": true})
	var photo bytes.Buffer
	must.Do(h.t, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 30))))
	a.do("POST", "/images", photo.String())
	a.playTo("dives")

	for name, caseID := range map[string]string{"dives, with a twist": builtInCase, "dives, of a removed case": removedCase} {
		a = h.design(name, caseID, "review").playTo("dives")
		step, _ := a.waitingStep()
		a.do("POST", "/hint", object{"step": step.ID})
		a.do("POST", "/reveal", object{"step": step.ID, "dont_know": true})
		if step, waiting := a.waitingStep(); waiting {
			a.write(step.Part, "Half an answ")
		}
	}

	a = h.design("stress, before a run", removedCase, "open").playTo("stress")
	a.do("PUT", "/predictions/"+a.Stress.Requirements[0].ID, object{"holds": false})

	a = h.design("stress, after two runs", builtInCase, "mock").playTo("stress")
	a.runStressTest()
	a.write("sheet_copy", strings.Replace(checkoutSheet, "publish: direct", "publish: outbox", 1))
	a.runStressTest()

	a = h.design("compare", builtInCase, "mock").playTo("compare")
	a.write("arrow.1", "The buyer calls checkout.")
	a.do("POST", "/arrows", object{"up_to": 1})

	h.markAsFriend(mark(h.design("grade, with a friend's link", builtInCase, "mock")))
	mark(h.design("debrief, of a review", builtInCase, "review")).playTo("debrief")
	mark(h.design("debrief, of open practice", removedCase, "open")).playTo("debrief")
}

func (h history) statuses() (routes []string) {
	daysAgo := func(n int) string { return time.Now().AddDate(0, 0, -n).Format(time.DateOnly) }
	h.send("PUT /statuses/payments-ledger", object{"status": "shaky", "practiced_on": daysAgo(9)})
	h.send("PUT /statuses/payments-ledger", object{"status": "mastered"})
	h.send("POST /statuses/payments-ledger/undo", nil)
	h.send("PUT /statuses/search-sync", object{"status": "studied", "practiced_on": daysAgo(5)})
	h.send("POST /statuses/search-sync/snooze", object{"days": 3})
	h.send("PUT /statuses/log-pipeline", object{"status": "solid", "practiced_on": daysAgo(20)})
	h.send("POST /statuses/log-pipeline/reviewed", nil)
	h.send("PUT /statuses/log-pipeline/paused", object{"paused": true})
	for _, id := range []string{"payments-ledger", "search-sync", "log-pipeline", builtInCase, prompt, ownCase} {
		routes = append(routes, "/statuses/"+id)
	}
	return routes
}

// drills gives each grade, a snooze, and a grade that is then undone.
func (h history) drills() {
	var all struct{ Drills []struct{ Ref string } }
	h.client.API(h.t, "GET /drills", nil, &all)
	for i, drill := range all.Drills {
		var reply struct{ Turn string }
		at := "/drills/" + drill.Ref
		h.client.API(h.t, "GET "+at, nil, &reply)
		switch i % 7 {
		case 0, 1, 2, 3:
			h.send("POST "+at+"/grade", object{"turn": reply.Turn, "grade": i%7 + 1})
		case 4:
			h.send("POST "+at+"/snooze", object{"turn": reply.Turn, "days": 5})
		case 5:
			h.client.API(h.t, "POST "+at+"/grade", object{"turn": reply.Turn, "grade": 4}, &reply)
			h.send("POST "+at+"/undo", object{"turn": reply.Turn})
		}
	}
}

// study answers questions and a quiz, ticks things off, and writes notes.
func (h history) study() (routes []string) {
	type items []struct{ ID, Ref, Kind string }
	var listed struct {
		Questions, Labs, Checks items
		Modules                 []struct {
			ID               string
			Lessons, Mastery items
		}
	}
	for _, route := range []string{"GET /questions", "GET /learn", "GET /readiness"} {
		h.client.API(h.t, route, nil, &listed)
	}
	for i, mark := range []string{"knew", "partly", "missed"} {
		answers := "/questions/" + listed.Questions[i].ID + "/answers"
		var answer struct{ ID string }
		h.client.API(h.t, "POST "+answers, object{"text": "An answer that I marked " + mark + "."}, &answer)
		h.send("PUT "+answers+"/"+answer.ID, object{"mark": mark})
		routes = append(routes, answers)
	}

	module := listed.Modules[0]
	for _, ref := range []string{module.Lessons[0].Ref, module.Mastery[0].Ref, listed.Labs[0].Ref} {
		h.send("PUT /learn/ticks/"+ref, object{"done": true})
	}
	var quizzes struct {
		SelfCheck []struct {
			ID      string
			Options items
		} `json:"self_check"`
	}
	h.client.API(h.t, "GET /learn/modules/"+module.ID+"/quizzes", nil, &quizzes)
	for _, option := range quizzes.SelfCheck[0].Options { // a wrong one makes a drill
		h.send("POST /learn/quizzes/"+quizzes.SelfCheck[0].ID+"/answer", object{"option": option.ID})
	}
	for i, check := range listed.Checks {
		if check.Kind == "self" && i%2 == 0 {
			h.send("PUT /readiness/"+check.ID, object{"met": true})
		}
	}

	h.send("PUT /notes/page", object{"text": "# Notes\nacks=all needs min.insync.replicas ≥ 2.", "version": 0})
	h.client.Do(h.t, "PUT /api/v1/notes/page", object{"text": "From a stale tab.", "version": 0}).Expect(h.t, http.StatusConflict)
	return routes
}
