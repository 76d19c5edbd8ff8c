package api_test

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// start runs an app whose only case is the skeleton, named parcels, at noon UTC on 2026-03-02.
func start(t *testing.T) *apptest.App {
	t.Helper()
	dir := t.TempDir()
	if _, err := catalog.NewCase(dir, "parcels"); err != nil {
		t.Fatal(err)
	}
	cases, err := catalog.LoadFS(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	return apptest.Start(t, apptest.Options{Catalog: cases})
}

// exchange is a request, and what its reply must hold or, after a "!", must not.
type exchange struct {
	route  string
	body   string
	status int
	texts  []string
}

func has(texts ...string) []string { return texts }

// run makes the exchanges in order, with their routes under /api/v1 and base.
func run(t *testing.T, app *apptest.App, base string, exchanges []exchange) {
	t.Helper()
	for _, x := range exchanges {
		t.Run(strings.ReplaceAll(x.route, "/", " "), func(t *testing.T) {
			method, path, _ := strings.Cut(x.route, " ")
			reply := app.Do(t, method+" /api/v1"+base+path, x.body)
			reply.Expect(t, x.status, append(x.texts, "!$schema", "!pq:", "!goroutine")...)
			if x.status < http.StatusBadRequest {
				return
			}
			var problem struct {
				Title, Detail string
				Status        int
			}
			reply.Decode(t, &problem)
			if reply.Header.Get("Content-Type") != "application/problem+json" || problem.Status != x.status ||
				problem.Title == "" || problem.Detail == "" || len(reply.Body) > 1500 {
				t.Errorf("not a short problem: %s %.2000s", reply.Header.Get("Content-Type"), reply.Body)
			}
		})
	}
}

// begin starts a mock, and returns its path under /api/v1.
func begin(t *testing.T, app *apptest.App) string {
	t.Helper()
	reply := app.Do(t, "POST /api/v1/sessions", `{"case": "parcels"}`)
	reply.Expect(t, http.StatusCreated, `"phase":"design"`, `"mode":"mock"`)
	return strings.TrimPrefix(reply.Header.Get("Location"), "/api/v1")
}
