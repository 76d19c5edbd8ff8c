package app

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus/collectors"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/http/server/metrics"
)

// measure returns the handler that Prometheus scrapes, or nil if metrics are off.
func measure(web *server.Server, config Config) http.Handler {
	if !config.Metrics {
		return nil
	}
	return metrics.Measure(web.Echo, collectors.NewDBStatsCollector(config.DB.Pool.DB, "caseload"))
}
