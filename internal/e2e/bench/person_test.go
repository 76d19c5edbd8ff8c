package bench_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"caseload.example/caseload.git/internal/app/apptest"
)

// answer is 1.5 KB, about 250 words.
var answer = strings.Repeat("Key by order id, so that one order's events stay in sequence. ", 24)

// person is one user's browser.
type person struct {
	number   int
	cookie   *http.Cookie
	version  int // of the answer
	requests int
}

func (p *person) client(server process) apptest.Client {
	return apptest.Client{URL: server.url, Cookie: p.cookie}
}

// request is one thing that a person asks of one server.
type request func(*person, http.RoundTripper) error

// route is a request to the app, and the one to the floor that it is held against.
type route struct {
	name       string
	app, floor request
}

func (r *rig) routes() []route {
	var cases, lessons []string
	for _, c := range r.content.Cases() {
		cases = append(cases, "/cases/"+c.ID)
	}
	for _, module := range r.content.Study().Modules {
		for _, lesson := range module.Lessons {
			lessons = append(lessons, "/learn/lessons/"+lesson.ID)
		}
	}
	page := func(name string, paths ...string) route {
		return route{name, func(p *person, via http.RoundTripper) error {
			p.requests++
			return p.send(via, http.MethodGet, r.app.url+paths[(p.number+p.requests)%len(paths)], "")
		}, func(p *person, via http.RoundTripper) error {
			return p.send(via, http.MethodGet, fmt.Sprint(r.floor.url, "/", p.number), "")
		}}
	}
	// Autosave comes last, so that the floor's selects read a short row.
	return []route{page("Today", "/"), page("Case", cases...), page("Lesson", lessons...), r.autosave()}
}

func (r *rig) autosave() route {
	body := func(p *person) string {
		p.requests++
		return fmt.Sprintf(`{"text": "%s%d", "version": %d}`, answer, p.requests, p.version)
	}
	return route{"Autosave", func(p *person, via http.RoundTripper) error {
		defer func() { p.version++ }()
		return p.send(via, http.MethodPut, r.app.url+r.answerPath, body(p))
	}, func(p *person, via http.RoundTripper) error {
		return p.send(via, http.MethodPut, fmt.Sprint(r.floor.url, "/", p.number), body(p))
	}}
}

// send asks for gzip, as a browser does, and leaves it packed, since unpacking is not the server's work.
func (p *person) send(via http.RoundTripper, method, url, body string) error {
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	request.AddCookie(p.cookie)
	response, err := via.RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %s", method, url, response.Status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return err
}
