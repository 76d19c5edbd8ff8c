package app_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/web"
)

func TestNothingUnrevealedIsServed(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	cases := apptest.BuiltIn(t)
	for i, c := range cases.Cases() {
		// What is served is decided by the same code for every case, so each takes one mode: a review has a twist.
		mode := []string{"mock", "review"}[i%2]
		t.Run(c.ID+"/"+mode, func(t *testing.T) {
			t.Parallel()
			w, v := startWatch(t, cases, c, mode)
			w.thorough = i < 2
			w.run(v)
		})
	}
}

// watch takes a session to its end, and searches all that the app serves after each command.
type watch struct {
	t        *testing.T
	app      *apptest.App
	session  string   // its path
	routes   []string // every GET
	secrets  *secrets
	thorough bool            // routes outside the session are searched at every reveal, and not only around the design and the grade
	searched map[string]bool // pieces of bodies; what is hidden only shrinks, so a clean one stays clean
}

func startWatch(t *testing.T, cases *catalog.Catalog, c *catalog.Case, mode string) (*watch, *catalog.Variant) {
	app := apptest.Start(t, apptest.Options{Catalog: cases})
	if mode == "review" {
		app.API(t, "PUT /statuses/"+c.ID, `{"status": "solid"}`, nil)
	}
	var started apptest.Reply
	var session struct {
		ID    string
		Twist struct{ ID string }
	}
	// Each review draws a twist that is new, so this reaches the first, and every run searches the same text.
	for range c.Twists {
		started = app.Do(t, "POST /api/v1/sessions", map[string]any{"case": c.ID, "mode": mode, "on_paper": true})
		if started.Decode(t, &session); mode != "review" || session.Twist.ID == c.Twists[0].ID {
			break
		}
		app.API(t, "POST /sessions/"+session.ID+"/abandon", nil, nil)
	}

	var twist string
	var drawn []byte
	var draw catalog.Draw
	if err := app.DB.QueryRowContext(t.Context(), `SELECT twist, draw FROM sessions WHERE id = $1`, session.ID).Scan(&twist, &drawn); err != nil {
		t.Fatal(err, started.Body)
	}
	if err := json.Unmarshal(drawn, &draw); err != nil {
		t.Fatal(err)
	}
	v, err := c.Variant(twist, draw)
	if err != nil || (twist != "") != (mode == "review") {
		t.Fatalf("twist %q: %v", twist, err)
	}
	w := &watch{t: t, app: app, session: "/sessions/" + session.ID, secrets: secretsOf(v, cases.Questions()), searched: map[string]bool{}}
	if s := w.secrets; s.unsearchable*20 > s.total {
		t.Fatalf("%d of %d texts have no phrase of their own to search for", s.unsearchable, s.total)
	}
	w.findRoutes(v, session.ID)
	w.search("the start", started.Body)
	return w, v
}

// findRoutes takes the API's routes from its description and the assets from their folder, so that new ones are searched too.
func (w *watch) findRoutes(v *catalog.Variant, sessionID string) {
	caseID, flawedID := v.ID, ""
	w.routes = []string{"/", "/cases", "/cases/" + caseID, "/settings", "/tracker", "/notes", "/notes/print", "/search?q=" + caseID, "/drills", w.session}
	for _, stage := range []string{"design", "dives", "stress", "compare", "grade", "debrief"} {
		w.routes = append(w.routes, w.session+"/"+stage)
	}
	if v.Stress != nil {
		flawedID = v.Stress.Flawed[0].ID
		w.routes = append(w.routes, w.session+"/compare?flawed="+flawedID)
	}
	const description = "/api/v1/openapi.json"
	var api struct{ Paths map[string]map[string]any }
	w.app.Do(w.t, "GET "+description, nil).Decode(w.t, &api)
	ids := strings.NewReplacer("sessions/{id}", "sessions/"+sessionID, "{id}", caseID, "{case}", caseID, "{flawed}", flawedID)
	for route, methods := range api.Paths {
		// A route with another kind of id, such as an image's, needs something that this user has not made.
		// So do the routes of an account, and the events of a friend's link.
		absent := strings.HasPrefix(route, "/account") || strings.HasSuffix(route, "/events")
		if route = ids.Replace(route); methods["get"] != nil && !absent && !strings.Contains(route, "{") {
			w.routes = append(w.routes, "/api/v1"+route)
		}
	}
	if !slices.Contains(w.routes, "/api/v1"+w.session) {
		w.t.Fatalf("the session is not among the routes: %v", w.routes)
	}

	// These take no session, so the start, when everything is hidden, is their hardest test.
	fixed := map[string]bool{description: true}
	static := regexp.MustCompile(`/static/\w+/`).FindString(w.app.Do(w.t, "GET /", nil).Body)
	err := fs.WalkDir(web.FS, "static", func(name string, entry fs.DirEntry, err error) error {
		if path.Ext(name) == ".css" {
			name = "app.css"
		}
		if err == nil && !entry.IsDir() {
			fixed[static+strings.TrimPrefix(name, "static/")] = true
		}
		return err
	})
	if err != nil {
		w.t.Fatal(err)
	}
	for route := range fixed {
		reply := w.app.Do(w.t, "GET "+route, nil)
		reply.Expect(w.t, http.StatusOK)
		w.search(route, reply.Body)
	}
}

func (w *watch) run(v *catalog.Variant) {
	w.look("")
	w.command("POST /pause", nil, "")
	w.command("POST /resume", nil, "")
	w.command("POST /focus", `{"part": "hard_parts"}`, "")
	w.command("PUT /answers/estimate."+v.Estimates[0].ID, `{"text": "1", "version": 0}`, "")
	if v.Stress != nil {
		w.command("PUT /answers/sheet", map[string]any{"text": ownDesign(v.Stress.Brief).YAML(), "version": 0}, "")
	}
	w.command("POST /ask", nil, "ask")
	w.skipAhead(v, 0)
	w.command("POST /hand-in", nil, "reveal 0")
	n := 0
	for _, dive := range v.Dives {
		for _, step := range dive.Steps {
			n++
			w.skipAhead(v, n)
			body := map[string]string{"step": dive.ID + "." + step.ID}
			w.command("POST /hint", body, fmt.Sprint("hint ", n))
			w.command("POST /reveal", body, fmt.Sprint("reveal ", n))
		}
	}
	if v.Stress != nil {
		w.stressTest(v.Stress)
	}
	w.command("POST /advance", `{"to": "compare"}`, "compare")
	for n := 1; n <= len(v.Arrows); n++ {
		w.command("POST /arrows", map[string]int{"up_to": n}, fmt.Sprint("arrow ", n))
	}
	w.command("POST /advance", `{"to": "grade"}`, "grade")
	for _, point := range v.Points {
		w.search("a mark", w.send("PUT /marks/"+point.ID, `{"mark": "missed"}`).Body)
	}
	w.look("")
	w.secrets.reveal(drillsMade)
	w.command("POST /advance", `{"to": "debrief"}`, "")
	w.command("PUT /status", `{"status": "studied"}`, "")
	for event := range w.secrets.hidden {
		w.t.Errorf("%q never happened", event)
	}
}

// skipAhead asks for what comes after the nth probe. Each request must be refused, and tell nothing.
func (w *watch) skipAhead(v *catalog.Variant, n int) {
	requests := map[string]any{
		"POST /advance": `{"to": "compare"}`, "POST /arrows": `{"up_to": 1}`, "PUT /marks/" + v.Points[0].ID: `{"mark": "missed"}`,
		"POST /runs": nil, "PUT /predictions/design.starts": `{"holds": true}`,
	}
	for _, dive := range v.Dives {
		for _, step := range dive.Steps {
			if n--; n == -1 {
				body := map[string]string{"step": dive.ID + "." + step.ID}
				requests["POST /hint"], requests["POST /reveal"] = body, body
			}
		}
	}
	replies := []apptest.Reply{w.app.Do(w.t, "POST /api/v1/sessions", map[string]string{"case": v.ID, "mode": "read"})}
	for route, body := range requests {
		replies = append(replies, w.send(route, body))
	}
	for _, reply := range replies {
		reply.Expect(w.t, http.StatusConflict)
		w.search("a refusal", reply.Body)
	}
}

func (w *watch) send(route string, body any) apptest.Reply {
	return w.app.Do(w.t, strings.Replace(route, " ", " /api/v1"+w.session, 1), body)
}

func (w *watch) command(route string, body any, event string) {
	reply := w.send(route, body)
	if reply.Status != http.StatusOK {
		w.t.Fatalf("%s: %d %s", route, reply.Status, reply.Body)
	}
	w.look(event, reply.Body)
}

// look fetches everything. What the event reveals must be in both a page and the API, and nothing else may be in either.
func (w *watch) look(event string, replies ...string) {
	revealed := w.secrets.reveal(event)
	for _, body := range replies {
		w.search("the reply to "+event, body)
	}
	var pages, api []string
	for _, route := range w.routes {
		if !w.thorough && event != "" && !strings.Contains(route, w.session) {
			continue
		}
		reply := w.app.Do(w.t, "GET "+route, nil)
		if reply.Status >= http.StatusInternalServerError || reply.Status == http.StatusNotFound {
			w.t.Fatalf("%s after %q: %d", route, event, reply.Status)
		}
		w.search(route+" after "+event, reply.Body)
		if strings.HasPrefix(route, "/api/") {
			api = append(api, reply.Body)
		} else {
			pages = append(pages, reply.Body)
		}
	}
	for where, bodies := range map[string][]string{"any page": pages, "the API": api} {
		for _, missing := range notIn(revealed, bodies) {
			w.t.Errorf("after %q, %s is not in %s: %q", event, missing.name, where, missing.phrases)
		}
	}
}

// search cuts body where no phrase can be cut, and looks only at the pieces that are new.
func (w *watch) search(where, body string) {
	var fresh strings.Builder
	for piece := range strings.SplitSeq(body, `"`) {
		if !w.searched[piece] {
			w.searched[piece] = true
			fresh.WriteString(piece + "\n")
		}
	}
	if leaked, phrase := w.secrets.find(fresh.String()); leaked != "" {
		w.t.Fatalf("%s gives away %s: %q", where, leaked, phrase)
	}
}
