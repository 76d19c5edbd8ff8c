// Package metrics measures a server for Prometheus.
package metrics

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// other is the label for any unknown method or path. Without it, a client could create unlimited time series.
const other = "other"

var methods = []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

// buckets, in seconds, range from a fast save to a request that times out.
var buckets = []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10, 30}

// Measure counts and times e's requests. The handler that it returns serves those figures,
// the Go runtime's, the process's and the given collectors' at /metrics.
func Measure(e *echo.Echo, more ...prometheus.Collector) http.Handler {
	r := requests{
		total: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "caseload_http_requests_total", Help: "Requests answered.",
		}, []string{"method", "route", "code"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "caseload_http_request_duration_seconds", Help: "Time taken to answer, without event streams.", Buckets: buckets,
		}, []string{"method", "route"}),
	}
	// Pre runs before the other middleware, so that requests which it rejects are counted too.
	e.Pre(r.record)

	registry := prometheus.NewRegistry()
	registry.MustRegister(r.total, r.seconds, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(more...)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	return mux
}

type requests struct {
	total   *prometheus.CounterVec
	seconds *prometheus.HistogramVec
}

// record labels a request with its route's pattern. The path itself may hold a secret.
func (r requests) record(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		start := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		method, route, reply := c.Request().Method, cmp.Or(c.Path(), other), c.Response()
		if !slices.Contains(methods, method) {
			method = other
		}
		r.total.WithLabelValues(method, route, strconv.Itoa(reply.Status)).Inc()
		// An event stream's duration says nothing about the server's speed.
		if !strings.HasPrefix(reply.Header().Get(echo.HeaderContentType), "text/event-stream") {
			r.seconds.WithLabelValues(method, route).Observe(time.Since(start).Seconds())
		}
		return nil
	}
}
