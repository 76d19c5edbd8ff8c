package surface

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app"
	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

// These are the pages that the manual names, or that a person would bookmark.
func TestPages(t *testing.T) {
	t.Parallel()
	running := apptest.Start(t, apptest.Options{Accounts: true})
	user, study := running.Join(t, "first"), running.Catalog.Study()
	pages := strings.Fields(`/ /account /attempts /cases /cases/order-checkout /drills /drills/all /healthz /learn /learn/lessons/acks
		/login /notes /prompts /questions /search /settings /tracker /tools /tools/check /notes/print
		/tools/key-to-partition /tools/partition-count /tools/durability /tools/consumer-group /tools/cluster-sizing /tools/lag-drain`)
	for _, page := range append(pages, "/learn/labs/"+study.Labs[0].ID, "/learn/modules/"+study.Modules[0].ID) {
		if reply := user.Do(t, "GET "+page, nil); reply.Status != http.StatusOK {
			t.Errorf("GET %s: %d", page, reply.Status)
		}
	}
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	beside := apptest.Start(t, apptest.Options{})
	running, err := app.New(t.Context(), app.Config{DB: pgtest.Open(t, beside.DatabaseURL), DatabaseURL: beside.DatabaseURL, Clock: beside.Clock, Catalog: beside.Catalog, Metrics: true})
	must.Do(t, err)
	defer running.Close()
	// The request metrics appear only after a request.
	running.Handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "http://localhost/api/v1/cases", nil))
	reply := httptest.NewRecorder()
	running.Metrics.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	var lines []string
	for _, found := range regexp.MustCompile(`(?m)^# TYPE (caseload_.*)$`).FindAllStringSubmatch(reply.Body.String(), -1) {
		lines = append(lines, found[1])
	}
	expectReleased(t, "metrics.txt", lines)
}
