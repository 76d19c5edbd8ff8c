package pgtest

import (
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
)

// Open connects to url until the test ends.
func Open(t *testing.T, url string) *postgres.DB {
	t.Helper()
	db, err := postgres.Open(t.Context(), url)
	must.Do(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// Query returns the one value that sql selects.
func Query(t *testing.T, db *postgres.DB, sql string) string {
	t.Helper()
	var value string
	must.Do(t, db.Get(t.Context(), &value, sql))
	return value
}

// WantProblem checks for one line, fit for users, that holds each of the phrases.
func WantProblem(t *testing.T, err error, phrases ...string) {
	t.Helper()
	if problem.KindOf(err) == 0 || strings.Contains(err.Error(), "\n") {
		t.Fatalf("want a one-line problem, got %v", err)
	}
	t.Log(err)
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("%q lacks %q", err, phrase)
		}
	}
}

// Eventually waits up to a minute for done to report true.
func Eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
