package metrics_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server/metrics"
)

func TestRequestsAreLabeledByPatternAndNeverByPath(t *testing.T) {
	e := echo.New()
	e.GET("/feeds/:key", func(c echo.Context) error { return c.NoContent(http.StatusOK) })
	e.GET("/refused", func(echo.Context) error { return echo.ErrForbidden })
	e.GET("/events", func(c echo.Context) error { return c.Blob(http.StatusOK, "text/event-stream", nil) })
	scrape := metrics.Measure(e)
	for _, request := range []string{
		"GET /feeds/SECRET1", "GET /feeds/SECRET2?q=SECRET3", "GET /SECRET4", "GET /feed/SECRET5", "SECRET /feeds/SECRET6", "GET /refused", "GET /events",
	} {
		method, path, _ := strings.Cut(request, " ")
		e.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), method, path, nil))
	}

	reply := httptest.NewRecorder()
	scrape.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
	for text, want := range map[string]bool{
		`caseload_http_requests_total{code="200",method="GET",route="/feeds/:key"} 2`:      true,
		`caseload_http_request_duration_seconds_count{method="GET",route="/feeds/:key"} 2`: true,
		`caseload_http_requests_total{code="404",method="GET",route="other"} 2`:            true,
		`caseload_http_requests_total{code="405",method="other",route="/feeds/:key"} 1`:    true,
		`caseload_http_requests_total{code="403",method="GET",route="/refused"} 1`:         true,
		`caseload_http_requests_total{code="200",method="GET",route="/events"} 1`:          true,
		`caseload_http_request_duration_seconds_count{method="GET",route="/events"}`:       false,
		"go_goroutines": true,
		"SECRET":        false,
	} {
		if strings.Contains(reply.Body.String(), text) != want {
			t.Errorf("%s appears: %t", text, !want)
		}
	}
}
