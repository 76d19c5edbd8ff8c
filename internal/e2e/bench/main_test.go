// Package bench_test measures the built program, with accounts on, beside a floor: the least that
// echo, sqlx and lib/pq can do on the same Postgres. Each runs in its own process, and they take turns.
package bench_test

import (
	"flag"
	"os"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

var (
	userCount  = flag.Int("users", 10_000, "users in the database")
	candidates = flag.Int("candidates", 1000, "candidates who save every two seconds")
	clients    = flag.Int("clients", 16, "clients that each send a request as soon as their last is answered")
	turn       = flag.Duration("turn", time.Second, "how long one server is measured before the other; ten times this for the candidates")
	turns      = flag.Int("turns", 5, "turns that each server has")
)

func TestMain(m *testing.M) {
	if url := os.Getenv(floorVariable); url != "" {
		serveFloor(url)
	}
	pgtest.Main(m)
}

// BenchmarkSpeed runs for a set time, so -benchtime has no bearing on it.
func BenchmarkSpeed(b *testing.B) {
	r := newRig(b, max(*userCount, *candidates, *clients))
	for _, route := range r.routes() {
		b.Run(route.name, func(b *testing.B) { report(b, r.throughput(b, route, *clients, *turn, *turns)) })
	}
	b.Run("Candidates", func(b *testing.B) { report(b, r.crowd(b, *candidates, 2*time.Second, *turn*10, *turns)) })
}

// figures are measurements by unit.
type figures map[string]float64

func report(b *testing.B, measured figures) {
	b.ReportMetric(0, "ns/op") // hides it
	for unit, value := range measured {
		b.ReportMetric(value, unit)
	}
}

// A benchmark of requests that fail, or of an empty page, would flatter the app.
func TestTheBenchmarkDoesRealWork(t *testing.T) {
	must.BeFullRun(t)
	r := newRig(t, 6)
	last := r.people[5]
	last.client(r.app).Do(t, "GET /", nil).Expect(t, 200, "Resume", "overdue", " drills, ", "Coming up")
	last.client(r.app).Do(t, "GET "+casePath, nil).Expect(t, 200, "Your sessions", "%</span>", "History")
	for _, route := range r.routes() {
		if ratio := r.throughput(t, route, 2, 20*time.Millisecond, 1)["x-floor"]; !(ratio > 0) {
			t.Errorf("%s: a ratio of %v", route.name, ratio)
		}
	}
	before := r.savedVersions(t)
	crowd := r.crowd(t, 6, 50*time.Millisecond, 200*time.Millisecond, 1)
	if saved := r.savedVersions(t) - before; saved != 2*6*4 || crowd["saves"] != 6*4 {
		t.Errorf("6 candidates saved 4 times each to warm up and 4 times more, but Postgres has %d saves and the figures are %v", saved, crowd)
	}
}
