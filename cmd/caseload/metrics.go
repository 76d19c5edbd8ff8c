package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"caseload.example/caseload.git/internal/http/server"
)

type metricsFlags struct {
	MetricsAddr address `env:"CASELOAD_METRICS_ADDR" placeholder:"ADDR" help:"Serve Prometheus metrics at /metrics on this address and port, with no login. Off if not given."`
}

// listenForMetrics gives the metrics a listener of their own, so that a proxy for the app does not publish them. It is nil if they are off.
func (f metricsFlags) listenForMetrics() (net.Listener, error) {
	if f.MetricsAddr == (address{}) {
		return nil, nil
	}
	listener, err := net.Listen("tcp", f.MetricsAddr.String())
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics (%w). Give --metrics-addr a free port, like 127.0.0.1:9464", err)
	}
	return listener, nil
}

func serveMetrics(listener net.Listener, metrics http.Handler, log *slog.Logger) (stop func()) {
	log.Info("serving metrics", "url", fmt.Sprintf("http://%s/metrics", listener.Addr()))
	web := server.HTTP(metrics, log)
	go func() {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("metrics are no longer served", "error", err)
		}
	}()
	return func() { _ = web.Close() } // a scrape that is cut short loses nothing
}
