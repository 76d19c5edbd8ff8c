package friend_test

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
	"caseload.example/caseload.git/internal/postgres/pgtest"
	"caseload.example/caseload.git/internal/service/practice"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const patience = 20 * time.Second

// fixture is a mock of the sample case with a link. The candidate is on one server and the friend on another.
type fixture struct {
	*apptest.App
	t       *testing.T
	friend  *apptest.App
	session string // its path
	link    string
}

func start(t *testing.T) *fixture {
	t.Helper()
	t.Parallel()
	cases, err := catalog.LoadFS(catalogtest.FS())
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{App: apptest.Start(t, apptest.Options{Catalog: cases}), t: t}
	f.friend = apptest.Start(t, apptest.Options{Beside: f.App})
	f.begin()
	f.makeLink()
	return f
}

func (f *fixture) begin() {
	var started struct{ ID string }
	f.API(f.t, "POST /sessions", `{"case": "sample"}`, &started)
	f.session = "/sessions/" + started.ID
}

func (f *fixture) makeLink() {
	var made struct{ Path string }
	f.API(f.t, "POST "+f.session+"/link", nil, &made)
	f.link = made.Path
}

// mine calls a route of the session as the candidate.
func (f *fixture) mine(method, path string, body any) apptest.Reply {
	return f.Do(f.t, method+" /api/v1"+f.session+path, body)
}

// theirs calls a route of the link as the friend.
func (f *fixture) theirs(method, path string, body any) apptest.Reply {
	return f.friend.Do(f.t, method+" /api/v1"+f.link+path, body)
}

func (f *fixture) write(part, text string) {
	f.t.Helper()
	f.mine("PUT", "/answers/"+part, map[string]any{"text": text, "version": 0}).Expect(f.t, http.StatusOK)
}

// script is the part of the interviewer's sheet that tests look for.
type script struct {
	Dives []struct {
		Steps []struct{ ID, Probe, Hint, Answer string }
	}
	Rubric []struct{ ID, Text string }
}

func (f *fixture) script() script {
	var interview struct{ Script script }
	f.theirs("GET", "", nil).Decode(f.t, &interview)
	return interview.Script
}

// toGrade goes on to grading, with no friend connected.
func (f *fixture) toGrade() {
	f.t.Helper()
	f.mine("POST", "/hand-in", nil).Expect(f.t, http.StatusOK)
	for _, dive := range f.script().Dives {
		for _, step := range dive.Steps {
			f.mine("POST", "/reveal", map[string]any{"step": step.ID, "dont_know": true}).Expect(f.t, http.StatusOK)
		}
	}
	f.mine("POST", "/advance", `{"to": "compare"}`).Expect(f.t, http.StatusOK)
	f.mine("POST", "/advance", `{"to": "grade"}`).Expect(f.t, http.StatusOK)
}

func (f *fixture) eventually(what string, holds func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("it never came true that %s", what)
		}
	}
}

const listeners = `FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle' AND query = 'LISTEN "` + practice.Channel + `"'`

func (f *fixture) awaitListeners() {
	f.t.Helper()
	f.eventually("each server listens on one connection", func() bool {
		var n int
		return f.DB.Get(&n, `SELECT count(*) `+listeners) == nil && n == 2
	})
}

type stream struct {
	t      *testing.T
	events chan string
	close  func()
}

// follow opens a stream and reads its first event.
func follow(t *testing.T, app *apptest.App, path string) stream {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	s := stream{t, make(chan string, 100), cancel}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, app.URL+"/api/v1"+path+"/events", nil)
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(s.events)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return
		}
		defer response.Body.Close()
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if event, ok := strings.CutPrefix(lines.Text(), "event: "); ok {
				s.events <- event
			}
		}
	}()
	s.await("changed")
	return s
}

// await reads up to an event, or with "" up to the stream's end.
func (s stream) await(want string) {
	s.t.Helper()
	for deadline := time.After(patience); ; {
		select {
		case event, open := <-s.events:
			if event == want {
				return
			}
			if !open {
				s.t.Fatalf("the stream closed before %q", want)
			}
		case <-deadline:
			s.t.Fatalf("%q never came", want)
		}
	}
}
