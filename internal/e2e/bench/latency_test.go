package bench_test

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/kafka/tools"
	"caseload.example/caseload.git/internal/must"
)

// latencyAim is the p95, in milliseconds, that every page and session step should meet.
const latencyAim = 50

// BenchmarkOneUser times every kind of page and session step for a user with ten times the usual history:
// 500 sessions and 20,000 drill grades. Each round is a day on which they review one case, so -benchtime 40x reviews each four times.
func BenchmarkOneUser(b *testing.B) {
	app := apptest.Start(b, apptest.Options{})
	cases := app.Catalog.Cases()
	mocks := seedHistory(b, app, len(cases), 50)
	timer := &routeTimer{next: app.Handler, times: map[string][]time.Duration{}}
	timed := httptest.NewServer(timer)
	defer timed.Close()
	app.URL = timed.URL

	for day := 0; b.Loop(); day++ {
		c := cases[day%len(cases)]
		var round struct{ Next struct{ Ref, Turn string } }
		if app.API(b, "GET /drills/today", nil, &round); round.Next.Ref != "" {
			app.API(b, "POST /drills/"+round.Next.Ref+"/grade", map[string]any{"turn": round.Next.Turn, "grade": 3}, nil)
		}
		review := forgetful().Attempt(b, app, c.ID, "review")
		for _, page := range pagesOf(app, day, c.ID, mocks[day%len(cases)], review.ID) {
			app.Do(b, "GET "+page, nil).Expect(b, http.StatusOK)
		}
		app.Clock.Advance(24 * time.Hour)
	}

	var table strings.Builder
	slowest := 0.0
	for _, route := range slices.Sorted(maps.Keys(timer.times)) {
		p95 := percentile(timer.times[route], 95)
		slowest = max(slowest, p95)
		fmt.Fprintf(&table, "%6.1f ms  %s\n", p95, route)
	}
	fmt.Print(&table) // b.Log would keep only its first lines
	report(b, figures{"routes": float64(len(timer.times)), "slowest-p95-ms": slowest, "aim-ms": latencyAim})
}

// pagesOf lists one page of each kind. Which lesson, lab, tool and question it is changes with the day.
func pagesOf(app *apptest.App, day int, caseID, mock, review string) []string {
	study, questions := app.Catalog.Study(), app.Catalog.Questions()
	module := study.Modules[day%len(study.Modules)]
	pages := strings.Fields(`/ /cases /prompts /questions /drills /drills/all /tracker /attempts /notes /notes/print /settings
		/search?q=rebalance /learn /learn/how-to-study /tools /tools/check`)
	for _, stage := range strings.Fields("design dives stress compare grade debrief") {
		pages = append(pages, "/sessions/"+review+"/"+stage)
	}
	return append(pages, "/cases/"+caseID, "/attempts/compare?a="+mock+"&b="+review,
		"/learn/modules/"+module.ID, "/learn/lessons/"+module.Lessons[0].ID, "/learn/labs/"+study.Labs[day%len(study.Labs)].ID,
		"/learn/paths/"+study.Paths[day%len(study.Paths)].ID, "/tools/"+tools.All[day%len(tools.All)].Name, "/questions/"+questions[day%len(questions)].ID)
}

// routeTimer records how long the app takes over each route, compression included.
type routeTimer struct {
	next  http.Handler
	mu    sync.Mutex
	times map[string][]time.Duration
}

var idInPath = regexp.MustCompile(`/(sessions|answers|predictions|marks|cases|modules|lessons|labs|paths|questions|v1/drills)/[^/]+`)

func (t *routeTimer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route := r.Method + " " + idInPath.ReplaceAllString(r.URL.Path, "/$1/ID")
	if strings.HasSuffix(route, "/advance") { // each phase does different work, so each is its own step
		body := must.Get(io.ReadAll(r.Body))
		r.Body, route = io.NopCloser(bytes.NewReader(body)), route+" "+string(body)
	}
	start := time.Now()
	t.next.ServeHTTP(w, r)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.times[route] = append(t.times[route], time.Since(start))
}
